lib_sources += files(
  'cutaway.c',
  'diagram.c',
  'labels.c',
  'observer.c',
  'outside.c',
  'pen.c',
  'screen.c',
  'subject.c',
  'sounding.c',
  'tint.c',
)
