# A library with Assimp's soname, and a suite that has the command load it.
stand_in = shared_library(
  'assimp',
  'assimp.c',
  soversion: assimp_major,
  dependencies: assimp_headers,
  override_options: ['b_sanitize=none'],
  build_by_default: false,
)
programs += [velo_command, stand_in]
shared += files('../../cli/run.c')
libraries += declare_dependency(compile_args: '-DSTAND_IN_FOLDER="@0@"'.format(meson.current_build_dir()))
suites += 'assimp_crashes'
