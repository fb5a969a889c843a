cli_sources = files(
  'bench.c',
  'diff.c',
  'engine_options.c',
  'help.c',
  'info.c',
  'list.c',
  'main.c',
  'options.c',
  'output.c',
  'render.c',
  'report.c',
  'scene_options.c',
  'suggest.c',
  'text.c',
  'values.c',
)

subdir('film')
