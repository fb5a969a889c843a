#include "spring-water/flowers.h"

#include "common/ramp.h"
#include "spring-water/paint.h"

enum { LEAF_STEPS = 16, PETALS_TO_A_WHORL = 7, WHORLS = 3 };

/* A fan that stops short of a whole turn, which leaves the notch. */
static velo_mesh *leaf_mesh(velo_error *error)
{
    velo_vec3 positions[LEAF_STEPS + 2] = {{0, 0, 0}};
    velo_color colors[LEAF_STEPS + 2] = {velo_color_hex(0x2a6840)};
    uint32_t indices[LEAF_STEPS * 3], *next = indices;
    for (uint32_t i = 1; i <= LEAF_STEPS + 1; i++) {
        const float angle = 0.94f * FULL_TURN * i / LEAF_STEPS;
        positions[i] = velo_v3(cosf(angle), sinf(angle), i % 2 ? 0.04f : 0.07f);
        colors[i] = velo_color_hex(0x62ac5c);
        for (uint32_t k = 0; k < 3 && i <= LEAF_STEPS; k++)
            *next++ = k == 0 ? 0 : i + k - 1;
    }
    const velo_mesh_data data = {.vertex_count = LEAF_STEPS + 2,
                                 .positions = positions,
                                 .colors = colors,
                                 .index_count = next - indices,
                                 .indices = indices};
    return velo_mesh_create(&data, error);
}

/* A little boat along x, whose tip curls up. */
static velo_mesh *petal_mesh(velo_error *error)
{
    const velo_vec3 positions[] = {{0, 0, 0},
                                   {0.55f, -0.24f, -0.08f},
                                   {0.6f, 0, -0.2f},
                                   {0.55f, 0.24f, -0.08f},
                                   {1, 0, 0.04f}};
    const velo_color edge = velo_color_hex(0xffc4dc);
    const velo_color colors[] = {velo_color_hex(0xffe890), edge, velo_color_hex(0xf890b8), edge,
                                 velo_color_hex(0xff5c9c)};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 1, 4, 2, 2, 4, 3};
    const velo_mesh_data data = {.vertex_count = 5,
                                 .positions = positions,
                                 .colors = colors,
                                 .index_count = 12,
                                 .indices = indices};
    return velo_mesh_create(&data, error);
}

velo_node *add_flowers(velo_node *root, velo_error *error)
{
    velo_mesh *leaf = leaf_mesh(error), *petal = petal_mesh(error);
    const velo_material plain = flat_material(velo_color_hex(0xffffff));
    velo_node *flowers = velo_node_add_group(root, error);
    for (int i = 0; i < LOTUS_COUNT; i++) {
        velo_node *plant = velo_node_add_group(flowers, error);
        velo_node *bloom = velo_node_add_group(plant, error);
        for (int k = 0; k < WHORLS * PETALS_TO_A_WHORL; k++)
            velo_node_add_shape(bloom, petal, NULL, error);
        put(plant, leaf, plain, velo_mat4_scaling(velo_v3(36, 36, 36)), error);
        put(plant, leaf, plain,
            velo_mat4_placement(velo_v3(20, 20, 20), velo_v3(0, 0, 2), velo_v3(-56, 14, 0)), error);
    }
    velo_mesh_release(leaf);
    velo_mesh_release(petal);
    return flowers;
}

/* The outer whorl opens furthest, and the flower lights up as it does. */
static void pose_bloom(velo_node *bloom, float open, velo_error *error)
{
    velo_material glow = flat_material(brighten(velo_color_hex(0xffffff), 0.25f + 0.75f * open));
    glow.shading = VELO_SHADING_UNLIT;
    velo_node_set_material(bloom, &glow, error);

    velo_node *petal = velo_node_first_child(bloom);
    for (int whorl = 0; whorl < WHORLS; whorl++) {
        const float size = 24 + open * (9 - 6.0f * whorl),
                    lift = 1.5f - open * (1.1f - 0.38f * whorl);
        for (int k = 0; k < PETALS_TO_A_WHORL; k++, petal = velo_node_next_sibling(petal)) {
            const velo_vec3 angles = {0, -lift, FULL_TURN * (k + 0.5f * whorl) / PETALS_TO_A_WHORL};
            velo_node_set_transform(
                petal, velo_mat4_placement(velo_v3(size, size, size), angles, velo_v3(0, 0, 5)));
        }
    }
}

void pose_flowers(velo_node *flowers, const pond *p, velo_error *error)
{
    velo_node *plant = velo_node_first_child(flowers);
    for (int i = 0; i < LOTUS_COUNT; i++, plant = velo_node_next_sibling(plant)) {
        velo_vec3 at = p->lotuses[i].position;
        const int point = water_point_at(at);
        const velo_vec3 normal = velo_vec3_unit(water_normal(&p->surface, point));
        at.z = 7 + 0.5f * p->surface.height[point];
        const velo_mat4 rocked = velo_mat4_placement(
            velo_v3(1, 1, 1), velo_v3(-0.4f * normal.y, 0.4f * normal.x, 0), at);
        velo_node_set_transform(
            plant, velo_mat4_mul(rocked, velo_mat4_rotation(velo_v3(0, 0, 1), 2.4f * i)));
        pose_bloom(velo_node_first_child(plant), ramp(0, 0.8f, p->lotuses[i].open), error);
    }
}
