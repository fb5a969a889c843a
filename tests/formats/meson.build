suites += ['text', 'numbers', 'polygons', 'obj', 'obj_normals', 'mtl', 'scene', 'scene_shapes', 'scene_errors']
allocation_suites += ['limits', 'out_of_memory']
shared += files('loading.c')
