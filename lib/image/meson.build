lib_sources += files(
  'color.c',
  'image.c',
  'image_read.c',
  'mipmap.c',
  'png_write.c',
  'texture.c',
)
