/* Draws a pinwheel into canvas.png: one triangle, six matrices, and pixels of our own. */
#include <stdio.h>
#include <velo/velo.h>

int main(void)
{
    static uint8_t rgba[480][640][4];
    const velo_pixels pixels = {&rgba[0][0][0], 640, 480, sizeof rgba[0]};
    const velo_vertex blade[3] = {{.position = {0, 0, 0}, .color = {1, 0.8F, 0.1F, 1}},
                                  {.position = {1, 0, 0.6F}, .color = {0.9F, 0, 0.1F, 1}},
                                  {.position = {0.8F, 0.8F, -0.5F}, .color = {0, 0.2F, 1, 1}}};
    /* The last row makes w = 3 - z, and dividing by w makes far things small. */
    const velo_mat4 camera = {{{1.5F, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, -1, 1}, {0, 0, -1, 3}}};

    velo_error error = {0};
    velo_canvas *canvas = velo_canvas_create(pixels, &error);
    velo_canvas_clear(canvas, velo_color_hex(0x202430));
    for (int degrees = 0; degrees < 360; degrees += 60) {
        const velo_mat4 turn = velo_mat4_rotation(velo_v3(0, 0, 1), velo_radians(degrees));
        velo_canvas_triangle(canvas, velo_mat4_mul(camera, turn), blade, NULL, &error);
    }
    velo_canvas_free(canvas);
    if (error.code != VELO_OK || !velo_pixels_save_png(pixels, "canvas.png", &error))
        fprintf(stderr, "%s\n", error.message);
    return error.code != VELO_OK;
}
