/* The matrix from the world to a camera's view space. */
#include "math/precise.h"

#include <velo/matrix.h>

/* The unit vector to the camera's right. It is undefined if the camera looks along `up`, so another
 * up vector is then used. */
static velo_dvec3 side_of(velo_dvec3 forward, velo_dvec3 up)
{
    const velo_dvec3 choices[] = {velo_dvec3_unit(up), {0, 0, -1}, {0, 1, 0}};
    velo_dvec3 side = {0};
    for (int i = 0; i < 3 && velo_dvec3_dot(side, side) < 1e-12; i++)
        side = velo_dvec3_cross(forward, choices[i]);
    return velo_dvec3_unit(side);
}

/* The view matrix keeps the camera at the origin and moves the world instead. It translates by
 * -eye, and then applies the rotation whose rows are the camera's own axes. */
velo_mat4 velo_mat4_look_at(velo_vec3 eye, velo_vec3 target, velo_vec3 up)
{
    const velo_dvec3 e = velo_widen(eye);
    const velo_dvec3 ahead = velo_dvec3_sub(velo_widen(target), e);
    const bool on_target = velo_dvec3_dot(ahead, ahead) == 0;

    const velo_dvec3 f = on_target ? (velo_dvec3){0, 0, -1} : velo_dvec3_unit(ahead);
    const velo_dvec3 s = side_of(f, velo_widen(up));
    const velo_dvec3 u = velo_dvec3_cross(s, f);
    /* clang-format off */
    return (velo_mat4){{{ s.x,  s.y,  s.z, -velo_dvec3_dot(s, e)},
                        { u.x,  u.y,  u.z, -velo_dvec3_dot(u, e)},
                        {-f.x, -f.y, -f.z,  velo_dvec3_dot(f, e)},
                        {   0,    0,    0,  1}}};
    /* clang-format on */
}
