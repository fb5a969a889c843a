#include "formats/archive.h"

#include <string.h>

static void append_zeros(long_text *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        append_integer(bytes, 0, 1);
}

static void append_wide(long_text *bytes, size_t value)
{
    append_integer(bytes, (uint32_t)value, 4);
    append_zeros(bytes, 4);
}

/* The text is one uncompressed block of a deflate stream, which has a header of five bytes. */
static void add_part(long_text *zip, long_text *directory, archive_part part, bool zip64)
{
    const uint32_t size = (uint32_t)strlen(part.text), name_length = (uint32_t)strlen(part.name);
    const uint32_t start = (uint32_t)zip->count;
    append(zip, "PK\3\4");
    append_zeros(zip, 22);
    append_integer(zip, name_length, 4);
    append(zip, "%s\1", part.name);
    append_integer(zip, size | ~size << 16, 4);
    append_bytes(zip, part.text, size);

    append(directory, "PK\1\2");
    append_zeros(directory, 6);
    append_integer(directory, 8, 2);
    append_zeros(directory, 8);
    append_integer(directory, zip64 ? UINT32_MAX : size + 5, 4);
    append_integer(directory, zip64 ? UINT32_MAX : size, 4);
    append_integer(directory, name_length, 2);
    append_integer(directory, zip64 ? 28 : 0, 2);
    append_zeros(directory, 10);
    append_integer(directory, zip64 ? UINT32_MAX : start, 4);
    append(directory, "%s", part.name);
    if (zip64) {
        append_integer(directory, 1 | 24 << 16, 4);
        append_wide(directory, size);
        append_wide(directory, size + 5);
        append_wide(directory, start);
    }
}

long_text make_3mf(const archive_part *parts, size_t count, bool zip64)
{
    long_text zip = {0}, directory = {0}, rels = {0};
    append(&rels,
           "<Relationships><Relationship Target='/%s' Type='http://schemas.microsoft.com/"
           "3dmanufacturing/2013/01/3dmodel'/></Relationships>",
           parts[0].name);
    add_part(&zip, &directory, (archive_part){"_rels/.rels", rels.items}, zip64);
    for (size_t i = 0; i < count; i++)
        add_part(&zip, &directory, parts[i], zip64);
    const size_t start = zip.count, end = start + directory.count;
    append_bytes(&zip, directory.items, directory.count);
    if (zip64) {
        append(&zip, "PK\6\6");
        append_zeros(&zip, 44);
        append_wide(&zip, start);
        append(&zip, "PK\6\7");
        append_zeros(&zip, 4);
        append_wide(&zip, end);
        append_integer(&zip, 1, 4);
    }
    append(&zip, "PK\5\6");
    append_zeros(&zip, 12);
    append_integer(&zip, zip64 ? UINT32_MAX : (uint32_t)start, 4);
    append_zeros(&zip, 2);
    free(directory.items);
    free(rels.items);
    return zip;
}
