# stb has no build of its own. This file is laid over its headers, and only says where they are.
project('stb', license: 'MIT OR Unlicense')

meson.override_dependency('stb', declare_dependency(include_directories: include_directories('.', is_system: true)))
