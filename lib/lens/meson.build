lib_sources += files(
  'camera.c',
  'curved.c',
  'flat.c',
  'frustum.c',
  'lens.c',
)
