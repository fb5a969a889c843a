# A library with Assimp's soname, and a suite that has the command load it. It gets that name only
# as a copy, because meson would put a library of its own on the path of every suite here.
stand_in = shared_module(
  'stand_in',
  'assimp.c',
  dependencies: assimp_headers,
  override_options: ['b_sanitize=none'],
  build_by_default: false,
)
programs += [
  velo_command,
  custom_target(input: stand_in, output: assimp_soname, command: ['cp', '@INPUT@', '@OUTPUT@']),
]
shared += files('../../cli/run.c')
libraries += declare_dependency(compile_args: '-DSTAND_IN_FOLDER="@0@"'.format(meson.current_build_dir()))
suites += 'assimp_crashes'
