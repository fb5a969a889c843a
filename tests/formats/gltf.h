/* Small glTF files. All have the same data, and a test adds the JSON that says what to make of it.
 * In that JSON, ' stands for ".
 *
 * | accessor | holds                                                        |
 * | 0        | the positions (0, 0, 0), (1, 0, 0) and (0, 1, 0)             |
 * | 1        | the uvs (0, 0), (1, 0) and (0.5, 0.25)                       |
 * | 2        | the uvs (2, 3), three times                                  |
 * | 3        | the colour (0.5, 0.25, 1) with an alpha of 0.75, three times |
 * | 4        | the first two positions                                      |
 */
#ifndef TESTS_FORMATS_GLTF_H
#define TESTS_FORMATS_GLTF_H

#include "formats/loading.h"

#define GLTF_MESH "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]"
#define GLTF_ONE_NODE "'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}]"

/* Turns each ' into ". */
void double_the_quotes(char *json);

/* Writes a.gltf, with the data in a URI. */
void write_gltf(loader *t, const char *json);

/* Writes a.glb, in which buffer view 1 is a copy of a file in the folder. */
void write_glb(loader *t, const char *json, const char *image);

/* Writes and loads a.gltf, and returns its first shape. */
velo_node *load_gltf(loader *t, const char *json);

/* The nth shape of the scene, from 0. The last load must have succeeded. */
velo_node *nth_shape(loader *t, int n);

/* A corner of a shape's triangles, in world space. */
velo_vec3 world_corner(const velo_node *shape, size_t n);

/* Adds bytes to a binary file in the making. Numbers are little-endian. */
void append_bytes(long_text *bytes, const void *more, size_t size);
void append_integer(long_text *bytes, uint32_t value, size_t size);
void append_floats(long_text *bytes, const float *values, size_t count);

#endif
