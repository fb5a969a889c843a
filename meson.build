project(
  'velo',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wvla',
    # A fused multiply-add rounds differently, and only some processors have one.
    '-ffp-contract=off',
    # Nothing reads errno after a maths function, and without it sqrt is one instruction.
    '-fno-math-errno',
  ),
  language: 'c',
)

subdir('lib')
subdir('cli')
velo_command = executable('velo', cli_sources, dependencies: [velo_window_dep, film_dep])
subdir('examples')
subdir('textures')
subdir('tests/bench')
if get_option('fuzz')
  subdir('tests/fuzz')
endif

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka.found()
  subdir('tests')
endif
