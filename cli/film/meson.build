cli_sources += files(
  'camera.c',
  'dither.c',
  'film.c',
  'gif.c',
  'interrupt.c',
  'numbered.c',
  'options.c',
  'palette.c',
  'pattern.c',
  'progress.c',
  'queue.c',
  'sheet.c',
  'shoot.c',
  'stream.c',
  'sweep.c',
  'timeline.c',
  'y4m.c',
)

cgif = dependency('cgif', required: get_option('cgif'), include_type: 'system')
film_dep = declare_dependency(dependencies: cgif, compile_args: cgif.found() ? '-DHAVE_CGIF' : [])
