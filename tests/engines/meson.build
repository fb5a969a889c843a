suites += ['colors', 'coverage', 'renderers', 'threads']
allocation_suites += ['allocations']
shared += files('drawing.c', 'specimens.c')
