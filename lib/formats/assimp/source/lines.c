/* The formats that are lists of lines: AC3D, OFF and DXF. */
#include "formats/assimp/source/source.h"
#include "formats/text/words.h"

#include <math.h>
#include <stdio.h>
#include <velo/limits.h>

/* Gives the line at *cursor without the blanks around it, and moves on to the next. */
static velo_span take_line(char **cursor)
{
    char *start = *cursor + strspn(*cursor, " \t"), *end = start + strcspn(start, "\r\n");
    *cursor = end + (*end == '\r');
    *cursor += **cursor == '\n';
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    return (velo_span){start, (size_t)(end - start)};
}

/* ---- AC3D ---- */

/* Whether the line is the keyword and then a count. */
static bool read_count(velo_span line, const char *keyword, uint64_t *count)
{
    const size_t length = strlen(keyword);
    if (strncmp(line.start, keyword, length) != 0 || !velo_blank_length(line.start + length))
        return false;
    *count = strtoull(line.start + length, NULL, 10);
    return true;
}

typedef struct {
    int64_t objects_due;    /* objects that "kids" lines have declared, and that have not begun */
    bool in_object;         /* an object ends with its "kids" line */
    uint64_t levels, edges; /* of the object's subdivision, and of all its polygons */
    double triangles;       /* that subdivision makes in the whole file */
} ac3d_tally;

/* The first level of Catmull-Clark subdivision makes a quad for each edge of a polygon, and each
 * further level cuts a quad into four. */
static bool end_object(const velo_source *source, ac3d_tally *tally)
{
    if (tally->levels > 0 && tally->edges > 0)
        tally->triangles += 2 * (double)tally->edges * pow(4, (double)tally->levels - 1);
    const bool fits = tally->triangles <= VELO_MAX_MESH_TRIANGLES && tally->levels < 32;
    if (!fits)
        return velo_fail(source->error, VELO_ERROR_LIMIT,
                         "'subdiv %llu' takes it past the limit of %d triangles; subdivide it less",
                         (unsigned long long)tally->levels, VELO_MAX_MESH_TRIANGLES);
    tally->in_object = false;
    tally->levels = tally->edges = 0;
    return true;
}

static bool tally_line(const velo_source *source, velo_span line, ac3d_tally *tally)
{
    uint64_t count = 0;
    if (read_count(line, "OBJECT", &count)) {
        tally->in_object = true;
        tally->objects_due -= tally->objects_due > 0;
    } else if (read_count(line, "kids", &count)) {
        if (!velo_source_check_count(source, count))
            return false;
        tally->objects_due += (int64_t)count;
        return end_object(source, tally);
    } else if (read_count(line, "refs", &count)) {
        tally->edges += count;
    } else if (!read_count(line, "numvert", &count) && !read_count(line, "numsurf", &count)) {
        read_count(line, "subdiv", &tally->levels);
    }
    return velo_source_check_count(source, count);
}

bool velo_prepare_ac3d(velo_source *source)
{
    ac3d_tally tally = {0};
    for (char *cursor = source->bytes.items; *cursor;)
        if (!tally_line(source, take_line(&cursor), &tally))
            return false;
    source->ends_early = tally.in_object || tally.objects_due > 0;
    return end_object(source, &tally);
}

/* ---- OFF ---- */

/* Moves past blanks and comments, and gives the length of the word that follows. The comments are
 * blanked out, because Assimp 6 hangs on them. */
static size_t find_word(char **cursor)
{
    while (*(*cursor += strspn(*cursor, " \t\r\n")) == '#')
        memset(*cursor, ' ', strcspn(*cursor, "\r\n"));
    return strcspn(*cursor, " \t\r\n#");
}

static uint64_t take_count(char **cursor)
{
    const size_t length = find_word(cursor);
    *cursor += length;
    return strtoull(*cursor - length, NULL, 10);
}

/* A header such as "COFF" may come first, then three counts, and then a line for each vertex and
 * each face. A face is a count and so many indices. */
bool velo_prepare_off(velo_source *source)
{
    char *cursor = source->bytes.items;
    const size_t length = find_word(&cursor);
    char *header = strstr(cursor, "OFF");
    if (header && header < cursor + length) {
        const bool has_dimension = header > cursor && header[-1] == 'n';
        cursor = header + strlen("OFF");
        if (has_dimension)
            take_count(&cursor);
    }
    const uint64_t vertices = take_count(&cursor), faces = take_count(&cursor);
    take_count(&cursor);
    if (!velo_source_check_count(source, vertices) || !velo_source_check_count(source, faces))
        return false;
    if (faces == 0)
        return find_word(&cursor) > 0 || velo_source_cut_short(source);
    for (uint64_t line = 1; line < vertices + faces && find_word(&cursor) > 0; line++)
        take_line(&cursor);

    uint64_t words_due = 1; /* of the last line */
    for (bool first = true; words_due > 0 && find_word(&cursor) > 0; first = false) {
        const uint64_t number = take_count(&cursor);
        words_due = first ? number : words_due - 1;
    }
    return words_due == 0 || velo_source_cut_short(source);
}

/* ---- DXF ---- */

/* Assimp reads 3DFACE, LINE, POLYLINE and INSERT, and silently skips these entities. */
static const char *const unread_entities[] = {
    "3DSOLID", "BODY", "REGION",  "MESH",   "SURFACE",    "SOLID",
    "CIRCLE",  "ARC",  "ELLIPSE", "SPLINE", "LWPOLYLINE",
};

static void name_unread_entities(const velo_source *source, const bool *seen)
{
    char list[200] = "";
    for (size_t i = 0, used = 0; i < VELO_COUNT(unread_entities); i++)
        if (seen[i])
            used += (size_t)snprintf(list + used, sizeof list - used, "%s%s", used ? ", " : "",
                                     unread_entities[i]);
    if (!*list)
        return;
    snprintf(list + strlen(list), sizeof list - strlen(list), " entities");
    velo_source_leave_out(source, list, "explode them into faces and lines, or export it as STL");
}

/* Lines come in pairs of a code and a value. Code 0 starts an entity, and the last is EOF. */
bool velo_prepare_dxf(velo_source *source)
{
    if (velo_starts_any_case(source->bytes.items, "AutoCAD Binary DXF"))
        return velo_fail(source->error, VELO_ERROR_UNSUPPORTED,
                         "binary DXF is not read; save it as ASCII DXF");
    bool seen[VELO_COUNT(unread_entities)] = {false}, in_entities = false;
    source->ends_early = true;
    for (char *cursor = source->bytes.items; *cursor && source->ends_early;) {
        const velo_span code = take_line(&cursor), value = take_line(&cursor);
        source->ends_early = !velo_span_is(code, "0") || strncmp(value.start, "EOF", 3) != 0;
        in_entities |= velo_span_is(code, "2") && velo_span_is(value, "ENTITIES");
        for (size_t i = 0; in_entities && velo_span_is(code, "0") && i < VELO_COUNT(seen); i++)
            seen[i] |= velo_span_is(value, unread_entities[i]);
    }
    name_unread_entities(source, seen);
    return true;
}
