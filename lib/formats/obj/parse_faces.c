/* The faces of an OBJ file, and their indices. */
#include "formats/obj/parser.h"
#include "formats/text/words.h"

#include <velo/limits.h>

static bool cannot_resolve(velo_obj_parser *parser, const velo_index_use *use, int64_t number,
                           size_t count)
{
    if (number == 0)
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "there is no vertex 0; OBJ counts from 1, so add 1 to every index");
    return velo_fail(parser->error, VELO_ERROR_INVALID,
                     "the face uses %s %lld, but only %zu come before it", use->noun,
                     (long long)number, count);
}

/* Indices count from 1, or back from the end of the list so far. Here 0 stands for none. */
static inline bool resolve(velo_obj_parser *parser, velo_index_use *use, int64_t number,
                           size_t count, uint32_t *index)
{
    const bool optional = use != &parser->positions;
    if (optional && (number == 0 || (number < 0 && count == 0))) {
        *index = VELO_OBJ_NONE;
        return true;
    }
    if (number > use->highest) {
        use->highest = number;
        use->place = parser->text.place;
    }
    const int64_t from_zero = number < 0 ? (int64_t)count + number : number - 1;
    *index = (uint32_t)from_zero;
    return from_zero >= 0 || cannot_resolve(parser, use, number, count);
}

/* Gives 0 if there is no slash, or no number after it. */
static inline int64_t scan_after_slash(char **cursor)
{
    int64_t number = 0;
    if (**cursor == '/') {
        ++*cursor;
        velo_scan_whole(cursor, &number);
    }
    return number;
}

/* "v", "v/vt", "v//vn" or "v/vt/vn". */
static bool read_corner(velo_obj_parser *parser, char **cursor)
{
    velo_obj *obj = parser->obj;
    int64_t position = 0;
    char *at = *cursor;
    const bool has_position = velo_scan_whole(&at, &position);
    const int64_t uv = scan_after_slash(&at), normal = scan_after_slash(&at);
    at = velo_skip_comma(at);
    if (!has_position || !velo_at_word_end(at))
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "'%.60s' is not a corner of a face, such as 7, 7/2, 7//3 or 7/2/3",
                         velo_take_word(cursor));
    *cursor = velo_skip_blanks(at);

    if (!velo_array_reserve(&obj->corners, obj->corners.count + 1, parser->error))
        return false;
    velo_obj_corner *corner = &obj->corners.items[obj->corners.count++];
    return resolve(parser, &parser->positions, position, obj->positions.count, &corner->position) &&
           resolve(parser, &parser->uvs, uv, obj->uvs.count, &corner->uv) &&
           resolve(parser, &parser->normals, normal, obj->normals.count, &corner->normal);
}

bool velo_obj_read_face(velo_obj_parser *parser, char *rest)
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
        !velo_names_number(&obj->materials, parser->material_name, &material, parser->error))
        return false;
    parser->material = (uint32_t)material;
    const velo_obj_face face = {first, count, parser->material, parser->smoothing};
    return velo_array_push(&obj->faces, face, parser->error);
}

static bool check_use(const velo_index_use *use, size_t count, velo_error *error)
{
    if (use->highest <= (int64_t)count)
        return true;
    velo_error_set(error, VELO_ERROR_INVALID, "the face uses %s %lld, but the file has only %zu",
                   use->noun, (long long)use->highest, count);
    return velo_fail_at(use->place, error);
}

static bool check_indices(const velo_obj_parser *parser)
{
    const velo_obj *obj = parser->obj;
    velo_error *error = parser->error;
    return check_use(&parser->positions, obj->positions.count, error) &&
           (!obj->uvs.count || check_use(&parser->uvs, obj->uvs.count, error)) &&
           (!obj->normals.count || check_use(&parser->normals, obj->normals.count, error));
}

static bool check_has_faces(const velo_obj_parser *parser)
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

bool velo_obj_finish_faces(const velo_obj_parser *parser)
{
    if (!check_has_faces(parser) || !check_indices(parser))
        return false;
    for (size_t i = 0; i < parser->obj->faces.count; i++)
        tidy_face(parser->obj, parser->obj->faces.items[i]);
    return true;
}
