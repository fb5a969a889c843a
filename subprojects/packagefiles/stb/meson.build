# stb has no build of its own. This file is laid over its headers, and only says where they are.
project('stb', license: 'MIT OR Unlicense')

stb_dep = declare_dependency(
  include_directories: include_directories('.', is_system: true),
  variables: {'includedir': meson.current_source_dir()},
)
meson.override_dependency('stb', stb_dep)
