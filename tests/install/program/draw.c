/* Draws triangle.velo into picture.png, as any program that uses velo might. */
#include <stdio.h>
#include <velo/velo.h>

int main(void)
{
    velo_error error = {0};
    velo_scene *scene = velo_scene_load("triangle.velo", NULL, &error);
    if (scene) {
        /* This inline function calls the maths library, so the program must be linked to that. */
        const velo_vec3 eye = velo_v3(0, 0, velo_vec3_length(velo_v3(3, 4, 0)));
        velo_camera_look_at(velo_scene_camera(scene), eye, velo_v3(0, 0, 0));
        velo_render_png(scene, "picture.png", &error);
    }
    velo_scene_free(scene);
    puts(error.code ? error.message : velo_version());
    return error.code != VELO_OK;
}
