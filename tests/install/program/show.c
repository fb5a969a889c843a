/* The same as draw.c, but it draws into a window, and saves what it presented. */
#include <stdio.h>
#include <velo/velo.h>
#include <velo/window.h>

int main(void)
{
    velo_error error = {0};
    velo_scene *scene = velo_scene_load("triangle.velo", NULL, &error);
    velo_renderer *renderer = velo_renderer_create(NULL, &error);
    velo_window_options options = velo_window_options_defaults();
    options.width = 96;
    options.height = 64;
    velo_window *window = velo_window_create(&options, &error);
    velo_input input;
    if (scene && velo_window_poll(window, &input)) {
        velo_camera_look_at(velo_scene_camera(scene), velo_v3(0, 0, 5), velo_v3(0, 0, 0));
        velo_render(renderer, scene, input.pixels, &error);
        velo_window_present(window, &error);
        velo_pixels_save_png(input.pixels, "picture.png", &error);
    }
    velo_window_free(window);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
    puts(error.code ? error.message : velo_version());
    return error.code != VELO_OK;
}
