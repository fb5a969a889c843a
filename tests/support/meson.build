support_needs = declare_dependency(
  dependencies: [velo_internal_dep, cmocka, dependency('threads')],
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
    'random_material.c',
    'random_scene.c',
    'random_view.c',
  ),
  dependencies: support_needs,
  build_by_default: false,
)

support_dep = declare_dependency(link_with: support, dependencies: support_needs)
