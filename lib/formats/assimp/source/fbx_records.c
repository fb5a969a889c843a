#include "formats/assimp/source/source.h"

#include "formats/text/words.h"

#include <math.h>

/* Assimp recurses into records without a limit. Real files go six deep. */
enum { MAX_DEPTH = 64 };

typedef struct {
    const velo_source *source;
    velo_fbx_visitor visit;
    void *context;
    size_t word; /* the size of the three numbers that start a binary record */
} walker;

static bool refuse(const walker *w)
{
    return velo_fail(w->source->error, VELO_ERROR_INVALID,
                     "its records are malformed; download or export it again");
}

/* ---- Text ---- */

/* Reads a string, a number or a bare word. */
static velo_fbx_value take_text_value(char **cursor, bool wanted)
{
    char *start = *cursor;
    velo_fbx_value value = {0};
    if (*start == '"') {
        value.text = (velo_span){start + 1, strcspn(start + 1, "\"")};
        *cursor += 1 + value.text.length;
        *cursor += **cursor == '"';
        return value;
    }
    value.text = (velo_span){start, 1 + strcspn(start + 1, " \t\r\n,:;{}\"")};
    *cursor += value.text.length;
    if (wanted) {
        value.integer = strtoll(start, NULL, 10);
        velo_scan_number(&start, false, &value.number);
    }
    return value;
}

/* A record is `Name: value, value`, and those inside it follow between braces. */
static bool walk_text(const walker *w)
{
    velo_fbx_record record = {0};
    int64_t depth = 0;
    size_t count = 0;
    for (char *at = w->source->bytes.items; *(at += strspn(at, " \t\r\n,"));) {
        if (*at == ';') {
            at += strcspn(at, "\r\n");
        } else if (*at == '{' || *at == '}') {
            depth += *at++ == '{' ? 1 : -1;
            if (depth > MAX_DEPTH)
                return refuse(w);
        } else {
            const velo_fbx_value value = take_text_value(&at, count < VELO_FBX_MAX_VALUES);
            at += strspn(at, " \t");
            if (*at == ':') {
                if (!w->visit(&record, w->context))
                    return false;
                record = (velo_fbx_record){.depth = depth, .name = value.text};
                count = 0;
                at++;
            } else if (count < VELO_FBX_MAX_VALUES) {
                record.values[count++] = value;
            }
        }
    }
    const bool lacks_braces =
        record.name.start && record.depth == 0 && count == 0 && !strchr(record.name.start, '{');
    return depth > 0 || lacks_braces ? velo_source_cut_short(w->source)
                                     : w->visit(&record, w->context);
}

/* ---- Binary ---- */

/* The size of a value whose type has this letter, or 0. An array's letter is in lower case. */
static size_t size_of_type(char type)
{
    static const char types[] = "cbyifld";
    static const size_t sizes[] = {1, 1, 2, 4, 4, 8, 8};
    const char *found = type ? strchr(types, velo_lower(type)) : NULL;
    return found ? sizes[found - types] : 0;
}

static velo_fbx_value decode_number(char type, uint64_t bits)
{
    const uint32_t low = (uint32_t)bits;
    float single;
    double wide;
    memcpy(&single, &low, sizeof single);
    memcpy(&wide, &bits, sizeof wide);
    const int64_t integer = type == 'I' ? (int32_t)low : (int64_t)bits;
    const float number = type == 'F' ? single : type == 'D' ? (float)wide : (float)integer;
    return (velo_fbx_value){.integer = integer, .number = isfinite(number) ? number : 0};
}

/* An array has a count, an encoding and a length. Assimp fills memory by the count alone. */
static bool take_binary_value(char **cursor, const char *end, velo_fbx_value *value)
{
    const char type = *(*cursor)++;
    const bool is_string = type == 'S' || type == 'R', is_array = velo_lower(type) == type;
    const size_t header = is_string ? 4 : is_array ? 12 : size_of_type(type);
    if (header == 0 || header > (size_t)(end - *cursor))
        return false;
    const char *start = *cursor;
    *cursor += header;
    if (!is_string && !is_array) {
        *value = decode_number(type, velo_little_endian(start, header));
        return true;
    }
    const uint64_t length = velo_little_endian(*cursor - 4, 4);
    if (length > (uint64_t)(end - *cursor))
        return false;
    if (is_string)
        value->text = (velo_span){*cursor, (size_t)length};
    *cursor += length;
    return velo_little_endian(start, 4) * size_of_type(type) <= length * VELO_MAX_DEFLATE_RATIO;
}

static bool take_binary_values(char **cursor, const char *end, velo_fbx_record *record)
{
    velo_fbx_value spare;
    for (size_t i = 0; *cursor < end; i++)
        if (!take_binary_value(cursor, end, i < VELO_FBX_MAX_VALUES ? &record->values[i] : &spare))
            return false;
    return true;
}

/* A record starts with the offset of its end, the count and the length of its values, and the
 * length of its name. A list of records ends with one of zeros, which an inner list may omit. */
static bool walk_binary(const walker *w, size_t at, size_t end, int depth)
{
    char *bytes = w->source->bytes.items;
    const size_t header = 3 * w->word + 1;
    while (at + header <= end) {
        const uint64_t record_end = velo_little_endian(bytes + at, w->word);
        const uint64_t values_length = velo_little_endian(bytes + at + 2 * w->word, w->word);
        const velo_span name = {bytes + at + header, (uint8_t)bytes[at + header - 1]};
        const size_t values = at + header + name.length;
        if (record_end == 0)
            return true;
        if (record_end > end && depth == 0)
            break;
        if (record_end > end || values > record_end || values_length > record_end - values ||
            depth > MAX_DEPTH)
            return refuse(w);
        velo_fbx_record record = {.depth = depth, .name = name};
        char *cursor = bytes + values;
        if (!take_binary_values(&cursor, cursor + values_length, &record))
            return refuse(w);
        if (!w->visit(&record, w->context) ||
            !walk_binary(w, (size_t)(cursor - bytes), (size_t)record_end, depth + 1))
            return false;
        at = (size_t)record_end;
    }
    return depth > 0 || velo_source_cut_short(w->source);
}

bool velo_fbx_walk(const velo_source *source, velo_fbx_visitor visit, void *context)
{
    enum { VERSION_AT = 23, HEADER_SIZE = 27, FIRST_WIDE_VERSION = 7500 };
    walker w = {.source = source, .visit = visit, .context = context};
    if (!velo_starts_any_case(source->bytes.items, "Kaydara FBX Binary"))
        return walk_text(&w);
    if (source->bytes.count < HEADER_SIZE)
        return velo_source_cut_short(source);
    w.word = velo_little_endian(source->bytes.items + VERSION_AT, 4) < FIRST_WIDE_VERSION ? 4 : 8;
    return walk_binary(&w, HEADER_SIZE, source->bytes.count, 0);
}
