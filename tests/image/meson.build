suites += ['color', 'environment', 'image', 'image_files', 'texture']
allocation_suites += ['image_memory']
shared += files('encode.c', 'encode_bitmaps.c', 'encode_jpeg.c', 'encode_png.c')
