suites += ['color', 'image', 'texture']
