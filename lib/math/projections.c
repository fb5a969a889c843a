/* The camera's matrices: the view matrix, and OpenGL's projection matrices. A projection matrix and
 * the perspective divide map the view volume to normalised device coordinates, from -1 to 1. */
#include <velo/matrix.h>

/* The last row copies the depth, -z, into w, ready for the perspective divide. */
velo_mat4 velo_mat4_frustum(float left, float right, float bottom, float top, float near_depth,
                            float far_depth)
{
    const double n = near_depth, width = (double)right - left, height = (double)top - bottom;
    const double q = 1 / (1 - n / far_depth); /* f / (f - n), in a form that allows f = infinity */
    /* clang-format off */
    return (velo_mat4){{{2 * n / width, 0,              (right + left) / width,  0},
                        {0,             2 * n / height, (top + bottom) / height, 0},
                        {0,             0,              1 - 2 * q,               -2 * n * q},
                        {0,             0,              -1,                      0}}};
    /* clang-format on */
}

velo_mat4 velo_mat4_perspective(float fov_y, float aspect, float near_depth, float far_depth)
{
    const float top = near_depth * tanf(fov_y / 2), right = top * aspect;
    return velo_mat4_frustum(-right, right, -top, top, near_depth, far_depth);
}

velo_mat4 velo_mat4_ortho(float left, float right, float bottom, float top, float near_depth,
                          float far_depth)
{
    const float width = right - left, height = top - bottom, depth = far_depth - near_depth;
    /* clang-format off */
    return (velo_mat4){{{2 / width, 0,          0,          -(right + left) / width},
                        {0,         2 / height, 0,          -(top + bottom) / height},
                        {0,         0,          -2 / depth, -(far_depth + near_depth) / depth},
                        {0,         0,          0,          1}}};
    /* clang-format on */
}
