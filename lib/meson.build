public_includes = include_directories('include')
private_includes = include_directories('.', 'include')

# Only stb's headers are used. They count as system headers, so that their warnings are not ours.
stb = dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
libm = cc.find_library('m', required: false)

lib_args = ['-DVELO_VERSION="@0@"'.format(meson.project_version())]
threads = dependency('threads')
lib_dependencies = [libm, stb, threads]
lib_sources = []
lib_objects = []

# Each layer includes only from those before it.
foreach layer : ['base', 'math', 'image', 'scene', 'pipeline', 'fast', 'render', 'inspect', 'formats']
  subdir(layer)
endforeach

libvelo = both_libraries(
  'velo',
  lib_sources,
  objects: lib_objects,
  c_args: lib_args,
  include_directories: private_includes,
  dependencies: lib_dependencies,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
)

# For programs, which see the public API alone.
velo_dep = declare_dependency(
  link_with: libvelo.get_static_lib(),
  include_directories: public_includes,
  dependencies: [libm, threads],
)

# For tests, which may look inside.
velo_internal_dep = declare_dependency(
  dependencies: [velo_dep, assimp_headers],
  include_directories: private_includes,
)

subdir('window')
