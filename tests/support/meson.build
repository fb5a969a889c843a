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
    'platform_' + platform + '.c',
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

# Not every linker can wrap a function; that of macOS cannot. The suites that need it are then left out.
wrap_arguments = ['-Wl,--wrap=malloc', '-Wl,--wrap=calloc', '-Wl,--wrap=realloc', '-Wl,--wrap=free']
can_watch_allocations = cc.links(
  '''#include <stddef.h>
  void *__real_malloc(size_t size);
  void *__wrap_malloc(size_t size) { return __real_malloc(size); }
  int main(void) { return !__wrap_malloc(1); }''',
  args: wrap_arguments[0],
  name: 'a wrapped malloc',
)
# MinGW's runtime allocates for thread-local variables. In a DLL it is not watched, as elsewhere.
if platform == 'windows'
  wrap_arguments += cc.get_supported_link_arguments('-shared-libgcc')
endif
allocations_dep = declare_dependency(
  sources: files('allocations.c'),
  compile_args: libdeflate.found() ? ['-DVELO_HAVE_LIBDEFLATE'] : [],
  link_args: wrap_arguments,
)
