#include "walk/textures.h"

#include "common/ramp.h"
#include "common/random.h"

/* The sRGB colour at (u, v). Both run from 0 to 1, and v runs upward. */
typedef velo_vec3 (*pattern)(float u, float v);

static velo_image *paint(pattern color_at, int width, int height, velo_error *error)
{
    velo_image *image = velo_image_create(width, height, error);
    const velo_pixels pixels = velo_image_pixels(image);
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++) {
            const velo_vec3 color = color_at((x + 0.5f) / width, 1 - (y + 0.5f) / height);
            const float channels[4] = {color.x, color.y, color.z, 1};
            for (int i = 0; i < 4; i++)
                pixels.rgba[y * pixels.stride + 4 * (size_t)x + i] = 255 * fminf(channels[i], 1);
        }
    return image;
}

static velo_texture *make_texture(pattern color_at, velo_error *error)
{
    velo_image *image = paint(color_at, 512, 512, error);
    velo_texture *texture = velo_texture_create(velo_image_pixels(image), error);
    velo_image_free(image);
    return texture;
}

/* ---- Noise ---- */

/* A number from 0 to 1 that belongs to one point of a grid. */
static float lot(int x, int y)
{
    return random_between(&(random_source){(uint64_t)x << 20 ^ (uint64_t)y}, 0, 1);
}

/* Blends the lots of a grid that repeats after so many cells each way. */
static float noise(float u, float v, int cells)
{
    const int x = (int)(u * cells), y = (int)(v * cells);
    const float across = ramp(x, x + 1, u * cells), up = ramp(y, y + 1, v * cells);
    float sum = 0;
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            sum += lot((x + i) % cells, (y + j) % cells) * (i ? across : 1 - across) *
                   (j ? up : 1 - up);
    return sum;
}

static float rough_noise(float u, float v, int cells)
{
    return (4 * noise(u, v, cells) + 2 * noise(u, v, 3 * cells) + noise(u, v, 8 * cells)) / 7;
}

/* ---- Surfaces ---- */

/* The brightness of blocks in courses, with every other course shifted by half a block. */
static float blocks(float u, float v, int columns, int rows)
{
    const int row = (int)(v * rows);
    const float x = u * columns + 0.5f * (row % 2), y = v * rows;
    const float to_joint = fminf(fabsf(x - roundf(x)) / columns, fabsf(y - roundf(y)) / rows);
    const float face = 0.74f + 0.14f * lot((int)x % columns, row) + 0.16f * rough_noise(u, v, 16);
    return face *
           (0.6f + 0.32f * ramp(0.002f, 0.006f, to_joint) + 0.08f * ramp(0, 0.02f, to_joint));
}

static velo_vec3 bricks(float u, float v)
{
    return velo_vec3_scale(velo_v3(1, 1, 1), blocks(u, v, 4, 8));
}

static velo_vec3 paving(float u, float v)
{
    return velo_vec3_scale(velo_v3(0.82f, 0.79f, 0.74f), blocks(u, v, 2, 2));
}

/* Gold lozenges on red. */
static velo_vec3 carpet(float u, float v)
{
    const float lozenge = fabsf(fmodf(2 * u, 1) - 0.5f) + fabsf(fmodf(2 * v, 1) - 0.5f);
    const float thread = ramp(0.025f, 0.015f, fabsf(lozenge - 0.5f)) + ramp(0.1f, 0.09f, lozenge);
    const velo_vec3 dye =
        velo_vec3_mix(velo_v3(0.62f, 0.12f, 0.17f), velo_v3(0.9f, 0.68f, 0.3f), thread);
    return velo_vec3_scale(dye, 0.88f + 0.16f * noise(u, v, 128));
}

static velo_vec3 leaves(float u, float v)
{
    return velo_vec3_mix(velo_v3(0.13f, 0.29f, 0.16f), velo_v3(0.42f, 0.6f, 0.26f),
                         ramp(0.2f, 0.8f, rough_noise(u, v, 24)));
}

/* A panorama, with the horizon at v = 1/2: haze, clouds, and hills in front of them. */
static velo_vec3 sky(float u, float v)
{
    const velo_vec3 haze = {0.98f, 0.91f, 0.8f}, blue = {0.27f, 0.52f, 0.86f};
    const float ridge = 0.505f + 0.045f * rough_noise(u, 0, 14);
    const float cloud = ramp(0.56f, 0.8f, rough_noise(u, 2 * v, 14)) * ramp(0.85f, 0.65f, v);
    const velo_vec3 clear = velo_vec3_mix(haze, blue, ramp(0.44f, 0.7f, v));
    const velo_vec3 air = velo_vec3_mix(clear, velo_v3(1, 0.98f, 0.95f), 0.85f * cloud);
    const velo_vec3 land = velo_vec3_mix(velo_v3(0.42f, 0.56f, 0.4f), velo_v3(0.6f, 0.69f, 0.78f),
                                         ramp(0.48f, 0.525f, v));
    return velo_vec3_mix(land, air, ramp(ridge - 0.001f, ridge + 0.001f, v));
}

velo_texture *make_bricks(velo_error *error)
{
    return make_texture(bricks, error);
}

velo_texture *make_paving(velo_error *error)
{
    return make_texture(paving, error);
}

velo_texture *make_carpet(velo_error *error)
{
    return make_texture(carpet, error);
}

velo_texture *make_leaves(velo_error *error)
{
    return make_texture(leaves, error);
}

velo_environment *make_sky(velo_error *error)
{
    velo_image *image = paint(sky, 1536, 768, error);
    velo_environment *environment = velo_environment_from_panorama(velo_image_pixels(image), error);
    velo_image_free(image);
    return environment;
}
