#include "spring-water/garden.h"

#include "common/ramp.h"
#include "common/random.h"
#include "spring-water/paint.h"
#include "spring-water/shore.h"

enum { SPOKES = 72, RINGS = 14, STONES = 84, BUSHES = 24, CLUMPS = 6, TUFTS = 130, BLADES = 9 };

static const velo_vec3 lantern_flame = {-452, 340, 92};

/* The built-in shapes have y as their axis, and the garden has z up. */
static velo_mat4 upright(velo_vec3 size, float turn, velo_vec3 at)
{
    return velo_mat4_placement(velo_v3(size.x, size.z, size.y), velo_v3(FULL_TURN / 4, 0, turn),
                               at);
}

/* Rings round the pond, from the water's edge to beyond the picture. */
static void add_bank(velo_node *root, random_source *random, velo_error *error)
{
    velo_vec3 positions[RINGS * SPOKES];
    velo_color colors[RINGS * SPOKES];
    uint32_t indices[(RINGS - 1) * SPOKES * 6], *next = indices;
    for (int ring = 0; ring < RINGS; ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            const uint32_t i = ring * SPOKES + spoke, j = ring * SPOKES + (spoke + 1) % SPOKES;
            const float reach = 0.99f + 0.04f * ring + 0.009f * ring * ring;
            positions[i] = shore_place(FULL_TURN * (spoke + 0.5f * ring) / SPOKES, reach);
            positions[i].z = ring == 0 ? 0 : random_between(random, 10, 16 + 2.0f * ring);
            const velo_color moss = velo_color_mix(
                velo_color_hex(0x2c5a3c), velo_color_hex(0x4a7440), random_between(random, 0, 1));
            colors[i] = brighten(moss, 1 - 0.85f * ramp(1.1f, 2.5f, reach));
            const uint32_t quad[] = {i, i + SPOKES, j, j, i + SPOKES, j + SPOKES};
            for (int k = 0; k < 6 && ring + 1 < RINGS; k++)
                *next++ = quad[k];
        }
    }
    const velo_mesh_data data = {.vertex_count = (size_t)RINGS * SPOKES,
                                 .positions = positions,
                                 .colors = colors,
                                 .index_count = next - indices,
                                 .indices = indices};
    velo_mesh *bank = velo_mesh_create(&data, error);
    put(root, bank, flat_material(velo_color_hex(0xffffff)), velo_mat4_identity(), error);
    velo_mesh_release(bank);
}

/* A coarse ball, tumbled at random and then squashed, passes for a stone or a bush. */
static void add_lump(velo_node *root, velo_mesh *ball, velo_vec3 at, float size, velo_color color,
                     random_source *random, velo_error *error)
{
    const velo_vec3 axis = shore_place(random_between(random, 0, FULL_TURN), 1);
    const velo_mat4 tumble = velo_mat4_rotation(axis, random_between(random, 0, FULL_TURN));
    const velo_vec3 sides = {size * random_between(random, 1, 1.4f), size, 0.7f * size};
    const velo_mat4 place = upright(sides, random_between(random, 0, FULL_TURN), at);
    put(root, ball, flat_material(brighten(color, random_between(random, 0.6f, 1.2f))),
        velo_mat4_mul(place, tumble), error);
}

static void add_stones_and_bushes(velo_node *root, random_source *random, velo_error *error)
{
    velo_mesh *ball = velo_mesh_sphere(1, 8, error);
    for (int i = 0; i < STONES; i++) {
        const float angle = FULL_TURN * (i + random_between(random, 0, 0.7f)) / STONES;
        velo_vec3 at = shore_place(angle, random_between(random, 1, 1.04f));
        at.z = 7;
        const float size = random_between(random, 13, i % 5 == 0 ? 42 : 26);
        add_lump(root, ball, at, size, velo_color_hex(0x8a8f96), random, error);
    }
    for (int i = 0; i < BUSHES; i++) {
        const float angle = FULL_TURN / 2 * (i + random_between(random, 0, 1)) / BUSHES;
        const velo_vec3 at = shore_place(angle, random_between(random, 1.45f, 2.1f));
        const velo_color leaves = velo_color_hex(i % 4 == 1 ? 0x9c6890 : 0x34684c);
        for (int k = 0; k < CLUMPS; k++) {
            const velo_vec3 part =
                k == 0 ? velo_v3(0, 0, 56) : velo_v3(44 * cosf(1.3f * k), 36 * sinf(1.3f * k), 32);
            add_lump(root, ball, velo_vec3_add(at, part), random_between(random, 26, 42), leaves,
                     random, error);
        }
    }
    velo_mesh_release(ball);
}

/* A blade is one thin triangle. Those at the far side are tall, where they hide no water. */
static void add_reeds(velo_node *root, random_source *random, velo_error *error)
{
    velo_vec3 positions[TUFTS * BLADES * 3];
    velo_color colors[TUFTS * BLADES * 3];
    for (int tuft = 0, n = 0; tuft < TUFTS; tuft++) {
        const velo_vec3 foot =
            shore_place(random_between(random, 0, FULL_TURN), random_between(random, 1.07f, 1.45f));
        const float tallest = foot.y > 0 && tuft % 3 == 0 ? 135 : 58;
        for (int blade = 0; blade < BLADES; blade++, n += 3) {
            const float height = tallest * random_between(random, 0.6f, 1);
            const velo_vec3 lean = {random_between(random, -0.4f, 0.4f),
                                    random_between(random, 0, 0.5f), 1};
            positions[n] = velo_vec3_add(foot, velo_v3(20 * lean.x - 3, 0, 0));
            positions[n + 1] = velo_vec3_add(foot, velo_v3(20 * lean.x + 3, 0, 0));
            positions[n + 2] = velo_vec3_add(foot, velo_vec3_scale(lean, height));
            colors[n] = colors[n + 1] = velo_color_hex(0x2c5c38);
            colors[n + 2] = velo_color_hex(0xb4dc8c);
        }
    }
    const velo_mesh_data data = {
        .vertex_count = (size_t)TUFTS * BLADES * 3, .positions = positions, .colors = colors};
    velo_mesh *reeds = velo_mesh_create(&data, error);
    put(root, reeds, flat_material(velo_color_hex(0xffffff)), velo_mat4_identity(), error);
    velo_mesh_release(reeds);
}

static void add_lantern(velo_node *root, velo_error *error)
{
    static const struct {
        float radius, height, above_flame;
        bool pointed, lit;
    } parts[] = {{30, 16, -72, false, false}, {11, 50, -44, false, false},
                 {29, 8, -19, false, false},  {18, 30, 0, false, true},
                 {43, 24, 27, true, false},   {7, 16, 43, true, false}};
    velo_mesh *prism = velo_mesh_cylinder(1, 1, 6, error), *roof = velo_mesh_cone(1, 1, 6, error);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        velo_material stone = flat_material(velo_color_hex(0x8a8f96));
        if (parts[i].lit)
            stone.emission = velo_color_hex(0xffd080);
        const velo_vec3 size = {parts[i].radius, parts[i].radius, parts[i].height};
        const velo_vec3 at = velo_vec3_add(lantern_flame, velo_v3(0, 0, parts[i].above_flame));
        put(root, parts[i].pointed ? roof : prism, stone, upright(size, 0.3f, at), error);
    }
    velo_mesh_release(prism);
    velo_mesh_release(roof);

    velo_light flame = velo_light_defaults();
    flame.kind = VELO_LIGHT_POINT;
    flame.position = lantern_flame;
    flame.color = velo_color_hex(0xffa850);
    flame.falloff = VELO_FALLOFF_SQUARE;
    flame.intensity = 26000;
    velo_node_add_light(root, &flame, error);

    const velo_sprite light = halo(lantern_flame, 190, (velo_color){1, 0.42f, 0.1f, 0.26f});
    velo_node_set_sprites(add_glow(root, error), &light, 1, error);
}

void add_garden(velo_node *root, velo_error *error)
{
    random_source random = {5}; /* The garden is the same in every game. */
    add_bank(root, &random, error);
    add_stones_and_bushes(root, &random, error);
    add_reeds(root, &random, error);
    add_lantern(root, error);
}
