suites += [
  'canvas',
  'degenerate',
  'features',
  'lines',
  'overrides',
  'properties',
  'renderer',
  'shaders',
  'sky',
  'trace',
  'worked',
]
