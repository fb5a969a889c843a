suites += ['overlay']
