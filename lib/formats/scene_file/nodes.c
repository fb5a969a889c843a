/* The statements group, end and sprite, and what all shapes have in common. */
#include "formats/scene_file/scene_file.h"
#include "scene/mesh/subdivide.h"
#include "scene/nodes/sprites.h"
#include "scene/scene.h"

#include <stdio.h>
#include <velo/precompute.h>

#define NODE(name) .offset = offsetof(velo_node_values, name)

static const velo_key node_keys[] = {
    {"name", velo_read_text, NODE(name)},       {"scale", velo_read_factors, NODE(scale)},
    {"rotate", velo_read_angles, NODE(rotate)}, {"at", velo_read_vec3, NODE(at)},
    {"spin", velo_read_angles, NODE(spin)},     {0},
};

static const velo_key painted_keys[] = {
    {"material", velo_read_text, NODE(material)},
    {"color", velo_read_color, NODE(color)},
    {.more = node_keys},
};

const velo_key velo_shape_keys[] = {
    {"bake", velo_read_integer, NODE(bake)},
    {"subdivide", velo_read_integer, NODE(subdivide)},
    {.more = painted_keys},
};

const velo_key velo_line_keys[] = {
    {"width", velo_read_positive, NODE(width)},
    {.more = velo_shape_keys},
};

velo_node_values velo_node_values_defaults(void)
{
    return (velo_node_values){.scale = {1, 1, 1}};
}

/* Names the node, and places it on top of any transform that it has. */
static bool place(velo_scene_reader *reader, const velo_statement *statement,
                  const velo_node_values *values, velo_node *node)
{
    const velo_mover mover = {.node = node,
                              .place = statement->place,
                              .scale = values->scale,
                              .angles = values->rotate,
                              .at = values->at,
                              .spin = values->spin,
                              .inner = velo_node_transform(node)};
    const velo_mat4 placement = velo_mat4_placement(values->scale, values->rotate, values->at);
    velo_node_set_transform(node, velo_mat4_mul(placement, mover.inner));
    node->keyword = statement->keyword;
    node->line = (int)statement->place.line;
    return (!values->name || velo_node_set_name(node, values->name, reader->error)) &&
           velo_add_mover(&reader->movers, values->name, mover, reader->error);
}

/* ---- Groups. The key `detail` makes their children levels of detail. ---- */

typedef struct {
    float items[VELO_MAX_DETAILS];
    int count;
} distance_list;

static VELO_VALUE_READER(read_distances)
{
    (void)key;
    distance_list *distances = field;
    distances->count = velo_count_items(value);
    if (distances->count > VELO_MAX_DETAILS)
        return velo_fail(error, VELO_ERROR_LIMIT, "is past the limit of %d distances",
                         VELO_MAX_DETAILS);
    return velo_parse_numbers(value, distances->items, distances->count, error);
}

/* Checks that a finished group has children to suit its distances. With as many children as
 * distances, nothing is drawn beyond the last. */
static bool check_levels(const velo_node *group, velo_place place, velo_error *error)
{
    const size_t distances = group->detail_count;
    size_t levels = 0;
    for (const velo_node *child = group->first_child; distances > 0 && child; child = child->next)
        levels++;
    if (levels > distances + 1)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "this ends a group of %zu things, but its detail= chooses among only %zu; "
                         "add distances, or put the parts of each level in a group",
                         levels, distances + 1);
    if (levels < distances) {
        char message[160];
        snprintf(message, sizeof message,
                 "detail= has more distances (%zu) than the group has levels (%zu), so nothing "
                 "shows from %g on",
                 distances, levels, levels > 0 ? group->details[levels - 1] : 0);
        velo_warn_at(place, error, message);
    }
    return true;
}

typedef struct {
    velo_node_values node;
    distance_list detail;
} group_values;

static const velo_key group_keys[] = {
    {"detail", read_distances, .offset = offsetof(group_values, detail)},
    {.more = node_keys},
};

VELO_STATEMENT(velo_do_group)
{
    group_values values = {.node = velo_node_values_defaults()};
    if (!velo_read_keys(statement, group_keys, &values, reader->error))
        return false;
    if (reader->groups.count == VELO_MAX_GROUP_DEPTH)
        return velo_fail(reader->error, VELO_ERROR_LIMIT,
                         "groups are nested past the limit of %d; is an 'end' missing?",
                         VELO_MAX_GROUP_DEPTH);
    reader->group = velo_node_add_group(reader->group, reader->error);
    return reader->group && place(reader, statement, &values.node, reader->group) &&
           velo_node_set_details(reader->group, values.detail.items, (size_t)values.detail.count,
                                 reader->error) &&
           velo_array_push(&reader->groups, statement->place, reader->error);
}

VELO_STATEMENT(velo_do_end)
{
    if (!velo_read_keys(statement, NULL, NULL, reader->error))
        return false;
    if (reader->groups.count == 0)
        return velo_fail(reader->error, VELO_ERROR_INVALID, "this 'end' has no group to close");
    const velo_place start = reader->groups.items[--reader->groups.count];
    if (!check_levels(reader->group, start, reader->error))
        return false;
    reader->group = velo_node_parent(reader->group);
    return true;
}

bool velo_finish_groups(velo_scene_reader *reader)
{
    if (reader->groups.count == 0)
        return true;
    velo_error_set(reader->error, VELO_ERROR_INVALID,
                   "this group is never closed; add a line with 'end'");
    return velo_fail_at(reader->groups.items[reader->groups.count - 1], reader->error);
}

/* ---- Shapes ---- */

static bool count_triangles(velo_scene_reader *reader, const velo_node *top, int subdivide)
{
    for (const velo_node *node = top; node; node = velo_node_walk(node, top)) {
        size_t count = 0;
        if (node->mesh && !velo_subdivided_count(node->mesh, subdivide, &count, reader->error))
            return false;
        reader->triangles += count;
    }
    return reader->triangles <= VELO_MAX_SCENE_TRIANGLES ||
           velo_fail(reader->error, VELO_ERROR_LIMIT,
                     "the scene has more than the limit of %d triangles and lines; use fewer "
                     "copies or segments",
                     VELO_MAX_SCENE_TRIANGLES);
}

bool velo_apply_node_keys(velo_scene_reader *reader, const velo_statement *statement,
                          const velo_node_values *values, velo_node *top)
{
    velo_material named;
    if (values->material && !velo_find_material(reader, values->material, &named))
        return false;
    if (!count_triangles(reader, top, values->subdivide))
        return false;
    const bool recolor = velo_statement_has(statement, "color");
    for (velo_node *node = top; node; node = velo_node_walk(node, top)) {
        if (!velo_node_material(node))
            continue;
        velo_material material = values->material ? named : *velo_node_material(node);
        if (recolor)
            material.color = values->color;
        if (values->width > 0)
            material.line_width = values->width;
        if (!velo_node_set_material(node, &material, reader->error) ||
            !velo_refine_shape(&reader->refinements, node, values->subdivide, reader->error))
            return false;
    }
    return place(reader, statement, values, top) &&
           (values->bake == 0 || velo_node_set_bake(top, values->bake, reader->error));
}

bool velo_add_shape(velo_scene_reader *reader, const velo_statement *statement,
                    const velo_node_values *values, velo_mesh *mesh)
{
    velo_node *node = velo_node_add_shape(reader->group, mesh, NULL, reader->error);
    return node && velo_apply_node_keys(reader, statement, values, node);
}

/* ---- Sprites ---- */

typedef struct {
    velo_node_values node;
    velo_sprite sprite;
} sprite_values;

#define SPRITE(name) .offset = offsetof(sprite_values, sprite.name)

static const velo_key sprite_keys[] = {
    {"size", velo_read_positive, SPRITE(size)},
    {"streak", velo_read_vec3, SPRITE(streak)},
    {"fade", velo_read_number, SPRITE(fade)},
    {"cell", velo_read_vec2, SPRITE(cell)},
    {.more = painted_keys},
};

VELO_STATEMENT(velo_do_sprite)
{
    sprite_values values = {velo_node_values_defaults(), {.size = 1, .color = {1, 1, 1, 1}}};
    if (!velo_read_keys(statement, sprite_keys, &values, reader->error) ||
        !velo_check_sprite(&values.sprite, reader->error))
        return false;
    velo_node *node = velo_node_add_sprites(reader->group, NULL, reader->error);
    return node && velo_node_set_sprites(node, &values.sprite, 1, reader->error) &&
           velo_apply_node_keys(reader, statement, &values.node, node);
}
