/* The transform of an FBX node. Assimp gives its translation T, rotation R and scale S, at rest and
 * in motion. The whole transform, of which the rightmost part acts first, is
 *
 *     T  Roffset Rpivot  Rpre R Rpost^-1  Rpivot^-1  Soffset Spivot  S  Spivot^-1
 *
 * and that is again one translation, one rotation and one scale. A geometric transform comes before
 * it for the node's own meshes, but not for its children. */
#include "formats/assimp/import.h"

#include <velo/quaternion.h>

typedef struct {
    velo_vec3 translation;
    velo_quat rotation;
    velo_vec3 scale;
} pose;

typedef struct {
    velo_vec3 rotation_offset, rotation_pivot, scaling_offset, scaling_pivot;
    velo_quat pre_rotation, post_rotation;
} pivots;

/* ---- Reading the parts ---- */

static velo_vec3 vector_of(const velo_fbx *fbx, const velo_fbx_object *node, const char *name)
{
    return velo_fbx_vector(fbx, node, name, velo_v3(0, 0, 0));
}

/* The order lists the axes from the one that acts first. */
static velo_quat euler_rotation(velo_vec3 degrees, const char *order)
{
    velo_quat rotation = velo_quat_identity();
    for (; *order; order++) {
        const velo_vec3 axis = velo_v3(*order == 'x', *order == 'y', *order == 'z');
        const float angle = velo_radians(velo_vec3_dot(axis, degrees));
        rotation = velo_quat_mul(velo_quat_rotation(axis, angle), rotation);
    }
    return rotation;
}

static pivots pivots_of(const velo_fbx *fbx, const velo_fbx_object *node)
{
    return (pivots){vector_of(fbx, node, "RotationOffset"),
                    vector_of(fbx, node, "RotationPivot"),
                    vector_of(fbx, node, "ScalingOffset"),
                    vector_of(fbx, node, "ScalingPivot"),
                    euler_rotation(vector_of(fbx, node, "PreRotation"), "xyz"),
                    euler_rotation(vector_of(fbx, node, "PostRotation"), "xyz")};
}

static pose rest_pose(const velo_fbx *fbx, const velo_fbx_object *node)
{
    static const char *const orders[] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};
    const float order = velo_fbx_number(fbx, node, "RotationOrder", 0);
    return (pose){vector_of(fbx, node, "Lcl Translation"),
                  euler_rotation(vector_of(fbx, node, "Lcl Rotation"),
                                 orders[order >= 0 && order <= 5 ? (int)order : 0]),
                  velo_fbx_vector(fbx, node, "Lcl Scaling", velo_v3(1, 1, 1))};
}

/* ---- Putting them together ---- */

static velo_vec3 scale_by(velo_vec3 v, velo_vec3 factors)
{
    return velo_v3(v.x * factors.x, v.y * factors.y, v.z * factors.z);
}

/* The vector from the rotation pivot to the node's origin after scaling. */
static velo_vec3 lever_arm(const pivots *p, velo_vec3 scale)
{
    const velo_vec3 scaled = velo_vec3_sub(p->scaling_pivot, scale_by(p->scaling_pivot, scale));
    return velo_vec3_sub(velo_vec3_add(scaled, p->scaling_offset), p->rotation_pivot);
}

static pose apply_pivots(const pivots *p, pose given)
{
    const velo_quat rotation = velo_quat_mul(
        p->pre_rotation, velo_quat_mul(given.rotation, velo_quat_conjugate(p->post_rotation)));
    const velo_vec3 center =
        velo_vec3_add(given.translation, velo_vec3_add(p->rotation_offset, p->rotation_pivot));
    return (pose){velo_vec3_add(center, velo_quat_apply(rotation, lever_arm(p, given.scale))),
                  rotation, given.scale};
}

static velo_mat4 matrix_of(pose p)
{
    return velo_mat4_mul(velo_mat4_translation(p.translation),
                         velo_mat4_mul(velo_quat_to_mat4(p.rotation), velo_mat4_scaling(p.scale)));
}

velo_mat4 velo_fbx_transform(const velo_fbx *fbx, const velo_fbx_object *node)
{
    const pivots p = pivots_of(fbx, node);
    return matrix_of(apply_pivots(&p, rest_pose(fbx, node)));
}

velo_mat4 velo_fbx_geometric_transform(const velo_fbx *fbx, const velo_fbx_object *node)
{
    return matrix_of((pose){vector_of(fbx, node, "GeometricTranslation"),
                            euler_rotation(vector_of(fbx, node, "GeometricRotation"), "xyz"),
                            velo_fbx_vector(fbx, node, "GeometricScaling", velo_v3(1, 1, 1))});
}

/* ---- Motion ---- */

/* Assimp decomposes a matrix to get a key, so it may move a negative scale to other axes and add a
 * rotation of 180 degrees. This moves it back to the axis that has it at rest. */
static pose restore_mirror(pose key, velo_vec3 rest_scale)
{
    const velo_vec3 product = scale_by(key.scale, rest_scale);
    const bool x = product.x < 0, y = product.y < 0, z = product.z < 0;
    if (x + y + z == 2) {
        key.rotation = velo_quat_mul(key.rotation, (velo_quat){!x, !y, !z, 0});
        key.scale = scale_by(key.scale, velo_v3(x ? -1 : 1, y ? -1 : 1, z ? -1 : 1));
    }
    return key;
}

static pose key_pose(const struct aiNodeAnim *channel, unsigned i, velo_vec3 rest_scale)
{
    const struct aiQuaternion q = channel->mRotationKeys[i].mValue;
    const pose key = {velo_import_vec3(channel->mPositionKeys[i].mValue),
                      velo_quat_unit((velo_quat){q.x, q.y, q.z, q.w}),
                      velo_import_vec3(channel->mScalingKeys[i].mValue)};
    return restore_mirror(key, rest_scale);
}

static pose mix_poses(pose a, pose b, float t)
{
    return (pose){velo_vec3_mix(a.translation, b.translation, t),
                  velo_quat_slerp(a.rotation, b.rotation, t), velo_vec3_mix(a.scale, b.scale, t)};
}

/* About a pivot, the origin moves on an arc, but velo interpolates linearly between keys. With a
 * key for each degree, it strays by less than 1/25,000 of the arc's radius. */
static int steps_between(const pivots *p, pose a, pose b)
{
    if (velo_vec3_length(lever_arm(p, a.scale)) + velo_vec3_length(lever_arm(p, b.scale)) == 0)
        return 1;
    const float cosine = fabsf(velo_quat_mul(a.rotation, velo_quat_conjugate(b.rotation)).w);
    return cosine < 1 ? 1 + (int)velo_degrees(2 * acosf(cosine)) : 1;
}

static bool add_key(velo_fbx_keys *keys, double tick, pose p, velo_error *error)
{
    const velo_vec3 t = p.translation, s = p.scale;
    const velo_quat r = p.rotation;
    const velo_fbx_key key = {tick, {t.x, t.y, t.z, 0}, {r.x, r.y, r.z, r.w}, {s.x, s.y, s.z, 0}};
    return velo_array_push(keys, key, error);
}

bool velo_fbx_animate(const velo_fbx *fbx, const velo_fbx_object *node,
                      const struct aiNodeAnim *channel, velo_fbx_keys *keys, velo_error *error)
{
    /* For a node without pivots, Assimp gives all three lists the same times. */
    const unsigned count = channel->mNumPositionKeys;
    if (channel->mNumRotationKeys != count || channel->mNumScalingKeys != count)
        return velo_fail(error, VELO_ERROR_UNSUPPORTED,
                         "Assimp gives the motion of node '%.200s' in a form that velo does not "
                         "know; export it as GLB",
                         channel->mNodeName.data);
    const pivots p = pivots_of(fbx, node);
    const velo_vec3 rest_scale = rest_pose(fbx, node).scale;
    for (unsigned i = 0; i < count; i++) {
        const unsigned next = i + 1 < count ? i + 1 : i;
        const pose from = key_pose(channel, i, rest_scale),
                   to = key_pose(channel, next, rest_scale);
        const double start = channel->mPositionKeys[i].mTime;
        const double length = channel->mPositionKeys[next].mTime - start;
        const int steps = steps_between(&p, from, to);
        for (int step = 0; step < steps; step++) {
            const pose between = mix_poses(from, to, (float)step / (float)steps);
            if (!add_key(keys, start + length * step / steps, apply_pivots(&p, between), error))
                return false;
        }
    }
    return true;
}
