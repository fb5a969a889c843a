#include "formats/rigged.h"

#include "support/skinned.h"

#include <string.h>

static void write_arm_data(loader *t)
{
    static const float positions[] = {0, 0, 0, 2, 0, 0, 1, 1, 0};
    static const float weights[12] = {[0] = 1, [4] = 1, [8] = 1};
    static const float shoulder_offset[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    static const float elbow_offset[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1};
    static const float times[] = {0, 2}, turns[] = {0, 0, 0, 1, 0, 0, 0.70710678F, 0.70710678F};
    static const uint8_t joints[12] = {[4] = 1, [8] = 1};
    long_text bytes = {0};
    append_floats(&bytes, positions, VELO_COUNT(positions));
    append_floats(&bytes, weights, VELO_COUNT(weights));
    append_floats(&bytes, shoulder_offset, VELO_COUNT(shoulder_offset));
    append_floats(&bytes, elbow_offset, VELO_COUNT(elbow_offset));
    append_floats(&bytes, times, VELO_COUNT(times));
    append_floats(&bytes, turns, VELO_COUNT(turns));
    append_bytes(&bytes, joints, sizeof joints);
    folder_write_bytes(t->folder, "a.bin", bytes.items, bytes.count);
    free(bytes.items);
}

/* glTF lays down that the place of a skinned mesh's own node does not count. */
static const char arm_json[] =
    "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0, 2]}],"
    "'nodes': [{'name': 'shoulder', 'children': [1]}, {'name': 'elbow', 'translation': [1, 0, 0]},"
    "{'name': 'sleeve', 'mesh': 0, 'skin': 0, 'translation': [0, 0, 9]}],"
    "'skins': [{'joints': [0, 1], 'inverseBindMatrices': 3}],"
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'WEIGHTS_0': 1, 'JOINTS_0': 2}}]}],"
    "'buffers': [{'uri': 'a.bin', 'byteLength': 264}],"
    "'bufferViews': [{'buffer': 0, 'byteLength': 264}],"
    "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},"
    "{'bufferView': 0, 'componentType': 5126, 'byteOffset': 36, 'count': 3, 'type': 'VEC4'},"
    "{'bufferView': 0, 'componentType': 5121, 'byteOffset': 252, 'count': 3, 'type': 'VEC4'},"
    "{'bufferView': 0, 'componentType': 5126, 'byteOffset': 84, 'count': 2, 'type': 'MAT4'},"
    "{'bufferView': 0, 'componentType': 5126, 'byteOffset': 212, 'count': 2, 'type': 'SCALAR'},"
    "{'bufferView': 0, 'componentType': 5126, 'byteOffset': 220, 'count': 2, 'type': 'VEC4'}],"
    "'animations': [";

void load_gltf_arm(loader *t, const char *animations)
{
    write_arm_data(t);
    long_text text = {0};
    append_bytes(&text, arm_json, sizeof arm_json - 1);
    append_bytes(&text, animations, strlen(animations));
    append(&text, "]}");
    double_the_quotes(text.items);
    load_file(t, "a.gltf", text.items);
    free(text.items);
}

velo_node *node_named(const loader *t, const char *name)
{
    velo_node *node = velo_node_find(velo_scene_root(t->scene), name);
    assert_that(node, "there is no node '%s'", name);
    return node;
}

velo_vec3 skinned_corner(loader *t, int shape, velo_vec3 made, double time)
{
    const velo_node *node = nth_shape(t, shape);
    const velo_mesh_data data = mesh_of(node);
    velo_scene_settings(t->scene)->time = time;
    for (size_t i = 0; i < data.vertex_count; i++) {
        if (velo_vec3_length(velo_vec3_sub(data.positions[i], made)) > 0)
            continue;
        velo_vec3 *positions = skinned_positions(node);
        const velo_vec3 position = positions[i];
        free(positions);
        return position;
    }
    fail_at(HERE, "the shape has no corner at %g,%g,%g", made.x, made.y, made.z);
}
