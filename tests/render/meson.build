suites += [
  'canvas',
  'degenerate',
  'features',
  'lines',
  'outlines',
  'overrides',
  'properties',
  'renderer',
  'shaders',
  'sky',
  'trace',
  'worked',
]
