/* Every kind has the same skeleton: a root, a spine of three bones, and two bones to each wing. */
#include "fishing/anatomy.h"

enum { ROOT, SPINE, LEFT_WING = SPINE + 3, RIGHT_WING = LEFT_WING + 2, BONES = RIGHT_WING + 2 };
enum { KEYS = 17, MOST_WEIGHTS = 2 * (MOST_STEPS_U + 1) * (MOST_STEPS_V + 1) };

/* From the joint of a bone's parent to its own. */
static velo_vec3 bone_offset(const anatomy *body, int bone)
{
    if (bone < LEFT_WING) {
        const float link = (body->spine_to - body->spine_from) / 3;
        return velo_v3(bone == SPINE ? body->spine_from : link, 0, 0);
    }
    const bool inner = bone == LEFT_WING || bone == RIGHT_WING;
    const float y = inner ? body->wing_from : (body->wing_to - body->wing_from) / 2;
    return velo_v3(0, bone < RIGHT_WING ? y : -y, 0);
}

/* Each bone lags behind its parent, so that a wave runs out to the tip. */
static velo_vec4 bone_angles(const anatomy *body, int bone, float phase)
{
    if (bone < LEFT_WING)
        return velo_v4(0, 0, body->sway * sinf(TURN * phase - (bone - SPINE)), 0);
    const bool inner = bone == LEFT_WING || bone == RIGHT_WING;
    const float lift = inner ? 0.7f * fish_wing_lift(phase) : 0.5f * fish_wing_lift(phase - 0.1f);
    return velo_v4((bone < RIGHT_WING ? lift : -lift) * body->flap, 0, 0, 0);
}

static void add_bones(velo_node *figure, const anatomy *body, velo_node *bones[BONES],
                      velo_error *error)
{
    bones[ROOT] = velo_node_add_bone(figure, "root", velo_mat4_identity(), error);
    for (int bone = SPINE; bone < BONES; bone++) {
        const bool begins_chain = bone == SPINE || bone == LEFT_WING || bone == RIGHT_WING;
        bones[bone] = velo_node_add_bone(bones[begins_chain ? ROOT : bone - 1],
                                         bone < LEFT_WING ? "spine" : "wing",
                                         velo_mat4_translation(bone_offset(body, bone)), error);
        velo_keyframe keys[KEYS];
        for (int i = 0; i < KEYS; i++) {
            const float phase = (float)i / (KEYS - 1);
            keys[i] = (velo_keyframe){.time = phase, .value = bone_angles(body, bone, phase)};
        }
        const velo_track track = {VELO_PROPERTY_ANGLES, keys, KEYS, .animation = "swim"};
        velo_node_add_track(bones[bone], &track, error);
    }
}

/* Shares a vertex between the two bones of a chain whose middles it lies between. `along` runs from
 * 0 to 1 over the chain, and what comes before that follows the root. */
static void tie_to_chain(velo_bone_weight pair[2], uint32_t vertex, int first, int length,
                         float along)
{
    const float place = fminf(fmaxf(along * length + 0.5f, 0), length);
    const int next = (int)fminf(place, length - 1);
    pair[0] = (velo_bone_weight){vertex, next == 0 ? ROOT : first + next - 1, 1 - (place - next)};
    pair[1] = (velo_bone_weight){vertex, first + next, place - next};
}

static void tie(velo_bone_weight pair[2], const anatomy *body, uint32_t vertex, velo_vec3 p)
{
    const float spine = (p.x - body->spine_from) / (body->spine_to - body->spine_from);
    const float wing =
        body->flap != 0 ? (fabsf(p.y) - body->wing_from) / (body->wing_to - body->wing_from) : -1;
    if (wing > fmaxf(spine, -0.25f) && spine < 0.1f)
        tie_to_chain(pair, vertex, p.y > 0 ? LEFT_WING : RIGHT_WING, 2, wing);
    else
        tie_to_chain(pair, vertex, SPINE, 3, spine);
}

static void add_part(velo_node *figure, const anatomy *body, const spindle *part,
                     velo_node *const bones[BONES], velo_error *error)
{
    velo_material wet = velo_material_defaults();
    wet.specular = 0.25f;
    wet.cull_back = true;
    velo_node *shape = add_spindle(figure, part, &wet, error);
    if (!shape)
        return;
    const velo_mesh_data mesh = velo_mesh_arrays(velo_node_mesh(shape));
    velo_bone_weight weights[MOST_WEIGHTS];
    for (uint32_t i = 0; i < mesh.vertex_count; i++)
        tie(&weights[2 * i], body, i, mesh.positions[i]);
    const velo_skin skin = {bones, BONES, NULL, weights, 2 * mesh.vertex_count};
    velo_node_set_skin(shape, &skin, error);
}

velo_node *add_fish(velo_node *parent, fish_kind kind, velo_error *error)
{
    const anatomy *body = &anatomies[kind];
    velo_node *figure = velo_node_add_group(parent, error), *bones[BONES];
    velo_node_add_animation(figure, (velo_animation){"swim", 1}, error);
    add_bones(figure, body, bones, error);
    for (int i = 0; i < MOST_PARTS && body->parts[i].width > 0; i++) {
        spindle part = body->parts[i];
        add_part(figure, body, &part, bones, error);
        if (part.to.y > 0) {
            part.from.y = -part.from.y;
            part.to.y = -part.to.y;
            add_part(figure, body, &part, bones, error);
        }
    }
    return figure;
}
