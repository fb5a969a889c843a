lib_sources += files(
  'cylinder_ray.c',
  'lens.c',
  'ray.c',
  'viewport.c',
)
