/* Quaternions, which represent rotations. */
#include <velo/quaternion.h>

static velo_vec3 vector_part(velo_quat q)
{
    return velo_v3(q.x, q.y, q.z);
}

static velo_quat from_parts(velo_vec3 v, float w)
{
    return (velo_quat){v.x, v.y, v.z, w};
}

static float dot(velo_quat a, velo_quat b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

velo_quat velo_quat_identity(void)
{
    return (velo_quat){0, 0, 0, 1};
}

velo_quat velo_quat_rotation(velo_vec3 axis, float angle)
{
    if (velo_vec3_length(axis) == 0)
        return velo_quat_identity();
    return from_parts(velo_vec3_scale(velo_vec3_unit(axis), sinf(angle / 2)), cosf(angle / 2));
}

velo_quat velo_quat_mul(velo_quat a, velo_quat b)
{
    const velo_vec3 u = vector_part(a), v = vector_part(b);
    const velo_vec3 scaled = velo_vec3_add(velo_vec3_scale(v, a.w), velo_vec3_scale(u, b.w));
    return from_parts(velo_vec3_add(scaled, velo_vec3_cross(u, v)),
                      a.w * b.w - velo_vec3_dot(u, v));
}

velo_quat velo_quat_conjugate(velo_quat q)
{
    return (velo_quat){-q.x, -q.y, -q.z, q.w};
}

velo_quat velo_quat_unit(velo_quat q)
{
    const float length = sqrtf(dot(q, q));
    return length > 0 ? (velo_quat){q.x / length, q.y / length, q.z / length, q.w / length}
                      : velo_quat_identity();
}

velo_quat velo_quat_slerp(velo_quat a, velo_quat b, float t)
{
    /* b and -b are the same rotation. The one nearer to a is the short way round. */
    const float cosine = dot(a, b), sign = cosine < 0 ? -1 : 1;
    float from = 1 - t, to = t; /* linear interpolation is enough for a very short arc */
    if (fabsf(cosine) < 0.9999f) {
        const float arc = acosf(fabsf(cosine));
        from = sinf(from * arc) / sinf(arc);
        to = sinf(to * arc) / sinf(arc);
    }
    to *= sign;
    return velo_quat_unit((velo_quat){from * a.x + to * b.x, from * a.y + to * b.y,
                                      from * a.z + to * b.z, from * a.w + to * b.w});
}

velo_vec3 velo_quat_apply(velo_quat q, velo_vec3 v)
{
    return vector_part(velo_quat_mul(velo_quat_mul(q, from_parts(v, 0)), velo_quat_conjugate(q)));
}

/* A matrix's columns are where it sends the axes. */
velo_mat4 velo_quat_to_mat4(velo_quat q)
{
    const velo_vec3 x = velo_quat_apply(q, velo_v3(1, 0, 0));
    const velo_vec3 y = velo_quat_apply(q, velo_v3(0, 1, 0));
    const velo_vec3 z = velo_quat_apply(q, velo_v3(0, 0, 1));
    /* clang-format off */
    return (velo_mat4){{{x.x, y.x, z.x, 0},
                        {x.y, y.y, z.y, 0},
                        {x.z, y.z, z.z, 0},
                        {0,   0,   0,   1}}};
    /* clang-format on */
}
