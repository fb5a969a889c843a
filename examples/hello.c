/* Draws a golden ring into hello.png. A new scene frames and lights itself. */
#include <stdio.h>
#include <velo/velo.h>

int main(void)
{
    velo_error error = {0}; /* It keeps the first failure, so one check is enough. */
    velo_scene *scene = velo_scene_create(&error);
    velo_mesh *ring = velo_mesh_torus(1, 0.4F, 128, &error);
    velo_material gold = velo_material_defaults();
    gold.color = velo_color_hex(0xe8a030);
    gold.specular = 0.6F;
    velo_node *node = velo_node_add_shape(velo_scene_root(scene), ring, &gold, &error);
    velo_node_set_transform(node, velo_mat4_rotation(velo_v3(1, 0, 0), velo_radians(50)));
    if (!velo_render_png(scene, "hello.png", &error))
        fprintf(stderr, "%s\n", error.message);
    velo_mesh_release(ring);
    velo_scene_free(scene);
    return error.code != VELO_OK;
}
