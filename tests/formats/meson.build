suites += ['text', 'numbers', 'polygons', 'obj', 'obj_normals', 'mtl', 'scene', 'scene_shapes', 'scene_errors']
shared += files('loading.c')
