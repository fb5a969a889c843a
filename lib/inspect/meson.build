lib_sources += files(
  'builtin_font.c',
  'font.c',
  'overlay.c',
  'truetype.c',
)
