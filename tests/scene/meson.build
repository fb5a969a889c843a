suites += ['mesh', 'shapes', 'nodes']
allocation_suites += ['sprite_nodes']
