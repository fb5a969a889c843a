/* The records of a PLY file: one to a line of text, or packed one after another. */
#include "formats/binary.h"
#include "formats/ply/ply.h"
#include "formats/text/words.h"

#include <math.h>

typedef struct {
    const velo_ply_header *header;
    const char *path;
    velo_error *error;
    velo_ply_taker take;
    void *context;

    size_t element,
        done; /* the element that is being read, and how many of its records have been */
    velo_ply_record record;

    const uint8_t *at, *end; /* in a binary file */
    velo_text text;
    char *cursor; /* in a line of text */
} record_reader;

/* ---- Numbers ---- */

static inline bool next_binary(record_reader *r, velo_ply_type type, double *value)
{
    if (r->end - r->at < type.size)
        return false;
    const uint64_t bits = r->header->format == VELO_PLY_BIG_ENDIAN
                              ? velo_big_endian(r->at, type.size)
                              : velo_little_endian(r->at, type.size);
    const uint64_t sign = (uint64_t)1 << (8 * type.size - 1);
    r->at += type.size;
    if (type.number == VELO_PLY_REAL)
        *value = type.size == 4 ? velo_float_from_bits(bits) : velo_double_from_bits(bits);
    else if (type.number == VELO_PLY_SIGNED)
        *value = (double)(int64_t)((bits ^ sign) - sign);
    else
        *value = (double)bits;
    return true;
}

/* Each C library has its own ways to print what is not finite. */
static bool next_in_text(record_reader *r, double *value)
{
    if (velo_scan_coordinates(&r->cursor, value, 1) == 1)
        return true;
    const char *word = r->cursor + (*r->cursor == '-' || *r->cursor == '+');
    if (!velo_starts_any_case(word, "nan") && !velo_starts_any_case(word, "inf") &&
        !velo_starts_any_case(word, "1.#"))
        return false;
    r->cursor = velo_skip_blanks(r->cursor + strcspn(r->cursor, " \t"));
    *value = NAN;
    return true;
}

static inline bool next_number(record_reader *r, velo_ply_type type, double *value)
{
    return r->cursor ? next_in_text(r, value) : next_binary(r, type, value);
}

/* ---- Records ---- */

/* A list grows only by the numbers that are really there, whatever its count claims. */
static bool read_list(record_reader *r, velo_ply_property property)
{
    velo_ply_list *list = property.role == VELO_PLY_INDICES ? &r->record.indices
                          : property.role == VELO_PLY_UVS   ? &r->record.uvs
                                                            : NULL;
    double count, value;
    if (!next_number(r, property.count_type, &count))
        return false;
    if (!(count >= 0 && count <= UINT32_MAX) || count != (uint32_t)count)
        return velo_fail(r->error, VELO_ERROR_INVALID, "a list cannot have %g numbers", count);
    if (list)
        list->count = 0;
    for (uint32_t i = 0; i < (uint32_t)count; i++)
        if (!next_number(r, property.type, &value) ||
            (list && !velo_array_push(list, value, r->error)))
            return false;
    return true;
}

/* If it fails for lack of a number, the error is left for the caller to set. */
static bool read_record(record_reader *r)
{
    const velo_ply_element *element = r->record.element;
    const velo_ply_property *properties = r->header->properties.items + element->first_property;
    for (size_t i = 0; i < element->property_count; i++) {
        const velo_ply_property property = properties[i];
        if (!(property.count_type.size
                  ? read_list(r, property)
                  : next_number(r, property.type, &r->record.values[property.role])))
            return false;
    }
    r->done++;
    return r->take(&r->record, r->context);
}

/* Moves on to the next element, if it is time to. It returns false after the last record. */
static bool expects_record(record_reader *r)
{
    for (; r->element < r->header->elements.count; r->element++, r->done = 0) {
        const velo_ply_element *element = &r->header->elements.items[r->element];
        if (r->done == element->count || element->property_count == 0)
            continue;
        if (r->done == 0) {
            r->record.element = element;
            memset(r->record.values, 0, sizeof r->record.values);
        }
        return true;
    }
    return false;
}

static bool fail_as_cut_off(const record_reader *r)
{
    return velo_fail(r->error, VELO_ERROR_INVALID,
                     "%s is cut off after %zu of the %zu records of 'element %s'; download or "
                     "export it again",
                     r->path, r->done, r->record.element->count, r->record.element->name);
}

/* ---- Binary ---- */

static bool read_binary(record_reader *r)
{
    while (expects_record(r)) {
        if (read_record(r))
            continue;
        velo_error_prefix(r->error, "%s: ", r->path);
        return fail_as_cut_off(r);
    }
    while (r->end > r->at && r->end[-1] <= ' ') /* This is padding, or the end of a line. */
        r->end--;
    if (r->end > r->at)
        velo_warn(
            r->error,
            "%s: the %td bytes after the last record are skipped; does the header count too few?",
            r->path, r->end - r->at);
    return true;
}

/* ---- Text ---- */

static bool explain_bad_line(record_reader *r)
{
    if (!velo_at_line_end(r->cursor))
        return velo_fail(r->error, VELO_ERROR_INVALID, "'%.60s' is not a finite number",
                         velo_take_word(&r->cursor));
    return velo_fail(r->error, VELO_ERROR_INVALID,
                     "the line has too few numbers for 'element %s'; is the file cut off, or a "
                     "count in its header wrong?",
                     r->record.element->name);
}

static bool read_line(char *line, void *context)
{
    record_reader *r = context;
    if (velo_at_line_end(line) || (*line > '9' && velo_starts_any_case(line, "comment")))
        return true;
    r->cursor = line;
    if (expects_record(r) && !read_record(r))
        return explain_bad_line(r);
    if (!velo_at_line_end(r->cursor))
        velo_text_warn(&r->text, "'%.60s' is skipped, since the header does not declare it",
                       r->cursor);
    return true;
}

/* The header becomes blank lines, so that messages have the right line numbers. */
static bool read_text(record_reader *r, const velo_model_file *file, char *bytes, size_t size)
{
    for (size_t i = 0; i < r->header->size; i++)
        if (bytes[i] != '\r' && bytes[i] != '\n')
            bytes[i] = ' ';
    const bool done = velo_text_adopt(&r->text, r->path, bytes, size, file->options, r->error) &&
                      velo_text_read(&r->text, read_line, r);
    velo_text_close(&r->text);
    return done && (!expects_record(r) || fail_as_cut_off(r));
}

bool velo_ply_read_records(const velo_ply_header *header, const velo_model_file *file, char *bytes,
                           size_t size, velo_ply_taker take, void *context)
{
    record_reader r = {header,
                       file->path,
                       file->error,
                       take,
                       context,
                       .at = (uint8_t *)bytes + header->size,
                       .end = (uint8_t *)bytes + size};
    const bool is_text = header->format == VELO_PLY_TEXT;
    const bool done = is_text ? read_text(&r, file, bytes, size) : read_binary(&r);
    if (!is_text)
        free(bytes);
    free(r.record.indices.items);
    free(r.record.uvs.items);
    return done;
}
