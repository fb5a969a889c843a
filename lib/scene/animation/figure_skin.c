/* The figure, step 2: its skin. Each part is a capsule: two spheres and the cone between them. */
#include "base/memory.h"
#include "math/scalar.h"
#include "scene/animation/figure.h"

typedef struct {
    velo_vec3 from, to;
    float from_radius, to_radius;
    velo_figure_bone first, last; /* the chain of bones that runs through it */
    uint32_t color;               /* 0xrrggbb */
    bool paired;                  /* it has a mirror image on the right */
} capsule;

enum { WHITE = 0xffffff, CREAM = 0xfff4dc, SKIN = 0xf2c29a, PINK = 0xf09484, BROWN = 0x4a3028 };

/* The suit is white, so that its material alone gives it a colour. */
static const capsule suit[] = {
    {{0, 0.39f, 0}, {0, 0.525f, 0}, 0.122f, 0.088f, HIPS, CHEST, WHITE, false},
    {{0, 0.72f, -0.012f}, {0, 0.94f, -0.074f}, 0.155f, 0.018f, HEAD, HOOD, WHITE, false},
    {{0.085f, 0.54f, 0}, {0.202f, 0.396f, 0}, 0.038f, 0.03f, SHOULDER, ELBOW, WHITE, true},
    {{0.062f, 0.35f, 0}, {0.062f, 0.085f, 0}, 0.056f, 0.036f, THIGH, KNEE, WHITE, true},
};

static const capsule trim[] = {
    /* The face, a nose, eyes and cheeks. */
    {{0, 0.706f, 0.036f}, {0, 0.712f, 0.036f}, 0.13f, 0.13f, HEAD, HEAD, SKIN, false},
    {{0, 0.692f, 0.15f}, {0, 0.692f, 0.168f}, 0.019f, 0.017f, HEAD, HEAD, PINK, false},
    {{0.047f, 0.718f, 0.15f}, {0.047f, 0.734f, 0.148f}, 0.013f, 0.013f, HEAD, HEAD, 0x181418, true},
    {{0.055f, 0.682f, 0.111f}, {0.057f, 0.681f, 0.114f}, 0.036f, 0.036f, HEAD, HEAD, PINK, true},
    /* A smile. */
    {{0, 0.654f, 0.153f}, {0.014f, 0.656f, 0.153f}, 0.004f, 0.004f, HEAD, HEAD, BROWN, true},
    {{0.014f, 0.656f, 0.153f}, {0.025f, 0.663f, 0.154f}, 0.004f, 0.003f, HEAD, HEAD, BROWN, true},
    /* The bobble, buttons, mittens and shoes. */
    {{0, 0.958f, -0.08f}, {0, 0.96f, -0.08f}, 0.04f, 0.04f, BOBBLE, BOBBLE, CREAM, false},
    {{0, 0.5f, 0.085f}, {0, 0.502f, 0.092f}, 0.015f, 0.014f, HIPS, CHEST, CREAM, false},
    {{0, 0.44f, 0.101f}, {0, 0.442f, 0.108f}, 0.015f, 0.014f, HIPS, CHEST, CREAM, false},
    {{0.215f, 0.38f, 0}, {0.227f, 0.365f, 0}, 0.034f, 0.037f, HAND, HAND, CREAM, true},
    {SHOE_HEEL, SHOE_TOE, 0.04f, 0.047f, ANKLE, ANKLE, BROWN, true},
};

/* The arrays of the mesh that is being built. */
typedef struct {
    VELO_ARRAY(velo_vec3) positions, normals;
    VELO_ARRAY(velo_vec2) uvs;
    VELO_ARRAY(velo_color) colors;
    VELO_ARRAY(uint32_t) indices;
    VELO_ARRAY(velo_bone_weight) weights;
    velo_error *error;
} builder;

/* ---- Weights: this is what makes the skin smooth ---- */

/* How much a point follows a bone rather than its parent, from 0 to 1. The value changes gradually,
 * in a band across the joint. A narrow band would make a crease there. */
static float share_past(velo_figure_bone bone, velo_vec3 point)
{
    const float band = 0.11f;
    const velo_vec3 joint = velo_figure_joint(bone);
    const velo_vec3 along = velo_vec3_unit(velo_vec3_sub(joint, velo_figure_joint(bone - 1)));
    const float past = velo_vec3_dot(velo_vec3_sub(point, joint), along);
    const float t = velo_clamp(0.5f + past / band, 0, 1);
    return t * t * (3 - 2 * t);
}

/* Each bone of the chain keeps what it does not hand on to the next, so the weights sum to 1. */
static bool add_weights(builder *b, const capsule *part, uint32_t vertex)
{
    float share = 1;
    for (velo_figure_bone bone = part->first; bone <= part->last; bone++) {
        const float handed_on =
            bone < part->last ? share * share_past(bone + 1, b->positions.items[vertex]) : 0;
        const velo_bone_weight weight = {vertex, bone, share - handed_on};
        if (!velo_array_push(&b->weights, weight, b->error))
            return false;
        share = handed_on;
    }
    return true;
}

/* ---- Geometry ---- */

/* Adds a ring of vertices round a capsule, on the sphere that is a fraction t along its axis. */
static bool add_ring(builder *b, const capsule *part, int segments, float t, float latitude,
                     float v)
{
    const velo_vec3 axis = velo_vec3_unit(velo_vec3_sub(part->to, part->from));
    const velo_vec3 aside = fabsf(axis.z) < 0.9f ? velo_v3(0, 0, -1) : velo_v3(0, -1, 0);
    const velo_vec3 second = velo_vec3_unit(velo_vec3_cross(axis, aside));
    const velo_vec3 first = velo_vec3_cross(second, axis);
    const velo_vec3 center = velo_vec3_mix(part->from, part->to, t);
    const float radius = part->from_radius + t * (part->to_radius - part->from_radius);

    for (int step = 0; step <= segments; step++) {
        const float angle = (float)(2 * VELO_PI * (step % segments) / segments);
        const velo_vec3 out = velo_vec3_add(velo_vec3_scale(first, cosf(angle)),
                                            velo_vec3_scale(second, sinf(angle)));
        const velo_vec3 normal = velo_vec3_add(velo_vec3_scale(out, cosf(latitude)),
                                               velo_vec3_scale(axis, sinf(latitude)));
        const velo_vec3 position = velo_vec3_add(center, velo_vec3_scale(normal, radius));
        if (!velo_array_push(&b->positions, position, b->error) ||
            !velo_array_push(&b->normals, normal, b->error) ||
            !velo_array_push(&b->uvs, velo_v2((float)step / segments, v), b->error) ||
            !velo_array_push(&b->colors, velo_color_hex(part->color), b->error) ||
            !add_weights(b, part, (uint32_t)b->positions.count - 1))
            return false;
    }
    return true;
}

static bool join_last_rings(builder *b, int segments)
{
    const uint32_t upper = (uint32_t)b->positions.count - (segments + 1);
    const uint32_t lower = upper - (segments + 1);
    for (int step = 0; step < segments; step++) {
        const uint32_t quad[] = {lower, lower + 1, upper + 1, lower, upper + 1, upper};
        for (size_t i = 0; i < VELO_COUNT(quad); i++)
            if (!velo_array_push(&b->indices, quad[i] + step, b->error))
                return false;
    }
    return true;
}

/* The rings climb the first sphere from its pole to where the cone touches it, go along the cone,
 * and climb the second sphere to its other pole. Only a part that bends needs rings between. */
static bool add_capsule(builder *b, const capsule *part)
{
    const float length = velo_vec3_length(velo_vec3_sub(part->to, part->from));
    const float touch = asinf((part->from_radius - part->to_radius) / length);
    const float pole = (float)(VELO_PI / 2);
    const int on_sphere = 3 + (int)(55 * part->from_radius), segments = 4 * on_sphere;
    const int on_cone = part->first == part->last ? 1 : 1 + (int)(50 * length);
    const int rings = on_sphere + on_cone + on_sphere;

    for (int ring = 0; ring <= rings; ring++) {
        const float below = velo_max(on_sphere - ring, 0) / on_sphere;
        const float above = velo_max(ring - on_sphere - on_cone, 0) / on_sphere;
        const float latitude = touch + below * (-pole - touch) + above * (pole - touch);
        const float t = velo_clamp((float)(ring - on_sphere) / on_cone, 0, 1);
        if (!add_ring(b, part, segments, t, latitude, (float)ring / rings) ||
            (ring > 0 && !join_last_rings(b, segments)))
            return false;
    }
    return true;
}

static bool add_part(builder *b, capsule part)
{
    if (!add_capsule(b, &part))
        return false;
    part.from.x = -part.from.x;
    part.to.x = -part.to.x;
    if (part.first >= SHOULDER) {
        part.first += RIGHT;
        part.last += RIGHT;
    }
    return !part.paired || add_capsule(b, &part);
}

/* ---- Shapes ---- */

/* The mesh was built round the rest pose, so the default offset matrices are right. */
static velo_node *add_built(builder *b, velo_node *figure, velo_node *const *bones,
                            velo_color color)
{
    const velo_mesh_data data = {.vertex_count = b->positions.count,
                                 .positions = b->positions.items,
                                 .normals = b->normals.items,
                                 .uvs = b->uvs.items,
                                 .colors = b->colors.items,
                                 .index_count = b->indices.count,
                                 .indices = b->indices.items};
    const velo_skin skin = {bones, BONE_COUNT, NULL, b->weights.items, b->weights.count};
    velo_material material = velo_material_defaults();
    material.color = color;
    material.cull_back = true; /* Each part is closed. */

    velo_mesh *mesh = velo_mesh_create(&data, b->error);
    velo_node *shape = velo_node_add_shape(figure, mesh, &material, b->error);
    velo_mesh_release(mesh);
    return velo_node_set_skin(shape, &skin, b->error) ? shape : NULL;
}

static velo_node *add_shape(velo_node *figure, velo_node *const *bones, const capsule *parts,
                            size_t count, uint32_t color, velo_error *error)
{
    builder b = {.error = error};
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = add_part(&b, parts[i]);
    velo_node *shape = done ? add_built(&b, figure, bones, velo_color_hex(color)) : NULL;
    free(b.positions.items);
    free(b.normals.items);
    free(b.uvs.items);
    free(b.colors.items);
    free(b.indices.items);
    free(b.weights.items);
    return shape;
}

bool velo_figure_add_skin(velo_node *figure, velo_node *const *bones, velo_error *error)
{
    velo_node *shape = add_shape(figure, bones, suit, VELO_COUNT(suit), 0xd8483c, error);
    if (!velo_node_set_name(shape, "suit", error))
        return false;
    shape = add_shape(figure, bones, trim, VELO_COUNT(trim), WHITE, error);
    return velo_node_set_name(shape, "trim", error);
}
