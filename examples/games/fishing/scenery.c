#include "fishing/scenery.h"

#include "common/ramp.h"

enum { SHORE_STEPS = 56 };

/* The place at a share `round` of the way round the pond, where `out` is 0 in its middle and 1 on
 * the shore. The shore is a superellipse, which is square enough to hold the grid. */
static velo_vec3 pond_place(float round, float out, float height)
{
    const float c = cosf(TURN * round), s = sinf(TURN * round);
    const float wobble = 1 + 0.015f * sinf(7 * TURN * round) + 0.012f * sinf(11 * TURN * round + 1);
    const float radius = out * wobble / powf(powf(fabsf(c), 5) + powf(fabsf(s), 5), 0.2f);
    return velo_v3(POND_COLUMNS * (0.5f + 0.56f * radius * c),
                   POND_ROWS * (0.5f + 0.6f * radius * s), height);
}

static float mottle(velo_vec3 p)
{
    return 0.5f + 0.25f * (sinf(0.7f * p.x + 2 * sinf(0.5f * p.y)) + sinf(0.9f * p.y - 0.4f * p.x));
}

/* No surface is drawn for the water. It shows in the bed's colour, which deepens with it. */
static const uint32_t deep_color = 0x1889a6, shallow_color = 0xa6e2c4;
static const float floor_level = -1.5f, caustics_span = 11;

static velo_vertex slope_vertex(float u, float v, const void *data)
{
    (void)data;
    const float out = 1 - 0.2f * v, shallow = ramp(1, 0, v);
    const velo_vec3 p = pond_place(u, out, floor_level + (WATER_LEVEL - floor_level) * shallow);
    return (velo_vertex){.position = p,
                         .uv = {p.x / caustics_span, p.y / caustics_span},
                         .color = velo_color_mix(velo_color_hex(deep_color),
                                                 velo_color_hex(shallow_color), shallow * shallow)};
}

/* The floor fills half the picture, and pixels cost least on a few large, plain triangles. So it is
 * a shape apart from the slope round it. */
static velo_node *add_bed(velo_node *root, velo_error *error)
{
    velo_node *bed = velo_node_add_group(root, error);
    velo_material sand = velo_material_defaults();
    sand.filter = VELO_FILTER_BILINEAR;
    add_surface(bed, slope_vertex, NULL, SHORE_STEPS, 4, &sand, error);

    sand.color = velo_color_hex(deep_color);
    sand.shading = VELO_SHADING_FLAT;
    sand.uv_scale = velo_v2(POND_COLUMNS / caustics_span, POND_ROWS / caustics_span);
    velo_mesh *plane = velo_mesh_plane(POND_COLUMNS, POND_ROWS, error);
    velo_node_set_transform(
        velo_node_add_shape(bed, plane, &sand, error),
        velo_mat4_placement(velo_v3(1, 1, 1), velo_v3(TURN / 4, 0, 0),
                            velo_v3(POND_COLUMNS / 2.0f, POND_ROWS / 2.0f, floor_level)));
    velo_mesh_release(plane);
    return bed;
}

static velo_vertex bank_vertex(float u, float v, const void *data)
{
    (void)data;
    const float out = 1 + 0.55f * powf(1 - v, 2.2f);
    const velo_vec3 p = pond_place(u, out, WATER_LEVEL + 0.3f * ramp(1, 1.1f, out));
    const velo_color grass =
        velo_color_mix(velo_color_hex(0x4c8a3c), velo_color_hex(0x7fae4a), mottle(p));
    return (velo_vertex){
        .position = p,
        .color = velo_color_mix(velo_color_hex(0xe2d2a0), grass, ramp(1.03f, 1.1f, out))};
}

/* A plain spindle from a place, in a level direction, and rising by so much. */
static spindle lying(spindle_outline outline, velo_vec3 from, float angle, float length, float rise)
{
    const velo_vec3 way = {length * cosf(angle), length * sinf(angle), rise};
    return (spindle){.outline = outline, .from = from, .to = velo_vec3_add(from, way)};
}

static void add_thing(velo_node *root, spindle s, float width, float height, uint32_t color,
                      velo_error *error)
{
    velo_material matt = velo_material_defaults();
    matt.cull_back = true;
    s.width = width;
    s.height = height;
    s.color = color;
    add_spindle(root, &s, &matt, error);
}

static void add_stone(velo_node *root, velo_vec3 at, random_source *random, velo_error *error)
{
    static const uint32_t greys[] = {0x9a9a94, 0xb4aea0, 0x80868a};
    const float size = random_between(random, 0.31f, 0.75f),
                angle = random_between(random, 0, TURN);
    add_thing(root, lying(OVAL, at, angle, 2.6f * size, 0), size, 0.7f * size,
              greys[random_below(random, 3)], error);
}

static void add_reeds(velo_node *root, velo_vec3 at, random_source *random, velo_error *error)
{
    for (int i = 0; i < 7; i++) {
        const float lean = random_between(random, 0.4f, 1.1f),
                    tall = random_between(random, 1.3f, 2.3f);
        spindle blade = lying(SPIKE, at, i * 2.4f, lean, tall);
        add_thing(root, blade, 0.09f, 0.05f, i % 2 ? 0x9cc850 : 0x5f9e3c, error);
        blade.from = velo_vec3_mix(blade.from, blade.to, 0.75f);
        blade.outline = OVAL;
        if (i % 3 == 0)
            add_thing(root, blade, 0.1f, 0.1f, 0x7a4a28, error);
    }
}

static void add_lilies(velo_node *root, velo_vec3 at, random_source *random, velo_error *error)
{
    for (int i = 0; i < 3; i++) {
        const float size = random_between(random, 0.4f, 0.7f),
                    angle = random_between(random, 0, 0.6f);
        add_thing(root, lying(OVAL, at, 2.1f * i + angle, 2 * size, 0.02f * i), size, 0.03f,
                  i == 1 ? 0x7cc05a : 0x58a84c, error);
    }
    at.z += 0.08f;
    for (int i = 0; i < 12; i++)
        add_thing(root, lying(OVAL, at, 2.4f * i, 0.55f - 0.025f * i, 0.1f + 0.025f * i), 0.11f,
                  0.04f, i < 7 ? 0xff9cc4 : 0xffe4ee, error);
}

static void add_jetty(velo_node *root, velo_error *error)
{
    velo_mesh *plank = velo_mesh_box(velo_v3(3.6f, 0.5f, 0.14f), error);
    velo_material wood = velo_material_defaults();
    for (int i = 0; i < 7; i++) {
        wood.color = velo_color_hex(i % 2 ? 0xa87848 : 0xb98a56);
        velo_node_set_transform(
            velo_node_add_shape(root, plank, &wood, error),
            velo_mat4_translation(velo_vec3_add(GUN_PLACE, velo_v3(0, 0.7f - 0.56f * i, -0.55f))));
    }
    velo_mesh_release(plank);
}

velo_node *add_scenery(velo_node *root, velo_error *error)
{
    static const float lilies[] = {0.03f, 0.12f, 0.21f, 0.37f, 0.47f, 0.61f, 0.88f};
    random_source random = {5};
    for (size_t i = 0; i < sizeof lilies / sizeof *lilies; i++)
        add_lilies(root, pond_place(lilies[i], 0.91f, WATER_LEVEL), &random, error);
    for (int i = 0; i < 72; i++) {
        const float round = (i + random_between(&random, 0, 1)) / 72;
        const velo_vec3 at =
            pond_place(round, random_between(&random, 1.02f, 1.09f), WATER_LEVEL + 0.15f);
        if (fabsf(round - 0.75f) > 0.035f) /* The jetty is there. */
            (i % 4 == 0 ? add_reeds : add_stone)(root, at, &random, error);
    }
    add_jetty(root, error);
    add_surface(root, bank_vertex, NULL, SHORE_STEPS, 4, NULL, error);
    return add_bed(root, error);
}
