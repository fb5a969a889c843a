suites += ['text', 'numbers', 'polygons', 'obj', 'obj_normals', 'mtl', 'scene', 'scene_shapes', 'scene_errors']
suites += ['scene_environments', 'scene_still', 'scene_motion', 'subdivide']
suites += ['ply', 'stl', 'sides', 'far', 'attachments']
allocation_suites += ['limits', 'out_of_memory']
shared += files('loading.c')

if assimp.found()
  suites += ['assimp_formats', 'assimp_gltf', 'assimp_staging', 'assimp_skins']
  allocation_suites += ['assimp_errors', 'assimp_clips']
  shared += files('gltf.c', 'rigged.c')
else
  suites += 'assimp_absent'
endif

if platform == 'windows'
  suites += 'on_windows'
  shared += shared_library_source
endif
