lib_sources += files(
  'error.c',
  'file_read.c',
  'memory.c',
  'pool.c',
  'version.c',
)

subdir('system')
subdir('text')
