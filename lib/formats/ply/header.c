/* The header of a PLY file, which is text even where the records are not. */
#include "formats/ply/ply.h"
#include "formats/text/words.h"

#include <stdio.h>
#include <velo/limits.h>

static const struct {
    const char *name, *other_name;
    velo_ply_type type;
} types[] = {
    {"uchar", "uint8", {VELO_PLY_UNSIGNED, 1}},   {"char", "int8", {VELO_PLY_SIGNED, 1}},
    {"ushort", "uint16", {VELO_PLY_UNSIGNED, 2}}, {"short", "int16", {VELO_PLY_SIGNED, 2}},
    {"uint", "uint32", {VELO_PLY_UNSIGNED, 4}},   {"int", "int32", {VELO_PLY_SIGNED, 4}},
    {"uint64", "uint64", {VELO_PLY_UNSIGNED, 8}}, {"int64", "int64", {VELO_PLY_SIGNED, 8}},
    {"float", "float32", {VELO_PLY_REAL, 4}},     {"double", "float64", {VELO_PLY_REAL, 8}},
};

static const char *const formats[] = {[VELO_PLY_TEXT] = "ascii",
                                      [VELO_PLY_LITTLE_ENDIAN] = "binary_little_endian",
                                      [VELO_PLY_BIG_ENDIAN] = "binary_big_endian"};

static const char *const kinds[] = {[VELO_PLY_VERTICES] = "vertex",
                                    [VELO_PLY_FACES] = "face",
                                    [VELO_PLY_STRIPS] = "tristrips",
                                    [VELO_PLY_EDGES] = "edge",
                                    [VELO_PLY_MATERIALS] = "material"};

/* The format fixes few names, so programs differ. */
static const char *const role_names[VELO_PLY_UNUSED][5] = {
    [VELO_PLY_X] = {"x"},
    [VELO_PLY_Y] = {"y"},
    [VELO_PLY_Z] = {"z"},
    [VELO_PLY_NX] = {"nx", "normal_x"},
    [VELO_PLY_NY] = {"ny", "normal_y"},
    [VELO_PLY_NZ] = {"nz", "normal_z"},
    [VELO_PLY_U] = {"s", "u", "texture_s", "texture_u", "tx"},
    [VELO_PLY_V] = {"t", "v", "texture_t", "texture_v", "ty"},
    [VELO_PLY_RED] = {"red", "r", "diffuse_red"},
    [VELO_PLY_GREEN] = {"green", "g", "diffuse_green"},
    [VELO_PLY_BLUE] = {"blue", "b", "diffuse_blue"},
    [VELO_PLY_FROM] = {"vertex1"},
    [VELO_PLY_TO] = {"vertex2"},
    [VELO_PLY_TEXTURE] = {"texnumber"},
    [VELO_PLY_MATERIAL] = {"material_index"},
    [VELO_PLY_INDICES] = {"vertex_indices", "vertex_index"},
    [VELO_PLY_UVS] = {"texcoord"},
};

typedef struct {
    velo_ply_header *header;
    velo_text text;
    velo_error *error;
    bool has_vertices;
} header_reader;

/* The index of a word in a list, or else 0. The list may have gaps. */
static size_t place_in(const char *const *names, size_t count, const char *word)
{
    for (size_t i = 0; i < count; i++)
        if (names[i] && velo_equal_any_case(word, names[i]))
            return i;
    return 0;
}

static bool read_format(header_reader *r, char *rest)
{
    const char *word = velo_take_word(&rest);
    r->header->format = (velo_ply_format)place_in(formats, VELO_COUNT(formats), word);
    return r->header->format ||
           velo_fail(
               r->error, VELO_ERROR_INVALID,
               "the format is '%.60s', and not ascii, binary_little_endian or binary_big_endian",
               word);
}

static bool read_element(header_reader *r, char *rest)
{
    const char *name = velo_take_word(&rest);
    int64_t count;
    if (!velo_scan_whole(&rest, &count) || count < 0 || !velo_at_word_end(rest))
        return velo_fail(r->error, VELO_ERROR_INVALID,
                         "an element needs a name and a count, as in 'element vertex 8'");
    velo_ply_element element = {.kind = (velo_ply_kind)place_in(kinds, VELO_COUNT(kinds), name),
                                .count = (size_t)count,
                                .first_property = r->header->properties.count};
    snprintf(element.name, sizeof element.name, "%s", name);

    const bool of_faces = element.kind == VELO_PLY_FACES || element.kind == VELO_PLY_EDGES;
    const int64_t limit = (int64_t)VELO_MAX_MESH_TRIANGLES * (of_faces ? 1 : 3);
    if (count > limit)
        return velo_fail(r->error, VELO_ERROR_LIMIT,
                         "'element %s %lld' is past the limit of %lld; simplify the model",
                         element.name, (long long)count, (long long)limit);
    if (element.kind == VELO_PLY_VERTICES) {
        if (r->has_vertices)
            return velo_fail(r->error, VELO_ERROR_INVALID, "there is a second 'element vertex'");
        r->has_vertices = true;
        r->header->vertex_count = element.count;
    }
    return velo_array_push(&r->header->elements, element, r->error);
}

static bool take_type(char **cursor, velo_ply_type *type, velo_error *error)
{
    const char *word = velo_take_word(cursor);
    for (size_t i = 0; i < VELO_COUNT(types); i++) {
        *type = types[i].type;
        if (velo_equal_any_case(word, types[i].name) ||
            velo_equal_any_case(word, types[i].other_name))
            return true;
    }
    return velo_fail(error, VELO_ERROR_INVALID,
                     "'%.60s' is not a type, such as uchar, int, float or double", word);
}

/* If two properties have the same meaning, the first is used. */
static velo_ply_role role_of(const char *name, bool is_list, unsigned taken)
{
    for (velo_ply_role role = 0; role < VELO_PLY_UNUSED; role++)
        for (size_t i = 0; i < VELO_COUNT(role_names[role]) && role_names[role][i]; i++)
            if (velo_equal_any_case(name, role_names[role][i]) &&
                is_list == (role >= VELO_PLY_INDICES) && !(taken >> role & 1))
                return role;
    return VELO_PLY_UNUSED;
}

static bool read_property(header_reader *r, char *rest)
{
    velo_ply_header *header = r->header;
    if (header->elements.count == 0)
        return velo_fail(r->error, VELO_ERROR_INVALID, "a property must follow an element");
    velo_ply_element *element = &header->elements.items[header->elements.count - 1];
    velo_ply_property property = {0};
    const bool is_list = velo_starts_any_case(rest, "list") && velo_take_word(&rest);
    if ((is_list && !take_type(&rest, &property.count_type, r->error)) ||
        !take_type(&rest, &property.type, r->error))
        return false;
    property.role = role_of(velo_take_word(&rest), is_list, element->roles);
    if (property.role == VELO_PLY_RED)
        element->full_color = property.type.number == VELO_PLY_REAL ? 1 : 255;
    element->roles |= 1U << property.role;
    element->property_count++;
    return velo_array_push(&header->properties, property, r->error);
}

/* By MeshLab's convention, each texture is named in a comment. */
static bool read_comment(header_reader *r, char *rest)
{
    if (!velo_equal_any_case(velo_take_word(&rest), "TextureFile") || !*rest)
        return true;
    const velo_ply_texture texture = {velo_copy_string(velo_take_name(rest), r->error),
                                      r->text.place};
    if (texture.name && velo_array_push(&r->header->textures, texture, r->error))
        return true;
    free(texture.name);
    return false;
}

/* Whatever is not here is skipped: programs sign their files in many ways. */
static bool read_line(char *line, void *context)
{
    static const struct {
        const char *keyword;
        bool (*read)(header_reader *r, char *rest);
    } statements[] = {{"format", read_format},
                      {"element", read_element},
                      {"property", read_property},
                      {"comment", read_comment}};
    const char *keyword = velo_take_word(&line);
    for (size_t i = 0; i < VELO_COUNT(statements); i++)
        if (velo_equal_any_case(keyword, statements[i].keyword))
            return statements[i].read(context, line);
    return true;
}

/* The size of the header with the end of its last line, or 0 if it has no end. Binary records
 * may start with a line feed, which is theirs if the header's lines end with CR alone. */
static size_t measure(const char *bytes)
{
    const char *line = bytes;
    while (*line && !velo_starts_any_case(line, "end_header")) {
        line += strcspn(line, "\r\n");
        line += strspn(line, "\r\n \t");
    }
    if (!*line)
        return 0;
    const char *end = line + strcspn(line, "\r\n");
    const bool has_line_feeds = memchr(bytes, '\n', (size_t)(line - bytes)) != NULL;
    if (has_line_feeds)
        end += strspn(end, "\r");
    return (size_t)(end - bytes) + (*end != '\0');
}

static bool check_elements(const velo_ply_header *header, const char *path, velo_error *error)
{
    static const struct {
        velo_ply_role first;
        int count;
        const char *names;
    } needs[VELO_COUNT(kinds)] = {
        [VELO_PLY_VERTICES] = {VELO_PLY_X, 2, "x, y and z"},
        [VELO_PLY_FACES] = {VELO_PLY_INDICES, 1, "a list of vertex_indices"},
        [VELO_PLY_STRIPS] = {VELO_PLY_INDICES, 1, "a list of vertex_indices"}};
    for (size_t i = 0; i < header->elements.count; i++) {
        const velo_ply_element *each = &header->elements.items[i];
        if (each->count > 0 &&
            !velo_ply_has(each, needs[each->kind].first, needs[each->kind].count))
            return velo_fail(error, VELO_ERROR_INVALID, "%s: 'element %s' lacks %s", path,
                             each->name, needs[each->kind].names);
    }
    return header->format ||
           velo_fail(error, VELO_ERROR_INVALID,
                     "%s: the header has no line such as 'format ascii 1.0'", path);
}

bool velo_ply_read_header(velo_ply_header *header, const velo_model_file *file, const char *bytes)
{
    velo_error *error = file->error;
    if (!velo_starts_any_case(bytes + strspn(bytes, " \t\r\n"), "ply"))
        return velo_fail(error, VELO_ERROR_INVALID,
                         "%s does not start with 'ply': it is empty, or not a PLY file",
                         file->path);
    header->size = measure(bytes);
    if (header->size == 0)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "%s is cut off before 'end_header'; download or export it again",
                         file->path);
    char *copy = velo_allocate(header->size + 1, 1, error);
    if (copy)
        memcpy(copy, bytes, header->size);
    header_reader r = {.header = header, .error = error};
    const bool done =
        velo_text_adopt(&r.text, file->path, copy, header->size, file->options, error) &&
        velo_text_read(&r.text, read_line, &r);
    velo_text_close(&r.text);
    return done && check_elements(header, file->path, error);
}

void velo_ply_free_header(velo_ply_header *header)
{
    for (size_t i = 0; i < header->textures.count; i++)
        free(header->textures.items[i].name);
    free(header->textures.items);
    free(header->elements.items);
    free(header->properties.items);
}
