/* Cube maps: the directions of the six faces, and borders that hide the seams between them. */
#include "image/environment.h"

#include "base/error.h"
#include "base/memory.h"
#include "image/color.h"
#include "image/image.h"
#include "math/scalar.h"

#include <math.h>

velo_cube_view velo_cube_face_view(velo_cube_face face)
{
    static const velo_cube_view views[VELO_CUBE_FACES] = {
        [VELO_CUBE_RIGHT] = {.forward = {1, 0, 0}, .right = {0, 0, 1}, .up = {0, 1, 0}},
        [VELO_CUBE_LEFT] = {.forward = {-1, 0, 0}, .right = {0, 0, -1}, .up = {0, 1, 0}},
        [VELO_CUBE_TOP] = {.forward = {0, 1, 0}, .right = {1, 0, 0}, .up = {0, 0, 1}},
        [VELO_CUBE_BOTTOM] = {.forward = {0, -1, 0}, .right = {1, 0, 0}, .up = {0, 0, -1}},
        [VELO_CUBE_FRONT] = {.forward = {0, 0, -1}, .right = {1, 0, 0}, .up = {0, 1, 0}},
        [VELO_CUBE_BACK] = {.forward = {0, 0, 1}, .right = {-1, 0, 0}, .up = {0, 1, 0}},
    };
    return views[velo_clamp_int((int)face, 0, VELO_CUBE_FACES - 1)];
}

velo_cube_face velo_cube_face_toward(velo_vec3 direction)
{
    const float x = fabsf(direction.x), y = fabsf(direction.y), z = fabsf(direction.z);
    if (x >= y && x >= z)
        return direction.x < 0 ? VELO_CUBE_LEFT : VELO_CUBE_RIGHT;
    if (y >= z)
        return direction.y < 0 ? VELO_CUBE_BOTTOM : VELO_CUBE_TOP;
    return direction.z < 0 ? VELO_CUBE_FRONT : VELO_CUBE_BACK;
}

velo_environment *velo_environment_allocate(int size, velo_error *error)
{
    if (!velo_check_cube_face_size(size, size, error))
        return NULL;
    velo_environment *environment = velo_allocate(1, sizeof *environment, error);
    if (!environment)
        return NULL;
    atomic_init(&environment->references, 1);
    environment->size = size;
    const size_t stride = (size_t)size + 2;
    environment->texels =
        velo_allocate(VELO_CUBE_FACES * stride * stride, sizeof(velo_texel), error);
    if (environment->texels)
        return environment;
    free(environment);
    return NULL;
}

/* A border texel lies past an edge of its face. Returns the texel of the neighbouring face that it
 * lands on when it is folded over that edge. */
static velo_texel folded(const velo_environment *environment, int face, int x, int y)
{
    const int size = environment->size;
    const float half = size / 2.0f;
    const velo_cube_view from = velo_cube_face_view(face);
    const velo_vec3 in_plane = velo_vec3_add(velo_vec3_scale(from.right, x + 0.5f - half),
                                             velo_vec3_scale(from.up, y + 0.5f - half));
    const velo_vec3 point = velo_vec3_add(velo_vec3_scale(from.forward, half), in_plane);

    const velo_cube_face neighbour = velo_cube_face_toward(point);
    const velo_cube_view to = velo_cube_face_view(neighbour);
    const int column = velo_min_int((int)(velo_vec3_dot(point, to.right) + half), size - 1);
    const int row = velo_min_int((int)(velo_vec3_dot(point, to.up) + half), size - 1);
    return *velo_cube_texel(environment, neighbour, column, row);
}

/* Only three texels meet at a corner of the cube. Their mean stands in for the fourth. */
static void fill_corner(velo_environment *environment, int face, int x, int y)
{
    const int inner_x = velo_clamp_int(x, 0, environment->size - 1);
    const int inner_y = velo_clamp_int(y, 0, environment->size - 1);
    const velo_texel a = *velo_cube_texel(environment, face, inner_x, inner_y);
    const velo_texel b = *velo_cube_texel(environment, face, x, inner_y);
    const velo_texel c = *velo_cube_texel(environment, face, inner_x, y);
    *velo_cube_texel(environment, face, x, y) =
        (velo_texel){(int16_t)((a.r + b.r + c.r) / 3), (int16_t)((a.g + b.g + c.g) / 3),
                     (int16_t)((a.b + b.b + c.b) / 3), VELO_TEXEL_ONE};
}

void velo_environment_join_faces(velo_environment *environment)
{
    const int ends[2] = {-1, environment->size};
    for (int face = 0; face < VELO_CUBE_FACES; face++) {
        for (int side = 0; side < 2; side++) {
            const int end = ends[side];
            for (int i = 0; i < environment->size; i++) {
                *velo_cube_texel(environment, face, end, i) = folded(environment, face, end, i);
                *velo_cube_texel(environment, face, i, end) = folded(environment, face, i, end);
            }
        }
        for (int corner = 0; corner < 4; corner++)
            fill_corner(environment, face, ends[corner % 2], ends[corner / 2]);
    }
}

static bool check_faces(const velo_pixels faces[6], velo_error *error)
{
    static const char *const names[] = {"right", "left", "top", "bottom", "front", "back"};
    for (int face = 0; face < VELO_CUBE_FACES; face++) {
        const velo_pixels pixels = faces[face];
        if (!velo_check_pixels(pixels, error))
            return false;
        if (pixels.width != faces[0].width || pixels.height != faces[0].width)
            return velo_fail(
                error, VELO_ERROR_INVALID,
                "the cube map's %s face is %dx%d; all six must be squares of one size, "
                "such as %dx%d",
                names[face], pixels.width, pixels.height, faces[0].width, faces[0].width);
    }
    return true;
}

velo_environment *velo_environment_from_faces(const velo_pixels faces[6], velo_error *error)
{
    if (!velo_require(faces, error) || !check_faces(faces, error))
        return NULL;
    const int size = faces[0].width;
    velo_environment *environment = velo_environment_allocate(size, error);
    if (!environment)
        return NULL;
    const velo_srgb_table table = velo_srgb_table_make();
    for (int face = 0; face < VELO_CUBE_FACES; face++)
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
                *velo_cube_texel(environment, face, x, y) = velo_texel_from_color(
                    velo_pixel_on_black(&table, velo_pixel_at(faces[face], x, size - 1 - y)));
    velo_environment_join_faces(environment);
    return environment;
}

void velo_environment_hold(velo_environment *environment)
{
    if (environment)
        atomic_fetch_add(&environment->references, 1);
}

void velo_environment_release(velo_environment *environment)
{
    if (environment && atomic_fetch_sub(&environment->references, 1) == 1) {
        free(environment->texels);
        free(environment);
    }
}
