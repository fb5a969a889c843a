text_sources = files('suggestion.c', 'utf8.c')
lib_sources += text_sources

# These need nothing else of velo, so the command links a copy of its own, as it does of system/.
text_dep = declare_dependency(
  link_with: static_library('text', text_sources, build_by_default: false),
  include_directories: '.',
)
