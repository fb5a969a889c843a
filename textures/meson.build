make_textures = executable(
  'make-textures',
  files('generator/jpeg.c', 'generator/main.c', 'generator/paint.c', 'generator/patterns.c', 'generator/sky.c'),
  dependencies: [velo_dep, stb, system_dep],
)

install_subdir(
  '.',
  install_dir: data_folder / 'textures',
  strip_directory: true,
  exclude_directories: 'generator',
  exclude_files: ['meson.build', 'README.md'],
)
