suites += [
  'canvas',
  'degenerate',
  'features',
  'lines',
  'properties',
  'renderer',
  'shaders',
  'trace',
  'worked',
]
