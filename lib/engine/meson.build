lib_sources += files(
  'reference.c',
  'resolve.c',
)

subdir('fast')
