# That includes and calls run one way, from each layer to those before it.
layers_python = find_program('python3')
layers_env = {'PYTHONDONTWRITEBYTECODE': '1'}
test('layers-includes', layers_python, args: files('test_includes.py'), env: layers_env, suite: 'layers')
test('layers-projections', layers_python, args: files('test_projections.py'), env: layers_env, suite: 'layers')

# The build machine's nm need not understand another machine's libraries.
nm = find_program('nm', required: false)
if nm.found() and not meson.is_cross_build()
  test(
    'layers-symbols',
    layers_python,
    args: files('test_symbols.py'),
    env: layers_env + {
      'NM': nm.full_path(),
      'LIBVELO': libvelo_static.full_path(),
      'LIBVELO_WINDOW': libvelo_window_static.full_path(),
    },
    depends: [libvelo_static, libvelo_window_static],
    suite: 'layers',
  )
endif
