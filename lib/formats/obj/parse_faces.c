/* The faces, lines and points of an OBJ file, and their indices. */
#include "formats/obj/parser.h"
#include "formats/text/words.h"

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
        *index = VELO_NO_INDEX;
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
static bool read_corner(velo_obj_parser *parser, char **cursor, velo_corner *corner)
{
    const velo_soup *soup = parser->soup;
    int64_t position = 0;
    char *at = *cursor;
    const bool has_position = velo_scan_whole(&at, &position);
    const int64_t uv = scan_after_slash(&at), normal = scan_after_slash(&at);
    at = velo_skip_comma(at);
    if (!has_position || !velo_at_word_end(at))
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "'%.60s' is not a vertex of a face, such as 7, 7/2, 7//3 or 7/2/3",
                         velo_take_word(cursor));
    *cursor = velo_skip_blanks(at);

    return resolve(parser, &parser->positions, position, soup->coordinates.count,
                   &corner->position) &&
           resolve(parser, &parser->uvs, uv, soup->uvs.count, &corner->uv) &&
           resolve(parser, &parser->normals, normal, soup->normals.count, &corner->normal);
}

static bool add_corner(velo_obj_parser *parser, velo_corner corner)
{
    return velo_array_push(&parser->soup->corners, corner, parser->error);
}

static bool end_face(velo_obj_parser *parser)
{
    size_t material = parser->material;
    if (material == VELO_NO_INDEX &&
        !velo_names_number(&parser->obj->materials, parser->material_name, &material,
                           parser->error))
        return false;
    parser->material = (uint32_t)material;
    parser->loose_lines = 0;
    return velo_soup_end_face(parser->soup, parser->material, parser->smoothing, parser->error);
}

/* Whether a face's last vertex lacks indices that its first has, as in "f 1/1/1 2/2/2 3/3". */
static bool stops_short(velo_corner first, velo_corner last)
{
    return last.normal == VELO_NO_INDEX &&
           (first.normal != VELO_NO_INDEX ||
            (first.uv != VELO_NO_INDEX && last.uv == VELO_NO_INDEX));
}

bool velo_obj_read_face(velo_obj_parser *parser, char *rest)
{
    velo_soup *soup = parser->soup;
    const size_t first = soup->corners.count;
    velo_corner corner;
    while (!velo_at_line_end(rest))
        if (!read_corner(parser, &rest, &corner) || !add_corner(parser, corner))
            return false;
    if (soup->corners.count - first >= 3) {
        parser->face_unfinished =
            stops_short(soup->corners.items[first], soup->corners.items[soup->corners.count - 1]);
        return end_face(parser);
    }
    velo_text_warn(&parser->text,
                   "a face of fewer than 3 vertices is left out; is the file cut off?");
    soup->corners.count = first;
    return true;
}

/* "l" joins each of its vertices to the next. */
bool velo_obj_read_polyline(velo_obj_parser *parser, char *rest)
{
    velo_corner from = {0}, to;
    for (bool first = true; !velo_at_line_end(rest); first = false, from = to)
        if (!read_corner(parser, &rest, &to) ||
            !(first || (add_corner(parser, from) && add_corner(parser, to) && end_face(parser))))
            return false;
    return true;
}

bool velo_obj_read_points(velo_obj_parser *parser, char *rest)
{
    velo_corner corner;
    while (!velo_at_line_end(rest))
        if (!read_corner(parser, &rest, &corner) || !add_corner(parser, corner) ||
            !end_face(parser))
            return false;
    return true;
}

/* ---- After the last line ---- */

static bool check_use(const velo_index_use *use, size_t count, velo_error *error)
{
    if (use->highest <= (int64_t)count)
        return true;
    velo_error_set(error, VELO_ERROR_INVALID, "the face uses %s %lld, but the file has only %zu",
                   use->noun, (long long)use->highest, count);
    return velo_fail_at(use->place, error);
}

/* References to uvs or normals are ignored in a file that has none. */
static bool check_indices(const velo_obj_parser *parser)
{
    const velo_soup *soup = parser->soup;
    velo_error *error = parser->error;
    return check_use(&parser->positions, soup->coordinates.count, error) &&
           (!soup->uvs.count || check_use(&parser->uvs, soup->uvs.count, error)) &&
           (!soup->normals.count || check_use(&parser->normals, soup->normals.count, error));
}

/* Scanners save a point cloud as bare vertices, but a truncated mesh looks the same. */
static bool add_cloud(velo_obj_parser *parser)
{
    const char *path = parser->text.place.source;
    if (parser->soup->coordinates.count == 0)
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "%s has no faces: it is empty, or not an OBJ file", path);
    velo_warn(parser->error,
              "%s has no faces, so its vertices are drawn as points; if it is not a point cloud, "
              "it is cut off or holds only curves",
              path);
    return velo_names_add(&parser->obj->materials, "", parser->error) &&
           velo_soup_add_cloud(parser->soup, parser->error);
}

bool velo_obj_finish_faces(velo_obj_parser *parser)
{
    if (parser->soup->faces.count == 0)
        return add_cloud(parser);
    if (!check_indices(parser))
        return false;
    if ((parser->face_unfinished || parser->loose_lines >= 3) && parser->text.ends_mid_line)
        velo_text_warn(&parser->text,
                       "the file ends in the middle of this line, and may be cut off");
    return true;
}
