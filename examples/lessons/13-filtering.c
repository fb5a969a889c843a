/* Lesson 13: a pixel is seldom the size of a texel, so texels must be mixed or averaged. */
#include "common/figure.h"

#include <string.h>

/* An orange ring on blue, of only 8 by 8 texels. */
static velo_texture *paint_ring(void)
{
    uint8_t rgba[8][8][4];
    const uint8_t orange[] = {240, 170, 60, 255}, blue[] = {47, 109, 184, 255};
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++)
            memcpy(rgba[y][x], fabsf(hypotf(x - 3.5f, y - 3.5f) - 2.4f) < 0.6f ? orange : blue, 4);
    return velo_texture_create((velo_pixels){&rgba[0][0][0], 8, 8, sizeof rgba[0]}, &lesson_error);
}

static void magnify(void)
{
    velo_scene *scene =
        lesson_scene("camera eye=0,0,1 projection=parallel width=1", "plane rotate=90,0,0");
    velo_material material = velo_material_defaults();
    material.shading = VELO_SHADING_UNLIT;
    material.texture = paint_ring();
    velo_node_set_material(velo_scene_root(scene), &material, &lesson_error);
    velo_texture_release(material.texture);

    figure sheet = figure_begin(2, 1, 256, 256);
    velo_scene_settings(scene)->force.filter = VELO_FILTER_NEAREST;
    figure_render(&sheet, scene, "Nearest");
    velo_scene_settings(scene)->force.filter = VELO_FILTER_BILINEAR;
    figure_render(&sheet, scene, "Bilinear");
    figure_save(&sheet, "13-magnified");
    velo_scene_free(scene);
}

static void minify(void)
{
    const char *road =
        "image background=#c8d8ec\n camera eye=0,1.5,0 target=0,0,-5 fov=60\n"
        "material tiles texture=textures/checker.png uv-scale=120,120 shading=unlit\n"
        "plane size=200 rotate=0,20,0 material=tiles";
    figure sheet = figure_begin(2, 2, 380, 250);
    figure_show(&sheet, road, "render filter=nearest", "Wrong: nearest");
    figure_show(&sheet, road, "render filter=bilinear", "Wrong: bilinear");
    figure_show(&sheet, road, "render filter=trilinear", "Right: trilinear, from mipmaps");
    velo_scene *scene = lesson_scene(road, NULL);
    velo_render_buffer(lesson_renderer(), scene, VELO_BUFFER_MIP_LEVEL, 0, lesson_font(),
                       figure_pane(&sheet, "The level that each pixel reads"), &lesson_error);
    velo_scene_free(scene);
    figure_save(&sheet, "13-distance");
}

/* Samples a texture of two texels: black on the left, and white on the right. */
static void print_samples(void)
{
    uint8_t rgba[] = {0, 0, 0, 255, 255, 255, 255, 255};
    velo_texture *pair = velo_texture_create((velo_pixels){rgba, 2, 1, sizeof rgba}, &lesson_error);
    if (!pair)
        return;
    for (int eighth = 2; eighth <= 6; eighth++) {
        const velo_vec2 uv = {eighth / 8.0f, 0.5f};
        printf("u = %.3f: nearest %.2f, bilinear %.2f\n", uv.x,
               velo_sample_nearest(pair, 0, uv, VELO_WRAP_CLAMP).r,
               velo_sample_bilinear(pair, 0, uv, VELO_WRAP_CLAMP).r);
    }
    const float mean = velo_read_texel(pair, 1, 0, 0, VELO_WRAP_CLAMP).r;
    printf("Black and white average to %.2f of the light, which is %.0f in sRGB.\n", mean,
           255 * velo_linear_to_srgb(roundf(mean * 100) / 100));
    velo_texture_release(pair);
}

static void print_levels(void)
{
    velo_texture *texture = velo_texture_load("textures/checker.png", &lesson_error);
    if (!texture)
        return;
    const int side = velo_mip_width(texture, 0);
    int texels = 0;
    for (int level = 0; side >> level > 0; level++)
        texels += velo_mip_width(texture, level) * velo_mip_height(texture, level);
    printf("An image of %d texels has %d with its mipmaps.\n", side * side, texels);
    for (int step = 1; step <= 6; step++)
        printf("A step of %d in texels reads level %.2f\n", step,
               velo_mip_level(texture, velo_v2((float)step / side, 0), velo_v2(0, 0)));
    velo_texture_release(texture);
}

int main(int argc, char **argv)
{
    lesson_begin(argc, argv);
    magnify();
    minify();
    print_samples();
    print_levels();
    lesson_diagrams();
    return lesson_end();
}
