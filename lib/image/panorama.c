/* Folding a panorama into a cube: each texel asks what the panorama shows in its direction. */
#include "image/color.h"
#include "image/environment.h"
#include "image/image.h"
#include "math/scalar.h"

#include <velo/limits.h>

typedef struct {
    velo_pixels pixels;
    velo_srgb_table table;
} source;

/* The left and right edges meet; the top and bottom do not. */
static velo_color between_columns(const source *panorama, float x, int row)
{
    const int width = panorama->pixels.width, column = (int)floorf(x);
    const int y = velo_clamp_int(row, 0, panorama->pixels.height - 1);
    const uint8_t *left = velo_pixel_at(panorama->pixels, column < 0 ? width - 1 : column, y);
    const uint8_t *right = velo_pixel_at(panorama->pixels, column + 1 < width ? column + 1 : 0, y);
    return velo_color_mix(velo_pixel_on_black(&panorama->table, left),
                          velo_pixel_on_black(&panorama->table, right), x - column);
}

static velo_color color_toward(const source *panorama, velo_vec3 d)
{
    const float bearing = atan2f(d.x, -d.z), elevation = atan2f(d.y, sqrtf(d.x * d.x + d.z * d.z));
    const float x = (0.5f + bearing / velo_radians(360)) * panorama->pixels.width - 0.5f;
    const float y = (0.5f - elevation / velo_radians(180)) * panorama->pixels.height - 0.5f;
    const int row = (int)floorf(y);
    return velo_color_mix(between_columns(panorama, x, row), between_columns(panorama, x, row + 1),
                          y - row);
}

static void fill_face(velo_environment *environment, int face, const source *panorama)
{
    const velo_cube_view view = velo_cube_face_view(face);
    const float half = environment->size / 2.0f;
    for (int y = 0; y < environment->size; y++) {
        const velo_vec3 row = velo_vec3_add(velo_vec3_scale(view.forward, half),
                                            velo_vec3_scale(view.up, y + 0.5f - half));
        for (int x = 0; x < environment->size; x++) {
            const velo_vec3 d = velo_vec3_add(row, velo_vec3_scale(view.right, x + 0.5f - half));
            *velo_cube_texel(environment, face, x, y) =
                velo_texel_from_color(color_toward(panorama, d));
        }
    }
}

velo_environment *velo_environment_from_panorama(velo_pixels panorama, velo_error *error)
{
    if (!velo_check_pixels(panorama, error))
        return NULL;
    /* A cube's texels are coarsest in the middle of a face, at 2 / size radians. This size makes
     * them as fine there as the panorama's 2 pi / width. */
    const int size =
        velo_min_int((int)ceilf(panorama.width / velo_radians(180)), VELO_MAX_CUBE_SIDE);
    velo_environment *environment = velo_environment_allocate(size, error);
    if (!environment)
        return NULL;
    const source from = {panorama, velo_srgb_table_make()};
    for (int face = 0; face < VELO_CUBE_FACES; face++)
        fill_face(environment, face, &from);
    velo_environment_join_faces(environment);
    return environment;
}
