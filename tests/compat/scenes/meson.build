# The scripts here and in ../command run the command, which a cross build cannot be sure to do.
if meson.is_cross_build()
  subdir_done()
endif

frozen_python = find_program('python3')
frozen_env = {
  'PYTHONPATH': meson.project_source_root() / 'tests/compat',
  'PYTHONDONTWRITEBYTECODE': '1',
  'VELO': velo_command.full_path(),
  'VELO_FEATURES': ' '.join(
    assimp.found() ? 'assimp' : '',
    cgif.found() ? 'cgif' : '',
    fast.allowed() ? 'fast' : '',
  ),
}

script = files('test_scenes.py')
test('compat-scenes', frozen_python, args: script, env: frozen_env, depends: velo_command, suite: 'compat', timeout: 300)
run_target('record-scenes', command: [frozen_python, script, '--record'], env: frozen_env, depends: velo_command)
