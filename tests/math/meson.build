suites += ['vector', 'matrix', 'camera_matrices', 'quaternion']
