/* An archive is its files, each after a local header, then a directory with an entry for each, and
 * last a record that says where the directory is. The offsets are those of PKWARE's APPNOTE. */
#include "formats/assimp/source/source.h"

#include "formats/text/words.h"

#include <velo/limits.h>

/* Only the inflater of this copy of stb_image is used. */
#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#ifndef __clang_analyzer__ /* which would report on stb's code */
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

enum { LOCAL_SIZE = 30, ENTRY_SIZE = 46, END_SIZE = 22, STORED = 0, DEFLATED = 8 };

/* ---- Reading ---- */

/* Past the end of the archive it is 0, which no record starts with. */
static uint64_t field(velo_bytes zip, uint64_t at, size_t size)
{
    return at < zip.count && size <= zip.count - at ? velo_little_endian(zip.items + at, size) : 0;
}

/* A comment may follow the last record. In a Zip64 archive, a locator comes just before it. */
static bool find_directory(velo_bytes zip, uint64_t *directory)
{
    for (size_t back = END_SIZE; back <= zip.count && back <= END_SIZE + UINT16_MAX; back++) {
        const uint64_t end = zip.count - back;
        if (field(zip, end, 4) == 0x06054b50) {
            const bool zip64 = field(zip, end - 20, 4) == 0x07064b50;
            *directory =
                zip64 ? field(zip, field(zip, end - 12, 8) + 48, 8) : field(zip, end + 16, 4);
            return true;
        }
    }
    return false;
}

static bool find_entry(velo_bytes zip, const char *name, uint64_t *entry)
{
    while (field(zip, *entry, 4) == 0x02014b50 && *entry + ENTRY_SIZE <= zip.count) {
        const uint64_t length = field(zip, *entry + 28, 2);
        if (length == strlen(name) && velo_starts_any_case(zip.items + *entry + ENTRY_SIZE, name))
            return true;
        *entry += ENTRY_SIZE + length + field(zip, *entry + 30, 2) + field(zip, *entry + 32, 2);
    }
    return false;
}

typedef struct {
    uint64_t size, packed_size, start;
} extent;

/* A field that is all ones means that the real value is next in the Zip64 extra field. */
static extent extent_of(velo_bytes zip, uint64_t entry)
{
    uint64_t extra = entry + ENTRY_SIZE + field(zip, entry + 28, 2);
    const uint64_t extras_end = extra + field(zip, entry + 30, 2);
    while (extra < extras_end && field(zip, extra, 2) != 1)
        extra += 4 + field(zip, extra + 2, 2);
    uint64_t numbers[] = {field(zip, entry + 24, 4), field(zip, entry + 20, 4),
                          field(zip, entry + 42, 4)};
    for (size_t i = 0, taken = 0; i < VELO_COUNT(numbers); i++)
        if (numbers[i] == UINT32_MAX)
            numbers[i] = field(zip, extra + 4 + 8 * taken++, 8);
    const uint64_t local = numbers[2];
    return (extent){numbers[0], numbers[1],
                    local + LOCAL_SIZE + field(zip, local + 26, 2) + field(zip, local + 28, 2)};
}

static bool unpack(velo_bytes zip, extent file, uint64_t method, char *bytes)
{
    if (method == STORED && file.size == file.packed_size) {
        memcpy(bytes, zip.items + file.start, (size_t)file.size);
        return true;
    }
    /* stb reads a little ahead, so it is given the rest of the archive. */
    return method == DEFLATED &&
           stbi_zlib_decode_noheader_buffer(bytes, (int)file.size, zip.items + file.start,
                                            (int)(zip.count - file.start)) == (int)file.size;
}

static char *extract(const velo_source *archive, uint64_t entry, const char *name)
{
    const velo_bytes zip = archive->bytes;
    const extent file = extent_of(zip, entry);
    if (file.size > VELO_MAX_FILE_BYTES) {
        velo_error_set(archive->error, VELO_ERROR_LIMIT,
                       "its part '%.200s' is longer than the limit of %d MB", name,
                       VELO_MAX_FILE_BYTES / 1000000);
        return NULL;
    }
    const bool possible = file.start <= zip.count && file.packed_size <= zip.count - file.start &&
                          file.size <= file.packed_size * VELO_MAX_DEFLATE_RATIO;
    char *bytes = possible ? velo_allocate((size_t)file.size + 1, 1, archive->error) : NULL;
    if (bytes && unpack(zip, file, field(zip, entry + 10, 2), bytes))
        return bytes;
    free(bytes);
    velo_error_set(archive->error, VELO_ERROR_INVALID,
                   "its part '%.200s' cannot be unpacked; download or export it again", name);
    return NULL;
}

char *velo_zip_extract(const velo_source *archive, const char *name)
{
    uint64_t entry;
    if (!find_directory(archive->bytes, &entry))
        velo_source_cut_short(archive);
    else if (!find_entry(archive->bytes, name, &entry))
        velo_error_set(archive->error, VELO_ERROR_INVALID,
                       "its part '%.200s' is missing; export it again", name);
    else
        return extract(archive, entry, name);
    return NULL;
}

/* ---- Writing ---- */

static uint32_t crc32_of(velo_zip_member member)
{
    uint32_t table[256], crc = UINT32_MAX;
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xedb88320 : 0);
    }
    for (size_t i = 0; i < member.size; i++)
        crc = crc >> 8 ^ table[(uint8_t)crc ^ (uint8_t)member.bytes[i]];
    return ~crc;
}

static void set_field(char *record, size_t at, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++)
        record[at + i] = (char)(value >> 8 * i);
}

static bool store(velo_bytes *archive, velo_bytes *directory, velo_zip_member member,
                  velo_error *error)
{
    char local[LOCAL_SIZE] = "PK\3\4", entry[ENTRY_SIZE] = "PK\1\2";
    set_field(local, 14, 4, crc32_of(member));
    set_field(local, 18, 4, member.size);
    set_field(local, 22, 4, member.size);
    set_field(local, 26, 2, strlen(member.name));
    memcpy(entry + 6, local + 4, LOCAL_SIZE - 4); /* The entry repeats the local header. */
    set_field(entry, 42, 4, archive->count);
    return velo_bytes_add(archive, local, sizeof local, error) &&
           velo_bytes_add(archive, member.name, strlen(member.name), error) &&
           velo_bytes_add(archive, member.bytes, member.size, error) &&
           velo_bytes_add(directory, entry, sizeof entry, error) &&
           velo_bytes_add(directory, member.name, strlen(member.name), error);
}

bool velo_zip_store(velo_bytes *archive, const velo_zip_member *members, size_t count,
                    velo_error *error)
{
    velo_bytes directory = {0};
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = store(archive, &directory, members[i], error);
    char end[END_SIZE] = "PK\5\6";
    set_field(end, 8, 2, count);
    set_field(end, 10, 2, count);
    set_field(end, 12, 4, directory.count);
    set_field(end, 16, 4, archive->count);
    done = done && velo_bytes_add(archive, directory.items, directory.count, error) &&
           velo_bytes_add(archive, end, sizeof end, error);
    free(directory.items);
    return done;
}
