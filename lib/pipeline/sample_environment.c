/* Sample: the colour of an environment in a direction. */
#include "image/environment.h"
#include "math/scalar.h"

#include <velo/stages.h>

/* From a place on a face, between -1 and 1, to texels. A texel's colour belongs at its centre. */
static float in_texels(const velo_environment *environment, float place)
{
    return (velo_clamp(place, -1, 1) + 1) / 2 * environment->size - 0.5f;
}

static velo_color along_row(const velo_environment *environment, int face, float x, int row)
{
    const int i = (int)floorf(x);
    return velo_color_mix(velo_texel_color(*velo_cube_texel(environment, face, i, row)),
                          velo_texel_color(*velo_cube_texel(environment, face, i + 1, row)), x - i);
}

velo_color velo_sample_environment(const velo_environment *environment, velo_vec3 direction)
{
    if (!environment)
        return (velo_color){0, 0, 0, 1};
    /* Each face is a planar screen at distance 1, so this is perspective once more: x/depth. */
    const velo_cube_face face = velo_cube_face_toward(direction);
    const velo_cube_view view = velo_cube_face_view(face);
    const float depth = velo_vec3_dot(direction, view.forward);
    const float x = in_texels(environment, velo_vec3_dot(direction, view.right) / depth);
    const float y = in_texels(environment, velo_vec3_dot(direction, view.up) / depth);

    const int j = (int)floorf(y);
    const velo_color color = velo_color_mix(along_row(environment, face, x, j),
                                            along_row(environment, face, x, j + 1), y - j);
    return (velo_color){color.r, color.g, color.b, 1};
}
