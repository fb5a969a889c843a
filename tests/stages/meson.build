suites += ['lens', 'projections', 'picking', 'geometry', 'rasterize', 'shade', 'material']
