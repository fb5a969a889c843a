sdl = dependency('sdl2', required: get_option('window'), include_type: 'system')
if not sdl.found() and get_option('window').auto()
  message('Without SDL2 there are no windows: velo view will say what to install.')
endif
window_sources = files('defaults.c')
window_sources += sdl.found() ? files('input.c', 'keys.c', 'window.c') : files('absent.c')

libvelo_window = static_library(
  'velo-window',
  window_sources,
  include_directories: private_includes,
  dependencies: sdl,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
libvelo_window_shared = shared_library(
  'velo-window',
  link_whole: libvelo_window,
  link_with: libvelo.get_shared_lib(),
  dependencies: sdl,
  version: meson.project_version(),
)

# For programs that open a window.
velo_window_dep = declare_dependency(link_with: libvelo_window, dependencies: velo_dep)
