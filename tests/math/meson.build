suites += ['vector']
