# velo as others get it: installed, as a subproject, and from the release archive.

# For ./dev lint alone, which needs a compile command for each file.
static_library(
  'outside-programs',
  files('program/draw.c', 'program/own_stb.c', 'program/show.c'),
  dependencies: [velo_dep, stb],
  build_by_default: false,
)

# These make builds of their own, for this machine, so they have nothing to add to a cross build or
# to one with sanitizers. They know the names and the tools of Linux alone.
if meson.is_cross_build() or get_option('b_sanitize') != 'none' or host_machine.system() != 'linux'
  subdir_done()
endif

foreach name : ['installed', 'subproject', 'stb_fallback', 'man_page']
  test(
    'install-' + name,
    find_program('python3'),
    args: files('test_' + name + '.py'),
    env: {
      'PYTHONDONTWRITEBYTECODE': '1',
      'VELO_COMMAND': velo_command.full_path(),
      'VELO_VERSION': meson.project_version(),
      'VELO_SONAME_NUMBER': soname_number,
      'STB_FOLDER': stb.get_variable('includedir', default_value: ''),
    },
    depends: velo_command,
    suite: 'install',
    timeout: 900,
    # They are the longest of all, so they start first.
    priority: 1,
  )
endforeach
