#include "walk/scenery.h"

#include "walk/masonry.h"
#include "walk/palette.h"
#include "walk/rules.h"

enum { LIMESTONE = 0xf6ead2 };

velo_mat4 stand_at(velo_vec3 place, velo_vec3 facing, float scale)
{
    /* The columns are where the shape's x, y and z go. */
    const velo_vec3 f = velo_vec3_scale(facing, scale);
    return (velo_mat4){
        {{-f.y, 0, f.x, place.x}, {f.x, 0, f.y, place.y}, {0, scale, 0, place.z}, {0, 0, 0, 1}}};
}

static velo_material matt(velo_color color, velo_texture *texture)
{
    velo_material material = velo_material_defaults();
    material.color = color;
    material.texture = texture;
    material.cull_back = true;
    return material;
}

/* Hands a new mesh over to a new node. */
static velo_node *add_mesh(velo_node *parent, velo_mesh *mesh, velo_material material, velo_vec3 at,
                           velo_error *error)
{
    velo_node *node = velo_node_add_shape(parent, mesh, &material, error);
    velo_node_set_transform(node, velo_mat4_translation(at));
    velo_mesh_release(mesh);
    return node;
}

/* A group in whose space y is up, and z is the way it faces. */
static velo_node *add_stand(velo_node *parent, velo_vec3 place, tile facing, velo_error *error)
{
    velo_node *group = velo_node_add_group(parent, error);
    velo_node_set_transform(group, stand_at(place, step_direction(facing), 1));
    return group;
}

velo_node *add_tetrahedron(velo_node *parent, int index, velo_error *error)
{
    const float e = TETRAHEDRON_EDGE;
    const velo_vec3 corners[] = {{0, 0, 0}, {e, 0, 0}, {0, e, 0}, {0, 0, e}};
    static const uint32_t faces[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    const velo_mesh_data data = {
        .vertex_count = 4, .positions = corners, .index_count = 12, .indices = faces};
    const velo_color color = gem_color(index);
    velo_material material = matt(color, NULL);
    material.emission = (velo_color){0.15f * color.r, 0.15f * color.g, 0.15f * color.b, 1};
    material.specular = 0.5f;
    return add_mesh(parent, velo_mesh_create(&data, error), material, velo_v3(0, 0, 0), error);
}

/* Two posts and a beam, round an opening. */
static void add_frame(velo_node *stand, velo_vec2 opening, float thickness, velo_material material,
                      velo_error *error)
{
    const float t = thickness;
    for (int side = -1; side <= 1; side += 2)
        add_mesh(stand, velo_mesh_box(velo_v3(t, opening.y, t), error), material,
                 velo_v3(side * (opening.x + t) / 2, opening.y / 2, 0), error);
    add_mesh(stand, velo_mesh_box(velo_v3(opening.x + 3 * t, t, 1.3f * t), error), material,
             velo_v3(0, opening.y + t / 2, 0), error);
}

static void add_gate(velo_node *parent, velo_error *error)
{
    velo_node *stand =
        add_stand(parent, tile_center((tile){GATE_COLUMN, GATE_ROW}, 0), compass[0], error);
    velo_node *front = velo_node_add_group(stand, error);
    velo_node_set_transform(front, velo_mat4_translation(velo_v3(0, 0, TILE_SIZE / 2 - 0.29f)));
    add_frame(front, velo_v2(TILE_SIZE - 0.02f, 3), 0.6f, matt(velo_color_hex(LIMESTONE), NULL),
              error);
    add_mesh(front, velo_mesh_sphere(0.35f, 24, error), matt(velo_color_hex(GOLD), NULL),
             velo_v3(0, 3.9f, 0), error);
}

/* The library does the reflecting: any flat shape can be a mirror. */
static void add_mirror(velo_node *parent, const maze *plan, velo_error *error)
{
    const velo_vec3 to_wall =
        velo_vec3_scale(step_direction(plan->mirror_facing), -0.495f * TILE_SIZE);
    velo_node *stand = add_stand(parent, velo_vec3_add(tile_center(plan->mirror, 0), to_wall),
                                 plan->mirror_facing, error);
    const float half = 0.82f, height = 2;
    const velo_vec3 corners[] = {
        {-half, 0, 0}, {half, 0, 0}, {half, height, 0}, {-half, height, 0}};
    static const uint32_t faces[] = {0, 1, 2, 0, 2, 3};
    const velo_mesh_data data = {
        .vertex_count = 4, .positions = corners, .index_count = 6, .indices = faces};
    velo_material glass = matt(velo_color_hex(GLASS), NULL),
                  gilt = matt(velo_color_hex(GOLD), NULL);
    glass.mirror = 0.96f;
    gilt.specular = 0.6f;
    add_mesh(stand, velo_mesh_create(&data, error), glass, velo_v3(0, 0, 0), error);
    add_frame(stand, velo_v2(2 * half - 0.04f, height - 0.02f), 0.1f, gilt, error);
}

/* Landmarks, which show over the walls. */
static void add_towers(velo_node *parent, velo_texture *bricks, velo_error *error)
{
    for (int i = 0; i < 4; i++) {
        const tile corner = {i % 2 * GATE_COLUMN, i / 2 * (ROWS - 1)};
        velo_node *stand = add_stand(parent, tile_center(corner, 0), compass[0], error);
        velo_material stone = matt(wall_color(corner), bricks);
        stone.uv_scale = velo_v2(3, 3.5f);
        add_mesh(stand, velo_mesh_cylinder(0.98f, 7, 20, error), stone, velo_v3(0, 3.5f, 0), error);
        add_mesh(stand, velo_mesh_cone(1.35f, 2.6f, 20, error),
                 matt(velo_color_hex(0xb8503c), NULL), velo_v3(0, 8.3f, 0), error);
    }
}

static void add_cypresses(velo_node *parent, const maze *plan, velo_texture *leaves,
                          velo_error *error)
{
    for (tile place = {0, 0}; place.row < ROWS; place.row += 2)
        for (place.column = 0; place.column < COLUMNS; place.column += 2)
            if (plan->kinds[place.row][place.column] == TILE_HEDGE)
                add_mesh(add_stand(parent, tile_center(place, HEDGE_HEIGHT), compass[0], error),
                         velo_mesh_cone(0.75f, 3.6f, 12, error),
                         matt(velo_color_hex(0xffffff), leaves), velo_v3(0, 1.8f, 0), error);
}

velo_node *add_scenery(velo_node *parent, const maze *plan, velo_texture *const *textures,
                       velo_error *error)
{
    velo_node *group = velo_node_add_group(parent, error);
    for (tile_kind kind = TILE_WALL; kind <= TILE_GALLERY; kind++)
        add_mesh(group, make_tiles(plan, kind, error),
                 matt(velo_color_hex(0xffffff), textures[kind]), velo_v3(0, 0, 0), error);
    for (int i = 0; i < TETRAHEDRA; i++)
        velo_node_set_transform(add_tetrahedron(group, GEMS - 1 - i, error),
                                velo_mat4_translation(tetrahedron_places[i]));
    add_gate(group, error);
    add_mirror(group, plan, error);
    add_towers(group, textures[TILE_WALL], error);
    add_cypresses(group, plan, textures[TILE_HEDGE], error);
    return group;
}
