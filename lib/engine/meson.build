lib_sources += files(
  'recipe.c',
  'reference.c',
)

subdir('fast')
