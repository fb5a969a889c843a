lib_sources += files(
  'buffer_depth.c',
  'buffer_mirrors.c',
  'buffer_overdraw.c',
  'buffer_surfaces.c',
  'buffers.c',
  'builtin_font.c',
  'differences.c',
  'font.c',
  'legend.c',
  'overlay.c',
  'palette.c',
  'playback.c',
  'record.c',
  'record_passes.c',
  'shadow_view.c',
  'survey.c',
  'truetype.c',
)

subdir('outside')
