support_needs = declare_dependency(
  dependencies: [velo_internal_dep, cmocka, stb, dependency('threads')],
  include_directories: include_directories('..'),
)

support = static_library(
  'support',
  files(
    'check.c',
    'folder.c',
    'picture.c',
    'props.c',
    'random.c',
    'random_environment.c',
    'random_material.c',
    'random_scene.c',
    'random_view.c',
    'skinned.c',
  ),
  dependencies: support_needs,
  build_by_default: false,
)

support_dep = declare_dependency(link_with: support, dependencies: support_needs)

# Not every linker can wrap a function. Where it cannot, the suites that need this are left out.
wrap_arguments = ['-Wl,--wrap=malloc', '-Wl,--wrap=calloc', '-Wl,--wrap=realloc', '-Wl,--wrap=free']
can_watch_allocations = cc.has_multi_link_arguments(wrap_arguments)
allocations_dep = declare_dependency(
  sources: files('allocations.c'),
  compile_args: libdeflate.found() ? ['-DVELO_HAVE_LIBDEFLATE'] : [],
  link_args: wrap_arguments,
)
