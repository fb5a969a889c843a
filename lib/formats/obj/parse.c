/* From the lines of an OBJ file to its lists. */
#include "formats/obj/obj.h"
#include "formats/text/text.h"
#include "formats/text/words.h"

#include <velo/limits.h>

/* A face may name an entry that comes later in the file, so indices are checked at the end, when
 * only the highest of each list matters. */
typedef struct {
    const char *noun;
    int64_t highest;
    velo_place place;
} index_use;

typedef struct {
    velo_obj *obj;
    velo_text text;
    velo_error *error;
    const char *material_name;
    uint32_t material; /* VELO_OBJ_NONE until a face uses that name */
    uint32_t smoothing;
    size_t triangles;
    index_use positions, uvs, normals;
} obj_parser;

static const velo_color no_color = {-1, -1, -1, 1};

/* Gives the colours that are missing, up to `count`. */
static bool pad_colors(velo_obj *obj, size_t count, velo_error *error)
{
    while (obj->colors.count < count)
        if (!velo_array_push(&obj->colors, no_color, error))
            return false;
    return true;
}

/* "v x y z", then perhaps a weight, which only curves use, or a colour. */
static bool read_position(obj_parser *parser, char *rest)
{
    velo_obj *obj = parser->obj;
    float n[7];
    const int count = velo_scan_numbers(&rest, n, 7);
    if (count < 3 && !velo_at_line_end(rest))
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "'%.60s' is not a finite number; a vertex is written as in 'v 1.5 0 -2'",
                         velo_take_word(&rest));
    if (count < 3)
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "a vertex needs 3 numbers, but has %d; is the file cut off?", count);
    if (count >= 6 &&
        !(pad_colors(obj, obj->positions.count, parser->error) &&
          velo_array_push(&obj->colors, ((velo_color){n[3], n[4], n[5], 1}), parser->error)))
        return false;
    return velo_array_push(&obj->positions, velo_v3(n[0], n[1], n[2]), parser->error);
}

/* Exporters write NaN for the uv and the normal of a face without area, which does no harm. */
static velo_vec3 scan_or_zero(obj_parser *parser, char *rest, int least, const char *noun)
{
    float n[3] = {0};
    const int count = velo_scan_numbers(&rest, n, 3);
    if (count >= least && (count >= 2 || velo_at_line_end(rest)))
        return velo_v3(n[0], n[1], n[2]);
    velo_text_warn(&parser->text, "the %s lacks a number at '%.60s', and is taken as zero", noun,
                   rest);
    return velo_v3(0, 0, 0);
}

static bool read_uv(obj_parser *parser, char *rest)
{
    const velo_vec3 uv = scan_or_zero(parser, rest, 1, parser->uvs.noun);
    return velo_array_push(&parser->obj->uvs, velo_v2(uv.x, uv.y), parser->error);
}

static bool read_normal(obj_parser *parser, char *rest)
{
    const velo_vec3 normal = scan_or_zero(parser, rest, 3, parser->normals.noun);
    return velo_array_push(&parser->obj->normals, normal, parser->error);
}

/* Indices count from 1, or back from the end of the list so far. Here 0 stands for none. */
static bool resolve(obj_parser *parser, index_use *use, int64_t number, size_t count,
                    uint32_t *index)
{
    if (number > use->highest) {
        use->highest = number;
        use->place = parser->text.place;
    }
    const int64_t from_zero = number < 0 ? (int64_t)count + number : number - 1;
    *index = from_zero < 0 ? VELO_OBJ_NONE : (uint32_t)from_zero;
    const bool optional = use != &parser->positions;
    if (from_zero >= 0 || (optional && (number == 0 || count == 0)))
        return true;
    if (number == 0)
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "there is no vertex 0; OBJ counts from 1, so add 1 to every index");
    return velo_fail(parser->error, VELO_ERROR_INVALID,
                     "the face uses %s %lld, but only %zu come before it", use->noun,
                     (long long)number, count);
}

/* "v", "v/vt", "v//vn" or "v/vt/vn". */
static bool read_corner(obj_parser *parser, char **cursor)
{
    velo_obj *obj = parser->obj;
    int64_t numbers[3] = {0};
    char *at = *cursor;
    const bool has_position = velo_scan_integer(&at, &numbers[0]);
    for (int i = 1; i < 3 && *at == '/'; i++) {
        at++;
        velo_scan_integer(&at, &numbers[i]);
    }
    if (!has_position || !velo_at_word_end(at))
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "'%.60s' is not a corner of a face, such as 7, 7/2, 7//3 or 7/2/3",
                         velo_take_word(cursor));
    *cursor = velo_skip_blanks(at);

    velo_obj_corner corner;
    return resolve(parser, &parser->positions, numbers[0], obj->positions.count,
                   &corner.position) &&
           resolve(parser, &parser->uvs, numbers[1], obj->uvs.count, &corner.uv) &&
           resolve(parser, &parser->normals, numbers[2], obj->normals.count, &corner.normal) &&
           velo_array_push(&obj->corners, corner, parser->error);
}

static bool number_name(velo_names *names, const char *name, size_t *number, velo_error *error)
{
    *number = names->list.count;
    return velo_names_find(names, name, number) || velo_names_add(names, name, error);
}

static bool read_face(obj_parser *parser, char *rest)
{
    velo_obj *obj = parser->obj;
    const size_t first = obj->corners.count;
    while (!velo_at_line_end(rest))
        if (!read_corner(parser, &rest))
            return false;
    const size_t count = obj->corners.count - first;
    if (count < 3) {
        velo_text_warn(&parser->text, "a face of fewer than 3 corners is left out");
        obj->corners.count = first;
        return true;
    }
    parser->triangles += count - 2;
    if (parser->triangles > VELO_MAX_MESH_TRIANGLES)
        return velo_fail(parser->error, VELO_ERROR_LIMIT,
                         "the model has more than the limit of %d triangles; simplify it",
                         VELO_MAX_MESH_TRIANGLES);

    size_t material = parser->material;
    if (material == VELO_OBJ_NONE &&
        !number_name(&obj->materials, parser->material_name, &material, parser->error))
        return false;
    parser->material = (uint32_t)material;
    const velo_obj_face face = {first, count, parser->material, parser->smoothing};
    return velo_array_push(&obj->faces, face, parser->error);
}

static bool read_smoothing(obj_parser *parser, char *rest)
{
    int64_t group;
    if (!velo_scan_integer(&rest, &group))
        group = velo_equal_any_case(velo_take_word(&rest), "on") ? 1 : VELO_OBJ_FLAT;
    parser->smoothing = (uint32_t)group;
    return true;
}

static bool read_material(obj_parser *parser, char *rest)
{
    parser->material_name = velo_take_name(rest);
    parser->material = VELO_OBJ_NONE;
    return true;
}

static bool read_libraries(obj_parser *parser, char *rest)
{
    size_t number;
    return number_name(&parser->obj->libraries, rest, &number, parser->error);
}

/* The commonest come first. Whatever is not here is skipped. */
static const struct {
    const char *keyword;
    bool (*read)(obj_parser *parser, char *rest);
} statements[] = {
    {"f", read_face},           {"v", read_position},  {"vt", read_uv},
    {"vn", read_normal},        {"s", read_smoothing}, {"usemtl", read_material},
    {"mtllib", read_libraries},
};

static bool read_line(char *line, void *parser)
{
    const char *keyword = velo_take_word(&line);
    for (size_t i = 0; i < VELO_COUNT(statements); i++)
        if (velo_equal_any_case(keyword, statements[i].keyword))
            return statements[i].read(parser, line);
    return true;
}

static bool check_use(const index_use *use, size_t count, velo_error *error)
{
    if (use->highest <= (int64_t)count)
        return true;
    velo_error_set(error, VELO_ERROR_INVALID, "the face uses %s %lld, but the file has only %zu",
                   use->noun, (long long)use->highest, count);
    return velo_fail_at(use->place, error);
}

static bool check_indices(const obj_parser *parser)
{
    const velo_obj *obj = parser->obj;
    velo_error *error = parser->error;
    return check_use(&parser->positions, obj->positions.count, error) &&
           (!obj->uvs.count || check_use(&parser->uvs, obj->uvs.count, error)) &&
           (!obj->normals.count || check_use(&parser->normals, obj->normals.count, error));
}

static bool check_has_faces(const obj_parser *parser)
{
    const bool points = parser->obj->positions.count > 0;
    return parser->obj->faces.count > 0 ||
           velo_fail(parser->error, VELO_ERROR_INVALID, "%s has no faces: %s",
                     parser->text.place.source,
                     points ? "points, lines and curves are not drawn; export it as a polygon mesh"
                            : "it is empty, or not an OBJ file");
}

static bool has_normal(const velo_obj *obj, velo_obj_corner corner)
{
    if (corner.normal >= obj->normals.count)
        return false;
    const velo_vec3 normal = obj->normals.items[corner.normal];
    return normal.x != 0 || normal.y != 0 || normal.z != 0;
}

/* Forgets references to lists that the file lacks, and normals that only part of a face has. */
static void tidy_face(velo_obj *obj, velo_obj_face face)
{
    velo_obj_corner *corners = obj->corners.items + face.first;
    bool all_have_normals = true;
    for (uint32_t i = 0; i < face.count; i++)
        all_have_normals = all_have_normals && has_normal(obj, corners[i]);
    for (uint32_t i = 0; i < face.count; i++) {
        if (!all_have_normals)
            corners[i].normal = VELO_OBJ_NONE;
        if (obj->uvs.count == 0)
            corners[i].uv = VELO_OBJ_NONE;
    }
}

/* Vertex colours are sRGB, from 0 to 1 or from 0 to 255. Only the whole list can tell which. */
static bool finish_colors(velo_obj *obj, velo_error *error)
{
    if (obj->colors.count > 0 && !pad_colors(obj, obj->positions.count, error))
        return false;
    velo_color *colors = obj->colors.items;
    float full = 1;
    for (size_t i = 0; i < obj->colors.count; i++)
        if (fmaxf(colors[i].r, fmaxf(colors[i].g, colors[i].b)) >= 2)
            full = 255;
    for (size_t i = 0; i < obj->colors.count; i++) {
        const velo_color c = colors[i];
        const bool missing = c.r < 0 || c.g < 0 || c.b < 0;
        colors[i] = missing ? (velo_color){1, 1, 1, 1}
                            : velo_color_srgb(fminf(c.r / full, 1), fminf(c.g / full, 1),
                                              fminf(c.b / full, 1));
    }
    return true;
}

bool velo_obj_parse(velo_obj *obj, const char *path, velo_error *error)
{
    obj_parser parser = {.obj = obj,
                         .error = error,
                         .material_name = "",
                         .material = VELO_OBJ_NONE,
                         .smoothing = VELO_OBJ_BY_ANGLE,
                         .positions.noun = "vertex",
                         .uvs.noun = "texture coordinate",
                         .normals.noun = "normal"};
    if (!velo_text_open(&parser.text, path, VELO_MAX_FILE_BYTES, error))
        return false;
    parser.text.joins_lines = true;
    const bool done = velo_text_read(&parser.text, read_line, &parser) &&
                      check_has_faces(&parser) && check_indices(&parser);
    velo_text_close(&parser.text);
    for (size_t i = 0; done && i < obj->faces.count; i++)
        tidy_face(obj, obj->faces.items[i]);
    return done && finish_colors(obj, error);
}
