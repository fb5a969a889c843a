lib_sources += files(
  'camera.c',
  'curved.c',
  'flat.c',
  'lens.c',
)
