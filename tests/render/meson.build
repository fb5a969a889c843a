suites += [
  'canvas',
  'degenerate',
  'features',
  'lines',
  'overrides',
  'properties',
  'renderer',
  'shaders',
  'trace',
  'worked',
]
