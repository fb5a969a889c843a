/* The light, the sky, and the peaks and clouds that give a sense of height. */
#include "jump/level.h"
#include "jump/view.h"

enum { PEAK_COUNT = 22, CLOUD_COUNT = 30, PUFF_COUNT = 8 };

static const velo_vec3 course_middle = {30, 25, 0};

static velo_color haze(void)
{
    return velo_color_hex(0xffe0c4);
}

/* v runs from straight up to straight down. Below the horizon lies a sea of mist. */
static velo_color sky_at(float u, float v)
{
    const float height = 1 - 2 * v;
    if (height < 0)
        return jump_mix(haze(), velo_color_hex(0x5560b4), 1 - expf(5.5f * height));
    const velo_color blue = jump_mix(haze(), velo_color_hex(0x3f86dc), 1 - expf(-9 * height));
    const float from_sun = hypotf(4 * (u - 0.62f), height - 0.13f);
    return jump_mix(blue, velo_color_hex(0xfffbe8), 1.6f * expf(-16 * from_sun));
}

static void add_sky(velo_scene *scene, velo_error *error)
{
    velo_image *panorama = jump_picture(512, 256, sky_at, error);
    velo_environment *sky = velo_environment_from_panorama(velo_image_pixels(panorama), error);
    velo_scene_set_sky(scene, sky);
    velo_environment_release(sky);
    velo_image_free(panorama);
}

static void add_light(velo_scene *scene, velo_error *error)
{
    velo_light sun = velo_light_defaults();
    sun.direction = velo_v3(0.42f, 0.3f, -0.85f);
    sun.color = velo_color_hex(0xfff0d8);
    sun.intensity = 0.8f;
    velo_node_add_light(velo_scene_root(scene), &sun, error);
    velo_scene_settings(scene)->ambient = (velo_color){0.3f, 0.31f, 0.42f, 1};
}

/* Air between us and a far thing dims its own colour, and adds the colour of the haze. */
static velo_material hazy(velo_color color, float share)
{
    const velo_color black = {0, 0, 0, 1};
    velo_material material = jump_paint(jump_mix(color, black, share));
    material.emission = jump_mix(black, haze(), share);
    return material;
}

/* A heap of squashed balls, which are smaller toward its rim. */
static void add_cloud(const jump_stage *stage, velo_vec3 at, float size, random_source *random)
{
    velo_material white = hazy(velo_color_hex(0xd8dcff), 0.5f);
    white.shading = VELO_SHADING_GOURAUD;
    for (int i = 0; i < PUFF_COUNT; i++) {
        const float outward = sqrtf((float)i / PUFF_COUNT) * random_between(random, 0.8f, 1.2f);
        const float radius = size * (1 - 0.5f * outward);
        const velo_vec3 offset = level_along(GOLDEN_ANGLE * (float)i, 1.4f * size * outward);
        jump_put(stage, stage->props->ball, &white, velo_v3(radius, radius, 0.7f * radius), 0,
                 raised(velo_vec3_add(at, offset), 0.5f * radius));
    }
}

/* A rock that floats, as the boards do: a peak above, and a longer one hanging below. */
static void add_peak(const jump_stage *stage, float bearing, random_source *random)
{
    const float distance = random_between(random, 130, 260), size = random_between(random, 12, 24);
    const float turn = random_between(random, 0, FULL_TURN), share = distance / 800;
    const velo_vec3 at = raised(velo_vec3_add(course_middle, level_along(bearing, distance)),
                                random_between(random, -30, 30));
    const velo_material above = hazy(velo_color_hex(0x6f9fc0), share),
                        below = hazy(velo_color_hex(0x6a5aa0), share);
    velo_mesh *rock = stage->props->tetrahedron;
    jump_put(stage, rock, &above, velo_v3(size, size, 0.7f * size), turn, at);
    jump_put(stage, rock, &below, velo_v3(size, size, -1.3f * size), turn, at);
}

void jump_add_backdrop(velo_scene *scene, const jump_props *props, velo_error *error)
{
    const jump_stage stage = {velo_scene_root(scene), props, error};
    random_source random = {7};
    add_sky(scene, error);
    add_light(scene, error);
    for (int i = 0; i < PEAK_COUNT; i++)
        add_peak(&stage, FULL_TURN * (float)i / PEAK_COUNT, &random);

    /* The near clouds keep well below the course. */
    for (int i = 0; i < CLOUD_COUNT; i++) {
        const float distance = 36 * sqrtf((float)i + 0.5f);
        const float height = random_between(&random, -60, distance > 120 ? 10 : -40);
        const velo_vec3 at =
            velo_vec3_add(course_middle, level_along(GOLDEN_ANGLE * (float)i, distance));
        add_cloud(&stage, raised(at, height), random_between(&random, 4, 8), &random);
    }
}
