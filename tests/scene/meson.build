suites += ['mesh', 'shapes', 'nodes']
