suites += ['lens', 'picking', 'geometry', 'rasterize', 'shade']
