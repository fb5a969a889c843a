suites += ['atlas', 'baking', 'captures', 'precompute']
allocation_suites += ['memory']
shared += files('stage.c')
