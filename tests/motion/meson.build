suites += ['tracks', 'animations', 'skeletons', 'skins', 'details']
allocation_suites += ['memory']
shared += files('rig.c')
