make_textures = executable(
  'make-textures',
  files('generator/jpeg.c', 'generator/main.c', 'generator/paint.c', 'generator/patterns.c', 'generator/sky.c'),
  dependencies: [velo_dep, stb],
)
