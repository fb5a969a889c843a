/* The statements that add a built-in shape. */
#include "formats/scene_file/scene_file.h"

#include <stdio.h>
#include <string.h>

/* ---- Shapes that are given by their corners ---- */

typedef struct {
    velo_node_values node;
    velo_vec3 corners[4];
    velo_vec2 uvs[4];
    velo_color colors[3];
} corner_values;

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

#define CORNER(i) velo_read_vec3, offsetof(corner_values, corners[i]), .required = true

static const velo_key line_keys[] = {{"a", CORNER(0)}, {"b", CORNER(1)}, {.more = velo_line_keys}};

static const velo_key triangle_keys[] = {
    {"a", CORNER(0)},
    {"b", CORNER(1)},
    {"c", CORNER(2)},
    {"uv", read_three_uvs, .offset = offsetof(corner_values, uvs)},
    {"colors", read_three_colors, .offset = offsetof(corner_values, colors)},
    {.more = velo_shape_keys},
};

static const velo_key quad_keys[] = {
    {"a", CORNER(0)}, {"b", CORNER(1)},          {"c", CORNER(2)},
    {"d", CORNER(3)}, {.more = velo_shape_keys},
};

/* `data` lacks only what the keys give. */
static bool add_corners(velo_scene_reader *reader, const velo_statement *statement,
                        const velo_key *keys, corner_values values, velo_mesh_data data)
{
    values.node = velo_node_values_defaults();
    if (!velo_read_keys(statement, keys, &values, reader->error))
        return false;
    data.positions = values.corners;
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
    return add_corners(reader, statement, line_keys, (corner_values){0}, data);
}

VELO_STATEMENT(velo_do_triangle)
{
    const corner_values values = {.uvs = {{0, 0}, {1, 0}, {0, 1}}};
    const velo_mesh_data data = {.vertex_count = 3};
    return add_corners(reader, statement, triangle_keys, values, data);
}

VELO_STATEMENT(velo_do_quad)
{
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const corner_values values = {.uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const velo_mesh_data data = {.vertex_count = 4, .index_count = 6, .indices = indices};
    return add_corners(reader, statement, quad_keys, values, data);
}

/* ---- Shapes that are given by their measures ---- */

typedef struct {
    velo_node_values node;
    velo_vec3 size; /* a shape that has fewer than three measures uses the first */
    int steps;
} measures;

typedef velo_mesh *(*mesh_maker)(const measures *values, velo_error *error);

/* Shapes of one kind and the same measures share a mesh, which belongs to the reader. */
static velo_mesh *shared_mesh(velo_scene_reader *reader, const char *keyword,
                              const measures *values, mesh_maker make)
{
    char name[128];
    snprintf(name, sizeof name, "%s %a %a %a %d", keyword, values->size.x, values->size.y,
             values->size.z, values->steps);
    size_t number;
    if (velo_names_find(&reader->mesh_names, name, &number))
        return reader->meshes.items[number];
    velo_mesh *mesh = make(values, reader->error);
    if (!mesh || !velo_array_push(&reader->meshes, mesh, reader->error)) {
        velo_mesh_release(mesh);
        return NULL;
    }
    return velo_names_add(&reader->mesh_names, name, reader->error) ? mesh : NULL;
}

static bool add_measured(velo_scene_reader *reader, const velo_statement *statement,
                         const velo_key *keys, measures values, mesh_maker make)
{
    values.node = velo_node_values_defaults();
    return velo_read_keys(statement, keys, &values, reader->error) &&
           velo_add_shape(reader, statement, &values.node,
                          shared_mesh(reader, statement->keyword, &values, make));
}

/* Whoever has written an image's size as 640x480 will try 2x3 for a shape's. */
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

static const velo_key upright_keys[] = {{"height", velo_read_positive, MEASURE(size.y)},
                                        {.more = round_keys}};

static const velo_key torus_keys[] = {{"tube", velo_read_positive, MEASURE(size.y)},
                                      {.more = round_keys}};

static const velo_key grid_keys[] = {{"size", velo_read_positive, MEASURE(size.x)},
                                     {"cells", velo_read_integer, MEASURE(steps)},
                                     {.more = velo_line_keys}};

static const velo_key axes_keys[] = {{"length", velo_read_positive, MEASURE(size.x)},
                                     {.more = velo_line_keys}};

static velo_mesh *make_plane(const measures *m, velo_error *error)
{
    return velo_mesh_plane(m->size.x, m->size.y, error);
}

static velo_mesh *make_box(const measures *m, velo_error *error)
{
    return velo_mesh_box(m->size, error);
}

static velo_mesh *make_sphere(const measures *m, velo_error *error)
{
    return velo_mesh_sphere(m->size.x, m->steps, error);
}

static velo_mesh *make_cylinder(const measures *m, velo_error *error)
{
    return velo_mesh_cylinder(m->size.x, m->size.y, m->steps, error);
}

static velo_mesh *make_cone(const measures *m, velo_error *error)
{
    return velo_mesh_cone(m->size.x, m->size.y, m->steps, error);
}

static velo_mesh *make_torus(const measures *m, velo_error *error)
{
    return velo_mesh_torus(m->size.x, m->size.y, m->steps, error);
}

static velo_mesh *make_grid(const measures *m, velo_error *error)
{
    return velo_mesh_grid(m->size.x, m->steps, error);
}

static velo_mesh *make_axes(const measures *m, velo_error *error)
{
    return velo_mesh_axes(m->size.x, error);
}

VELO_STATEMENT(velo_do_plane)
{
    return add_measured(reader, statement, plane_keys, (measures){.size = {1, 1, 0}}, make_plane);
}

VELO_STATEMENT(velo_do_box)
{
    return add_measured(reader, statement, box_keys, (measures){.size = {1, 1, 1}}, make_box);
}

static const measures round_defaults = {.size = {0.5f, 1, 0}, .steps = SEGMENTS};

VELO_STATEMENT(velo_do_sphere)
{
    return add_measured(reader, statement, round_keys, round_defaults, make_sphere);
}

VELO_STATEMENT(velo_do_cylinder)
{
    return add_measured(reader, statement, upright_keys, round_defaults, make_cylinder);
}

VELO_STATEMENT(velo_do_cone)
{
    return add_measured(reader, statement, upright_keys, round_defaults, make_cone);
}

VELO_STATEMENT(velo_do_torus)
{
    const measures defaults = {.size = {1, 0.25f, 0}, .steps = SEGMENTS};
    return add_measured(reader, statement, torus_keys, defaults, make_torus);
}

VELO_STATEMENT(velo_do_grid)
{
    const measures defaults = {.size = {10, 0, 0}, .steps = CELLS};
    return add_measured(reader, statement, grid_keys, defaults, make_grid);
}

VELO_STATEMENT(velo_do_axes)
{
    return add_measured(reader, statement, axes_keys, (measures){.size = {1, 0, 0}}, make_axes);
}
