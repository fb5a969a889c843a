/* The statements that add a built-in shape. */
#include "formats/scene_file/scene_file.h"

#include <stdio.h>
#include <string.h>

/* ---- Shapes that are given by their vertices ---- */

typedef struct {
    velo_node_values node;
    velo_vec3 vertices[4];
    velo_vec2 uvs[4];
    velo_color colors[3];
} vertex_values;

static VELO_VALUE_READER(read_three_uvs)
{
    (void)key;
    float n[6];
    if (!velo_parse_numbers(value, n, 6, error))
        return false;
    for (size_t i = 0; i < 3; i++)
        ((velo_vec2 *)field)[i] = velo_v2(n[2 * i], n[2 * i + 1]);
    return true;
}

static VELO_VALUE_READER(read_three_colors)
{
    (void)key;
    return velo_parse_hex_colors(value, field, 3, error);
}

#define VERTEX(i) velo_read_vec3, offsetof(vertex_values, vertices[i]), .required = true

static const velo_key line_keys[] = {{"a", VERTEX(0)}, {"b", VERTEX(1)}, {.more = velo_line_keys}};

static const velo_key triangle_keys[] = {
    {"a", VERTEX(0)},
    {"b", VERTEX(1)},
    {"c", VERTEX(2)},
    {"uv", read_three_uvs, .offset = offsetof(vertex_values, uvs)},
    {"colors", read_three_colors, .offset = offsetof(vertex_values, colors)},
    {.more = velo_shape_keys},
};

static const velo_key quad_keys[] = {
    {"a", VERTEX(0)}, {"b", VERTEX(1)},          {"c", VERTEX(2)},
    {"d", VERTEX(3)}, {.more = velo_shape_keys},
};

/* `data` lacks only what the keys give. */
static bool add_vertices(velo_scene_reader *reader, const velo_statement *statement,
                         const velo_key *keys, vertex_values values, velo_mesh_data data)
{
    values.node = velo_node_values_defaults();
    if (!velo_read_keys(statement, keys, &values, reader->error))
        return false;
    data.positions = values.vertices;
    data.uvs = values.uvs;
    data.colors = velo_statement_has(statement, "colors") ? values.colors : NULL;
    velo_mesh *mesh = velo_mesh_create(&data, reader->error);
    const bool done = velo_add_shape(reader, statement, &values.node, mesh);
    velo_mesh_release(mesh);
    return done;
}

VELO_STATEMENT(velo_do_line)
{
    const velo_mesh_data data = {.primitive = VELO_PRIMITIVE_LINES, .vertex_count = 2};
    return add_vertices(reader, statement, line_keys, (vertex_values){0}, data);
}

VELO_STATEMENT(velo_do_triangle)
{
    const vertex_values values = {.uvs = {{0, 0}, {1, 0}, {0, 1}}};
    const velo_mesh_data data = {.vertex_count = 3};
    return add_vertices(reader, statement, triangle_keys, values, data);
}

VELO_STATEMENT(velo_do_quad)
{
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const vertex_values values = {.uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const velo_mesh_data data = {.vertex_count = 4, .index_count = 6, .indices = indices};
    return add_vertices(reader, statement, quad_keys, values, data);
}

/* ---- Shapes that are given by their measures ---- */

typedef struct {
    velo_node_values node;
    velo_vec3 size; /* a shape that has fewer than three measures uses the first */
    int steps;
} measures;

/* A shape's size may be written as 2x3, like an image's. */
static void put_commas_for_times(char *value)
{
    for (char *times = value; (times = strpbrk(times, "xX")) != NULL;)
        *times = ',';
}

static VELO_VALUE_READER(read_box_size)
{
    put_commas_for_times(value);
    return velo_read_factors(value, key, field, error);
}

/* "w,d", or one number for a square. */
static VELO_VALUE_READER(read_sides)
{
    velo_vec3 *size = field;
    put_commas_for_times(value);
    if (!strchr(value, ','))
        return velo_read_factors(value, key, size, error);
    velo_vec2 sides;
    if (!velo_read_vec2(value, key, &sides, error))
        return false;
    *size = velo_v3(sides.x, sides.y, 0);
    return true;
}

enum { SEGMENTS = 48, CELLS = 10 };

#define MEASURE(name) .offset = offsetof(measures, name)

static const velo_key plane_keys[] = {{"size", read_sides, MEASURE(size)},
                                      {.more = velo_shape_keys}};

static const velo_key box_keys[] = {{"size", read_box_size, MEASURE(size)},
                                    {.more = velo_shape_keys}};

static const velo_key round_keys[] = {{"radius", velo_read_positive, MEASURE(size.x)},
                                      {"segments", velo_read_integer, MEASURE(steps)},
                                      {.more = velo_shape_keys}};

static const velo_key tall_keys[] = {{"height", velo_read_positive, MEASURE(size.y)},
                                     {.more = round_keys}};

static const velo_key torus_keys[] = {{"tube", velo_read_positive, MEASURE(size.y)},
                                      {.more = round_keys}};

static const velo_key grid_keys[] = {{"size", velo_read_positive, MEASURE(size.x)},
                                     {"cells", velo_read_integer, MEASURE(steps)},
                                     {.more = velo_line_keys}};

static const velo_key axes_keys[] = {{"length", velo_read_positive, MEASURE(size.x)},
                                     {.more = velo_line_keys}};

typedef enum { PLANE, BOX, SPHERE, CYLINDER, CONE, TORUS, GRID, AXES } shape_kind;

static const struct {
    const char *keyword;
    const velo_key *keys;
    velo_vec3 size; /* this and `steps` are the defaults */
    int steps;
} shapes[] = {
    [PLANE] = {"plane", plane_keys, {1, 1, 0}, 0},
    [BOX] = {"box", box_keys, {1, 1, 1}, 0},
    [SPHERE] = {"sphere", round_keys, {0.5f, 1, 0}, SEGMENTS},
    [CYLINDER] = {"cylinder", tall_keys, {0.5f, 1, 0}, SEGMENTS},
    [CONE] = {"cone", tall_keys, {0.5f, 1, 0}, SEGMENTS},
    [TORUS] = {"torus", torus_keys, {1, 0.25f, 0}, SEGMENTS},
    [GRID] = {"grid", grid_keys, {10, 0, 0}, CELLS},
    [AXES] = {"axes", axes_keys, {1, 0, 0}, 0},
};

static velo_mesh *make_mesh(shape_kind kind, velo_vec3 size, int steps, velo_error *error)
{
    switch (kind) {
    case PLANE:
        return velo_mesh_plane(size.x, size.y, error);
    case BOX:
        return velo_mesh_box(size, error);
    case SPHERE:
        return velo_mesh_sphere(size.x, steps, error);
    case CYLINDER:
        return velo_mesh_cylinder(size.x, size.y, steps, error);
    case CONE:
        return velo_mesh_cone(size.x, size.y, steps, error);
    case TORUS:
        return velo_mesh_torus(size.x, size.y, steps, error);
    case GRID:
        return velo_mesh_grid(size.x, steps, error);
    case AXES:
        return velo_mesh_axes(size.x, error);
    }
    return NULL;
}

/* Shapes of one kind and the same measures share a mesh, which belongs to the reader. */
static velo_mesh *shared_mesh(velo_scene_reader *reader, shape_kind kind, velo_vec3 size, int steps)
{
    char name[128];
    snprintf(name, sizeof name, "%d %a %a %a %d", (int)kind, size.x, size.y, size.z, steps);
    size_t number;
    if (velo_names_find(&reader->mesh_names, name, &number))
        return reader->meshes.items[number];
    velo_mesh *mesh = make_mesh(kind, size, steps, reader->error);
    if (!mesh || !velo_array_push(&reader->meshes, mesh, reader->error)) {
        velo_mesh_release(mesh);
        return NULL;
    }
    return velo_names_add(&reader->mesh_names, name, reader->error) ? mesh : NULL;
}

VELO_STATEMENT(velo_do_shape)
{
    shape_kind kind = 0;
    while (kind + 1 < VELO_COUNT(shapes) && strcmp(shapes[kind].keyword, statement->keyword) != 0)
        kind++;
    measures values = {velo_node_values_defaults(), shapes[kind].size, shapes[kind].steps};
    return velo_read_keys(statement, shapes[kind].keys, &values, reader->error) &&
           velo_add_shape(reader, statement, &values.node,
                          shared_mesh(reader, kind, values.size, values.steps));
}
