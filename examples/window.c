/* Spins a golden ring in a window, until that is closed or Escape is pressed. */
#include <stdio.h>
#include <velo/velo.h>
#include <velo/window.h>

int main(void)
{
    velo_error error = {0};
    velo_scene *scene = velo_scene_create(&error);
    velo_mesh *ring = velo_mesh_torus(1, 0.4F, 128, &error);
    velo_material gold = velo_material_defaults();
    gold.color = velo_color_hex(0xe8a030);
    velo_node *node = velo_node_add_shape(velo_scene_root(scene), ring, &gold, &error);
    velo_node_set_spin(node, velo_v3(1, 0, 0.5F), &error);
    velo_renderer *renderer = velo_renderer_create(NULL, &error);
    velo_window *window = velo_window_create(NULL, &error);
    velo_input input;
    while (!error.code && velo_window_poll(window, &input) && !input.pressed[VELO_KEY_ESCAPE]) {
        velo_scene_settings(scene)->time = input.time;
        velo_render(renderer, scene, input.pixels, &error);
        velo_window_present(window, &error);
    }
    velo_window_free(window);
    velo_renderer_free(renderer);
    velo_mesh_release(ring);
    velo_scene_free(scene);
    return error.code ? fprintf(stderr, "%s\n", error.message) > 0 : 0;
}
