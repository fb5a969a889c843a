suites += ['lens', 'geometry', 'rasterize', 'shade']
