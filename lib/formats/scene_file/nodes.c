/* The statements group, end, sprite, model and figure, and what all shapes have in common. */
#include "formats/model.h"
#include "formats/scene_file/scene_file.h"
#include "math/bounds.h"
#include "scene/mesh.h"
#include "scene/scene.h"
#include "scene/sprites.h"
#include "scene/subdivide.h"

#include <stdio.h>
#include <velo/limits.h>
#include <velo/precompute.h>
#include <velo/skeleton.h>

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

/* ---- Groups ---- */

typedef struct {
    velo_node_values node;
    velo_distances detail;
} group_values;

static const velo_key group_keys[] = {
    {"detail", velo_read_distances, .offset = offsetof(group_values, detail)},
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
    if (!velo_check_levels(reader->group, start, reader->error))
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

/* Applies the common keys to a shape, or to a model and each of its parts. */
static bool dress(velo_scene_reader *reader, const velo_statement *statement,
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
    return node && dress(reader, statement, values, node);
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
           dress(reader, statement, &values.node, node);
}

/* ---- Models ---- */

typedef struct {
    velo_figure_values figure;
    const char *file;
    float fit;
    velo_staging staging;
} model_values;

static const velo_key model_keys[] = {
    {"file", velo_read_text, offsetof(model_values, file), .required = true},
    {"fit", velo_read_positive, .offset = offsetof(model_values, fit)},
    {"camera", velo_read_text, .offset = offsetof(model_values, staging.camera_name)},
    {"lights", velo_read_yes_no, .offset = offsetof(model_values, staging.lights)},
    {.more = velo_figure_keys},
};

static velo_node *storeroom(velo_scene_reader *reader)
{
    if (!reader->storeroom)
        reader->storeroom = velo_scene_create(reader->error);
    return velo_scene_root(reader->storeroom);
}

static bool find_prototype(velo_scene_reader *reader, const char *path, velo_staging staging,
                           velo_prototype *prototype)
{
    velo_error *error = reader->error;
    velo_path file;
    velo_path_canonical(path, &file);
    char name[sizeof file + 256];
    snprintf(name, sizeof name, "%s\n%d%.250s", file.text, staging.lights,
             staging.camera_name ? staging.camera_name : "");
    size_t number;
    if (velo_names_find(&reader->model_names, name, &number)) {
        *prototype = reader->models.items[number];
        return true;
    }
    velo_node *node = velo_model_read(storeroom(reader), path, &reader->textures, &staging, error);
    if (!node)
        return false;
    *prototype = (velo_prototype){node, velo_node_bounds(node), staging};
    return velo_array_push(&reader->models, *prototype, error) &&
           velo_names_add(&reader->model_names, name, error);
}

/* Centres a box on the origin, and makes its longest side `size`. */
static velo_mat4 fitting(velo_box box, float size)
{
    const velo_vec3 sides = velo_box_size(box);
    const float longest = fmaxf(sides.x, fmaxf(sides.y, sides.z));
    const float factor = longest > 0 ? size / longest : 1;
    const velo_vec3 center = velo_box_center(box);
    return velo_mat4_mul(velo_mat4_scaling(velo_v3(factor, factor, factor)),
                         velo_mat4_translation(velo_vec3_scale(center, -1)));
}

/* The model must be in its final place. */
static bool stage(velo_scene_reader *reader, const velo_node *model, const velo_staging *staging)
{
    if (staging->has_camera)
        velo_use_model_camera(reader, model, staging->camera);
    return velo_count_lights(reader, staging->light_count);
}

VELO_STATEMENT(velo_do_model)
{
    model_values values = {.figure = velo_figure_values_defaults()};
    velo_path path;
    velo_prototype prototype;
    if (!velo_read_keys(statement, model_keys, &values, reader->error) ||
        !velo_find_file(statement->place, values.file, &path, reader->error) ||
        !find_prototype(reader, path.text, values.staging, &prototype))
        return false;
    velo_node *node = velo_node_add_copy(reader->group, prototype.node, reader->error);
    if (!node || !velo_start_playback(node, statement, values.figure.playback, reader->error))
        return false;
    if (values.fit > 0)
        velo_node_set_transform(
            node, velo_mat4_mul(fitting(prototype.bounds, values.fit), velo_node_transform(node)));
    return dress(reader, statement, &values.figure.node, node) &&
           stage(reader, node, &prototype.staging);
}

bool velo_add_bare_model(velo_scene_reader *reader, const char *path,
                         const velo_load_options *options)
{
    velo_staging staging = {.camera_name = options->file_camera, .lights = options->file_lights};
    const velo_node *model =
        velo_model_read(reader->group, path, &reader->textures, &staging, reader->error);
    /* The file's lamps were placed for a renderer in which light bounces into the shade. */
    velo_settings *settings = velo_scene_settings(reader->scene);
    if (staging.light_count > 0 && settings->auto_light)
        settings->ambient = (velo_color){0.1f, 0.1f, 0.1f, 1};
    return model && stage(reader, model, &staging);
}

/* ---- The built-in figure ---- */

/* A colour or a texture is meant for the suit, and not for the face. */
static bool keep_own_colors(velo_node *trim, velo_error *error)
{
    velo_material material = *velo_node_material(trim);
    material.color = (velo_color){1, 1, 1, material.color.a};
    material.texture = NULL;
    return velo_node_set_material(trim, &material, error);
}

VELO_STATEMENT(velo_do_figure)
{
    velo_figure_values values = velo_figure_values_defaults();
    if (!velo_read_keys(statement, velo_figure_keys, &values, reader->error))
        return false;
    if (!reader->figure)
        reader->figure = velo_node_add_figure(storeroom(reader), reader->error);
    velo_node *node = velo_node_add_copy(reader->group, reader->figure, reader->error);
    velo_node *trim = velo_node_find(node, "trim");
    return node && velo_start_playback(node, statement, values.playback, reader->error) &&
           dress(reader, statement, &values.node, node) && keep_own_colors(trim, reader->error);
}
