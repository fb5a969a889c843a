/* The six faces of a cube, and the directions that they lie in. */
#include "image/environment.h"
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
