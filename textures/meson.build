make_textures = executable(
  'make-textures',
  files('generator/main.c', 'generator/paint.c', 'generator/patterns.c'),
  dependencies: velo_dep,
)
