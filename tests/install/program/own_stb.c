/* The same as draw.c, in a program that has its own copy of the stb libraries that velo uses. */
#ifndef __clang_analyzer__ /* which would report on stb's code */
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
#include <stdio.h>
#include <velo/velo.h>

int main(void)
{
    /* If velo shared these settings, its texture or its picture would be upside down. */
    stbi_set_flip_vertically_on_load(1);
    stbi_flip_vertically_on_write(1);

    velo_error error = {0};
    /* A font brings in the part of the library that holds stb_truetype. */
    velo_font_free(velo_font_create(VELO_FONT_REGULAR, 12, &error));
    velo_scene *scene = velo_scene_load("triangle.velo", NULL, &error);
    if (scene) {
        velo_camera_look_at(velo_scene_camera(scene), velo_v3(0, 0, 5), velo_v3(0, 0, 0));
        velo_render_png(scene, "picture.png", &error);
    }
    velo_scene_free(scene);
    puts(error.code ? error.message : velo_version());
    return error.code != VELO_OK;
}
