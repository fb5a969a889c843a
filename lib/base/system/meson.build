# Files that differ by platform are named after it, here and in cli/, examples/ and tests/.
platform = host_machine.system() == 'windows' ? 'windows' : 'posix'

system_sources = files(platform + '.c', 'output.c')
lib_sources += system_sources

# For the command and the examples, which see nothing else that is inside the library.
system_dep = declare_dependency(
  link_with: static_library(
    'system',
    system_sources,
    platform == 'windows' ? files('start_windows.c') : [],
    build_by_default: false,
  ),
  link_args: platform == 'windows' ? ['-municode'] : [],
  include_directories: '.',
)
