#include "spring-water/backdrop.h"

#include "spring-water/garden.h"
#include "spring-water/sky.h"
#include "spring-water/view.h"

#include <string.h>

static velo_image *render_card(velo_renderer *renderer, velo_pixels like, velo_error *error)
{
    velo_scene *scene = velo_scene_create(error);
    if (!scene)
        return NULL;
    *velo_scene_camera(scene) = view_camera(like);
    velo_settings *settings = velo_scene_settings(scene);
    settings->background = (velo_color){0, 0, 0, 0};
    settings->samples = 4;
    settings->shadow_filter = VELO_SHADOW_PCF;
    add_moonlight(scene, true, error);
    add_garden(velo_scene_root(scene), error);

    velo_image *card = velo_image_create(like.width, like.height, error);
    velo_render(renderer, scene, velo_image_pixels(card), error);
    velo_scene_free(scene);
    return card;
}

/* Nearly every pixel is wholly garden or wholly hole, and only the rim needs mixing. */
static void lay_row(uint8_t *to, const uint8_t *from, int width)
{
    for (int x = 0; x < width; x++, to += 4, from += 4) {
        const int alpha = from[3];
        if (alpha == 255)
            memcpy(to, from, 4);
        else if (alpha > 0)
            for (int k = 0; k < 3; k++)
                to[k] = (uint8_t)((from[k] * alpha + to[k] * (255 - alpha) + 127) / 255);
    }
}

void lay_backdrop(velo_image **card, velo_renderer *renderer, velo_pixels pixels, velo_error *error)
{
    velo_pixels garden = velo_image_pixels(*card);
    if (garden.width != pixels.width || garden.height != pixels.height) {
        velo_image_free(*card);
        *card = render_card(renderer, pixels, error);
        garden = velo_image_pixels(*card);
    }
    for (int y = 0; y < garden.height; y++)
        lay_row(pixels.rgba + y * pixels.stride, garden.rgba + y * garden.stride, garden.width);
}
