/* An STL file is a list of facets, each with three vertices of its own. It also gives each facet's
 * normal, but that is often wrong or zero, and would hide that a surface is curved. So normals are
 * made, as for an OBJ file that has none. */
#include "base/file.h"
#include "formats/announce.h"
#include "formats/binary.h"
#include "formats/model.h"
#include "formats/soup/welder.h"
#include "formats/text/text.h"
#include "formats/text/words.h"

#include <velo/limits.h>

typedef struct {
    const velo_model_file *file;
    velo_error *error;
    velo_soup soup;
    velo_welder welder;
    velo_names solids; /* Each name becomes a material. */

    /* Only for text. */
    velo_text text;
    size_t solid;
    bool in_solid, in_facet;
} stl_reader;

/* A vertex is listed about six times, and is stored only once. */
static inline bool add_vertex(stl_reader *r, velo_dvec3 position)
{
    velo_soup *soup = &r->soup;
    const uint32_t added = (uint32_t)soup->coordinates.count;
    velo_corner corner = {.uv = VELO_NO_INDEX, .normal = VELO_NO_INDEX};
    if (!velo_array_push(&soup->coordinates, position, r->error) ||
        !velo_weld(&r->welder, soup->coordinates.items, sizeof position, added, &corner.position,
                   r->error))
        return false;
    soup->coordinates.count -= corner.position != added;
    return velo_array_push(&soup->corners, corner, r->error);
}

/* ---- Binary: a header, a count, and for each facet 12 floats and 2 more bytes ---- */

enum { HEADER_SIZE = 80, FIRST_FACET = 84, FACET_SIZE = 50, FACET_COLOR = 48 };

static size_t size_for(size_t facets)
{
    return FIRST_FACET + facets * FACET_SIZE;
}

/* Many binary files start with "solid" too, so the count's top byte decides. For a count within the
 * limit, that byte cannot be text, except as half of a UTF-16 character. */
static bool is_binary(const uint8_t *bytes, size_t size)
{
    if (size < FIRST_FACET || bytes[FIRST_FACET - 1] >= '\t')
        return false;
    const bool wide_text = memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "s\0o\0", 4) == 0;
    return !wide_text || size == size_for(velo_little_endian(bytes + HEADER_SIZE, 4));
}

static bool count_facets(const stl_reader *r, const uint8_t *bytes, size_t size, size_t *count)
{
    const size_t present = (size - FIRST_FACET) / FACET_SIZE;
    *count = velo_little_endian(bytes + HEADER_SIZE, 4);
    /* A program that writes to a pipe cannot go back to fill in the count. */
    if (*count == 0 && size == size_for(present))
        *count = present;
    if (*count > VELO_MAX_MESH_TRIANGLES)
        return velo_fail(r->error, VELO_ERROR_LIMIT,
                         "%s has %zu triangles, past the limit of %d; simplify it", r->file->path,
                         *count, VELO_MAX_MESH_TRIANGLES);
    if (*count < present)
        velo_warn(r->error,
                  "%s: the header counts %zu triangles, and the %zu bytes after them are skipped",
                  r->file->path, *count, size - size_for(*count));
    return *count <= present ||
           velo_fail(r->error, VELO_ERROR_INVALID,
                     "%s is cut off after %zu of its %zu triangles; download or export it again",
                     r->file->path, present, *count);
}

/* Materialise's programs put "COLOR=" and four bytes in the header, for the whole object. */
static const uint8_t *find_object_color(const uint8_t *header)
{
    const size_t length = strlen("COLOR=");
    for (size_t i = 0; i + length + 4 <= HEADER_SIZE; i++)
        if (memcmp(header + i, "COLOR=", length) == 0)
            return header + i + length;
    return NULL;
}

/* A facet's last two bytes may hold 5 bits of each channel. If the object has a colour, red is in
 * the low bits, and a top bit of 0 marks the colour as valid. Otherwise, as in VisCAM, blue is in
 * the low bits, and a top bit of 1 marks it. */
static velo_color facet_color(unsigned bits, const uint8_t *object_color, bool any_bits)
{
    const float low = (float)(bits & 31) * 255 / 31, middle = (float)(bits >> 5 & 31) * 255 / 31;
    const float high = (float)(bits >> 10 & 31) * 255 / 31;
    if (!object_color)
        return bits >> 15 ? (velo_color){high, middle, low, 1} : VELO_NO_COLOR;
    return bits >> 15 || !any_bits
               ? (velo_color){object_color[0], object_color[1], object_color[2], 1}
               : (velo_color){low, middle, high, 1};
}

/* Some programs write a colour in the header and leave every facet's at 0, which is not black. */
static bool read_colors(stl_reader *r, const uint8_t *bytes, size_t count)
{
    const uint8_t *object_color = find_object_color(bytes);
    bool any_bits = false;
    for (size_t i = 0; object_color && i < count; i++)
        any_bits |= velo_little_endian(bytes + size_for(i) + FACET_COLOR, 2) != 0;
    for (size_t i = 0; i < count; i++) {
        const unsigned bits = (unsigned)velo_little_endian(bytes + size_for(i) + FACET_COLOR, 2);
        const velo_color color = facet_color(bits, object_color, any_bits);
        if (velo_is_color(color) && !velo_colors_set(&r->soup.face_colors, i, color, r->error))
            return false;
    }
    velo_colors_decode(&r->soup.face_colors, 255);
    return true;
}

/* Adding zero turns -0 into 0, so that equal positions have the same bytes. */
static inline velo_dvec3 vertex_at(const uint8_t *bytes, size_t facet, size_t k)
{
    bytes += size_for(facet) + 12 * (1 + k);
    return (velo_dvec3){velo_float_from_bits(velo_little_endian(bytes, 4)) + 0.0,
                        velo_float_from_bits(velo_little_endian(bytes + 4, 4)) + 0.0,
                        velo_float_from_bits(velo_little_endian(bytes + 8, 4)) + 0.0};
}

static bool read_binary(stl_reader *r, const uint8_t *bytes, size_t size)
{
    size_t count;
    /* A closed surface has about half as many vertices as triangles. */
    if (!count_facets(r, bytes, size, &count) ||
        !velo_welder_reserve(&r->welder, count / 2 + count / 16, r->error) ||
        !velo_names_add(&r->solids, "", r->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < 3; k++) {
            const velo_dvec3 coming =
                vertex_at(bytes, i + VELO_WELD_AHEAD < count ? i + VELO_WELD_AHEAD : i, k);
            velo_weld_prefetch(&r->welder, &coming, sizeof coming);
            if (!add_vertex(r, vertex_at(bytes, i, k)))
                return false;
        }
        if (!velo_soup_end_face(&r->soup, 0, VELO_SMOOTH_BY_ANGLE, r->error))
            return false;
    }
    r->soup.is_welded = true;
    return read_colors(r, bytes, count);
}

/* ---- Text ---- */

static bool read_vertex(stl_reader *r, char **cursor)
{
    double n[3];
    if (velo_scan_coordinates(cursor, n, 3) == 3) {
        r->in_facet = true;
        return add_vertex(r, (velo_dvec3){n[0], n[1], n[2]});
    }
    return **cursor ? velo_fail(r->error, VELO_ERROR_INVALID,
                                "'%.60s' is not a finite number; a vertex is written as in "
                                "'vertex 1.5 0 -2'",
                                velo_take_word(cursor))
                    : velo_fail(r->error, VELO_ERROR_INVALID,
                                "a vertex needs 3 numbers; is the file cut off?");
}

/* Exporters omit various closing keywords, so any of them ends a facet. */
static bool end_facet(stl_reader *r)
{
    const size_t count = velo_soup_open_corners(&r->soup);
    r->in_facet = false;
    if (count == 0)
        return true;
    if (count < 3)
        return velo_fail(r->error, VELO_ERROR_INVALID, "the facet needs 3 vertices, but has %zu",
                         count);
    return (r->solids.list.count > 0 || velo_names_add(&r->solids, "", r->error)) &&
           velo_soup_end_face(&r->soup, (uint32_t)r->solid, VELO_SMOOTH_BY_ANGLE, r->error);
}

/* A name runs to the end of the line, unless the whole file is on that line. */
static char *take_solid_name(char **cursor)
{
    char *name = *cursor, *end = name;
    while (*end && !velo_starts_any_case(end, "facet normal"))
        end++;
    *cursor = end;
    if (end == name)
        return "";
    if (*end)
        end[-1] = '\0';
    return velo_take_name(name);
}

static bool read_word(stl_reader *r, const char *word, char **cursor)
{
    if (velo_equal_any_case(word, "vertex"))
        return read_vertex(r, cursor);
    if (velo_equal_any_case(word, "solid")) {
        r->in_solid = true;
        return end_facet(r) &&
               velo_names_number(&r->solids, take_solid_name(cursor), &r->solid, r->error);
    }
    if (velo_equal_any_case(word, "endsolid")) {
        r->in_solid = false;
        take_solid_name(cursor);
    }
    const bool opens = velo_equal_any_case(word, "facet");
    if ((opens || velo_starts_any_case(word, "end")) && !end_facet(r))
        return false;
    r->in_facet |= opens;
    return true;
}

static bool read_line(char *line, void *context)
{
    stl_reader *r = context;
    /* "end solid" and "end facet" must not be taken for their second words. */
    if (velo_starts_any_case(line, "end ")) {
        r->in_solid &= !velo_starts_any_case(line, "end solid");
        return end_facet(r);
    }
    while (!velo_at_line_end(line)) {
        const char *word = velo_take_word(&line);
        if (!read_word(r, word, &line))
            return false;
    }
    return true;
}

static bool read_text(stl_reader *r)
{
    if (!velo_text_read(&r->text, read_line, r))
        return false;
    if (r->in_facet)
        return velo_fail(r->error, VELO_ERROR_INVALID,
                         "%s is cut off in the middle of a facet; download or export it again",
                         r->file->path);
    if (r->in_solid && r->soup.faces.count > 0)
        velo_warn(r->error, "%s has no 'endsolid', so it may be cut off", r->file->path);
    return true;
}

/* ---- Either ---- */

static bool parse(stl_reader *r)
{
    const velo_model_file *file = r->file;
    size_t size = 0;
    velo_announce_file(file->options, file->path);
    char *bytes = velo_file_read(file->path, VELO_MAX_FILE_BYTES, &size, r->error);
    bool done;
    if (bytes && is_binary((uint8_t *)bytes, size)) {
        done = read_binary(r, (uint8_t *)bytes, size);
        free(bytes);
    } else {
        done = velo_text_adopt(&r->text, file->path, bytes, size, file->options, r->error) &&
               read_text(r);
        velo_text_close(&r->text);
    }
    free(r->welder.slots);
    return done &&
           (r->soup.faces.count > 0 ||
            velo_fail(r->error, VELO_ERROR_INVALID,
                      "%s has no facets: it is empty, cut off, or not an STL file", file->path));
}

bool velo_stl_read(velo_model_file *file, velo_node *model)
{
    stl_reader r = {.file = file, .error = file->error};
    velo_soup_material *materials =
        parse(&r) ? velo_allocate(r.solids.list.count, sizeof *materials, r.error) : NULL;
    for (size_t i = 0; materials && i < r.solids.list.count; i++)
        materials[i] =
            (velo_soup_material){velo_material_defaults(), .name = r.solids.list.items[i]};
    const bool done =
        materials && velo_model_add_soup(file, &r.soup, materials, r.solids.list.count, model);
    free(materials);
    velo_names_free(&r.solids);
    velo_soup_free(&r.soup);
    return done;
}
