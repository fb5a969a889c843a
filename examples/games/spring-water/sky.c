#include "spring-water/sky.h"

#include "common/ramp.h"
#include "spring-water/paint.h"

enum { SIDE = 384 };

static const velo_vec3 to_moon = {0.2f, 0.79f, 0.58f};

/* Long banks, from waves that bend each other. */
static float cloud_cover(velo_vec3 d)
{
    const float bank = sinf(31 * d.z + 2.2f * sinf(5 * d.x + 1) + 0.5f * sinf(17 * d.x + 9 * d.z));
    return ramp(0, 1.5f, bank + 0.4f * sinf(83 * d.z + 11 * d.x) * sinf(7 * d.x));
}

static velo_color sky_color(velo_vec3 direction)
{
    const velo_color low = {0.014f, 0.045f, 0.14f, 1}, high = {0.001f, 0.003f, 0.014f, 1},
                     cloud = {0.035f, 0.075f, 0.17f, 1}, halo = {0.4f, 0.6f, 0.9f, 1},
                     moon = {1, 0.96f, 0.82f, 1};
    const float from_moon = velo_vec3_length(velo_vec3_sub(direction, velo_vec3_unit(to_moon)));
    velo_color color = velo_color_mix(low, high, ramp(0.3f, 0.85f, direction.z));
    color = velo_color_mix(color, cloud, cloud_cover(direction) * 0.7f * ramp(0.7f, 0, from_moon));
    color = velo_color_mix(color, halo, 0.5f * expf(-36 * from_moon));
    return velo_color_mix(color, moon, ramp(0.024f, 0.019f, from_moon));
}

static void paint_face(velo_pixels face, velo_cube_view view)
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const velo_vec3 across = velo_vec3_scale(view.right, (2.0f * x + 1) / SIDE - 1),
                            up = velo_vec3_scale(view.up, 1 - (2.0f * y + 1) / SIDE);
            const velo_vec3 own = velo_vec3_add(view.forward, velo_vec3_add(across, up));
            /* An environment has y up and faces -z. The world has z up, and the camera faces y. */
            const velo_color color = sky_color(velo_vec3_unit(velo_v3(own.x, -own.z, own.y)));
            uint8_t *rgba = face.rgba + y * face.stride + 4 * (size_t)x;
            rgba[0] = (uint8_t)(255 * velo_linear_to_srgb(color.r) + 0.5f);
            rgba[1] = (uint8_t)(255 * velo_linear_to_srgb(color.g) + 0.5f);
            rgba[2] = (uint8_t)(255 * velo_linear_to_srgb(color.b) + 0.5f);
            rgba[3] = 255;
        }
    }
}

velo_environment *paint_sky(velo_error *error)
{
    velo_image *strip = velo_image_create(6 * SIDE, SIDE, error);
    if (!strip)
        return NULL;
    velo_pixels faces[6];
    for (int i = 0; i < 6; i++) {
        const velo_rect square = {i * SIDE, 0, (i + 1) * SIDE, SIDE};
        faces[i] = velo_pixels_crop(velo_image_pixels(strip), square);
        paint_face(faces[i], velo_cube_face_view((velo_cube_face)i));
    }
    velo_environment *sky = velo_environment_from_faces(faces, error);
    velo_image_free(strip);
    return sky;
}

void add_moonlight(velo_scene *scene, bool shadow, velo_error *error)
{
    velo_scene_settings(scene)->ambient = (velo_color){0.09f, 0.13f, 0.2f, 1};
    velo_light moonlight = velo_light_defaults();
    moonlight.direction = velo_vec3_scale(to_moon, -1);
    moonlight.color = (velo_color){0.3f, 0.42f, 0.7f, 1};
    moonlight.shadow = shadow;
    velo_node_add_light(velo_scene_root(scene), &moonlight, error);
}
