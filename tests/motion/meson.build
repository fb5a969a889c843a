suites += ['tracks', 'animations', 'skeletons', 'skins', 'details', 'figure']
allocation_suites += ['memory']
shared += files('rig.c')
