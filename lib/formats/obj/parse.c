/* From the lines of an OBJ file to its lists. */
#include "formats/obj/parser.h"
#include "formats/text/words.h"

#include <string.h>
#include <velo/limits.h>

/* "v x y z", then perhaps a weight, which only curves use, or a colour. */
static bool read_position(velo_obj_parser *parser, char *rest)
{
    velo_soup *soup = parser->soup;
    double n[7];
    const int count = velo_scan_coordinates(&rest, n, 7);
    if (count < 3 && !velo_at_line_end(rest))
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "'%.60s' is not a finite number; a vertex is written as in 'v 1.5 0 -2'",
                         velo_take_word(&rest));
    if (count < 3)
        return velo_fail(parser->error, VELO_ERROR_INVALID,
                         "a vertex needs 3 numbers, but has %d; is the file cut off?", count);
    if (!velo_at_line_end(rest))
        velo_text_warn(&parser->text, "'%.60s' after the vertex is skipped", rest);
    if (count >= 6 &&
        !velo_colors_set(&soup->colors, soup->coordinates.count,
                         (velo_color){(float)n[3], (float)n[4], (float)n[5], 1}, parser->error))
        return false;
    return velo_array_push(&soup->coordinates, ((velo_dvec3){n[0], n[1], n[2]}), parser->error);
}

/* ZBrush lists its colours after the vertices, in comments: "#MRGB mmrrggbbmmrrggbb...". */
static bool read_polypaint(velo_obj_parser *parser, const char *digits)
{
    while (parser->painted < parser->soup->coordinates.count) {
        int mrgb[4] = {0};
        for (int i = 0; i < 8; i++, digits++) {
            if (velo_hex_digit(*digits) < 0)
                return true;
            mrgb[i / 2] = 16 * mrgb[i / 2] + velo_hex_digit(*digits);
        }
        const velo_color color = {mrgb[1] / 255.0f, mrgb[2] / 255.0f, mrgb[3] / 255.0f, 1};
        if (!velo_colors_set(&parser->soup->colors, parser->painted++, color, parser->error))
            return false;
    }
    return true;
}

/* Exporters write NaN for the uv and the normal of a face without area, which does no harm. */
static velo_vec3 scan_or_zero(velo_obj_parser *parser, char *rest, int least, const char *noun)
{
    float n[3] = {0};
    const int count = velo_scan_numbers(&rest, n, 3);
    if (count >= least && (count >= 2 || velo_at_line_end(rest)))
        return velo_v3(n[0], n[1], n[2]);
    velo_text_warn(&parser->text, "the %s lacks a number at '%.60s', and is taken as zero", noun,
                   rest);
    return velo_v3(0, 0, 0);
}

static bool read_uv(velo_obj_parser *parser, char *rest)
{
    const velo_vec3 uv = scan_or_zero(parser, rest, 1, parser->uvs.noun);
    return velo_array_push(&parser->soup->uvs, velo_v2(uv.x, uv.y), parser->error);
}

static bool read_normal(velo_obj_parser *parser, char *rest)
{
    const velo_vec3 normal = scan_or_zero(parser, rest, 3, parser->normals.noun);
    return velo_array_push(&parser->soup->normals, normal, parser->error);
}

static bool read_smoothing(velo_obj_parser *parser, char *rest)
{
    int64_t group;
    if (!velo_scan_integer(&rest, &group))
        group = velo_equal_any_case(velo_take_word(&rest), "on") ? 1 : VELO_SMOOTH_NEVER;
    parser->smoothing = (uint32_t)group;
    return true;
}

static bool read_material(velo_obj_parser *parser, char *rest)
{
    parser->material_name = velo_take_name(rest);
    parser->material = VELO_NO_INDEX;
    return true;
}

static bool read_libraries(velo_obj_parser *parser, char *rest)
{
    size_t number;
    velo_obj *obj = parser->obj;
    return velo_names_find(&obj->libraries, rest, &number) ||
           (velo_array_push(&obj->library_places, parser->text.place, parser->error) &&
            velo_names_add(&obj->libraries, rest, parser->error));
}

/* The commonest come first. Whatever is not here is skipped. */
static const struct {
    const char *keyword;
    bool (*read)(velo_obj_parser *parser, char *rest);
} statements[] = {
    {"f", velo_obj_read_face},  {"v", read_position},          {"vt", read_uv},
    {"vn", read_normal},        {"s", read_smoothing},         {"usemtl", read_material},
    {"mtllib", read_libraries}, {"l", velo_obj_read_polyline}, {"p", velo_obj_read_points},
};

/* Recognises damaged data, such as "v-1 0 0", or the second half of a wrapped line. */
static bool is_stray_data(char *keyword)
{
    char *after = keyword + strspn(keyword, "fvtn");
    float number;
    return velo_scan_number(&after, false, &number);
}

static bool read_line(char *line, void *context)
{
    velo_obj_parser *parser = context;
    parser->loose_lines += velo_lower(line[0]) == 'v';
    parser->face_unfinished = false;
    /* Nearly every line is one of these four, so they skip the table search. */
    if (line[0] == 'f' && line[1] == ' ')
        return velo_obj_read_face(parser, velo_skip_blanks(line + 2));
    if (line[0] == 'v' && line[1] == ' ')
        return read_position(parser, velo_skip_blanks(line + 2));
    if (line[0] == 'v' && line[1] == 't' && line[2] == ' ')
        return read_uv(parser, velo_skip_blanks(line + 3));
    if (line[0] == 'v' && line[1] == 'n' && line[2] == ' ')
        return read_normal(parser, velo_skip_blanks(line + 3));
    if (*line == '#' && velo_starts_any_case(line, "#MRGB "))
        return read_polypaint(parser, line + strlen("#MRGB "));
    char *keyword = velo_take_word(&line);
    for (size_t i = 0; i < VELO_COUNT(statements); i++)
        if (velo_equal_any_case(keyword, statements[i].keyword))
            return statements[i].read(parser, line);
    if (is_stray_data(keyword))
        velo_text_warn(&parser->text,
                       "the line that starts with '%.60s' is skipped; has it lost a blank, or "
                       "been broken off the line before?",
                       keyword);
    return true;
}

bool velo_obj_parse(velo_obj *obj, const velo_model_file *file)
{
    velo_error *error = file->error;
    velo_obj_parser parser = {.obj = obj,
                              .soup = &obj->soup,
                              .error = error,
                              .material_name = "",
                              .material = VELO_NO_INDEX,
                              .smoothing = VELO_SMOOTH_BY_ANGLE,
                              .positions.noun = "vertex",
                              .uvs.noun = "texture coordinate",
                              .normals.noun = "normal"};
    if (!velo_text_open(&parser.text, file->path, VELO_MAX_FILE_BYTES, file->options, error))
        return false;
    parser.text.joins_lines = true;
    const bool done = velo_text_read(&parser.text, read_line, &parser);
    velo_text_close(&parser.text);
    velo_colors_decode(&obj->soup.colors, 1);
    return done && velo_obj_finish_faces(&parser);
}
