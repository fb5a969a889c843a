# frozen_python and frozen_env come from ../scenes.
if meson.is_cross_build()
  subdir_done()
endif

script = files('test_command.py')
test('compat-command', frozen_python, args: script, env: frozen_env, depends: velo_command, suite: 'compat', timeout: 300)
run_target('record-commands', command: [frozen_python, script, '--record'], env: frozen_env, depends: velo_command)
