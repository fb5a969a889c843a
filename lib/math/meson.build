lib_sources += files(
  'bounds.c',
  'heading.c',
  'look_at.c',
  'mat3.c',
  'mat4.c',
  'matrix_text.c',
  'projections.c',
  'quaternion.c',
  'reflection.c',
  'transforms.c',
)
