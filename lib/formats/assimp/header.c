/* A look at the start of a file, before Assimp spends time and memory on it. */
#include "formats/assimp/import.h"
#include "formats/path.h"
#include "formats/text/text.h"
#include "formats/text/words.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <velo/limits.h>

typedef struct {
    char start[16384];
    size_t length; /* of `start` */
    uint64_t file_size;
} file_header;

static bool read_header(const char *path, file_header *header, velo_error *error)
{
    velo_file_facts facts;
    const bool exists = velo_file_examine(path, &facts);
    if (exists && facts.kind != VELO_FILE_ORDINARY)
        return velo_fail(error, VELO_ERROR_FILE, "cannot read '%s': it is %s", path,
                         facts.kind == VELO_FILE_FOLDER ? "a folder" : "not an ordinary file");
    FILE *file = exists ? velo_file_open(path, "rb") : NULL;
    if (!file)
        return velo_fail(error, VELO_ERROR_FILE, "cannot read '%s': %s", path, strerror(errno));
    header->file_size = facts.size;
    header->length = fread(header->start, 1, sizeof header->start - 1, file);
    header->start[header->length] = '\0';
    fclose(file);
    return true;
}

/* The number after "element vertex", say, or 0. */
static uint64_t ply_count(const file_header *header, const char *element)
{
    const char *line = strstr(header->start, element);
    return line ? strtoull(line + strlen(element), NULL, 10) : 0;
}

/* Assimp allocates whatever a PLY header asks for, and reads on past the end of the file. */
static bool check_ply(const char *path, const file_header *header, velo_error *error)
{
    const uint64_t vertices = ply_count(header, "\nelement vertex");
    const uint64_t faces = ply_count(header, "\nelement face");
    if (faces > VELO_MAX_MESH_TRIANGLES || vertices > 3 * (uint64_t)VELO_MAX_MESH_TRIANGLES)
        return velo_fail(error, VELO_ERROR_LIMIT,
                         "%s has %llu vertices and %llu faces; the limit is %d triangles, so "
                         "simplify it",
                         path, (unsigned long long)vertices, (unsigned long long)faces,
                         VELO_MAX_MESH_TRIANGLES);
    const bool ends = strstr(header->start, "end_header") || header->length < header->file_size;
    return (ends && 3 * vertices + 4 * faces <= header->file_size) ||
           velo_fail(error, VELO_ERROR_INVALID, "%s is cut short; download or export it again",
                     path);
}

bool velo_import_check_header(const char *path, velo_error *error)
{
    file_header header;
    if (!read_header(path, &header, error))
        return false;
    if (header.file_size > VELO_MAX_FILE_BYTES)
        return velo_fail(error, VELO_ERROR_LIMIT, "'%s' is longer than the limit of %d MB", path,
                         VELO_MAX_FILE_BYTES / 1000000);
    if (header.file_size == 0)
        return velo_fail(error, VELO_ERROR_INVALID, "%s is empty; download or export it again",
                         path);
    /* Some formats, such as 3MF, really are zip archives. */
    if (strncmp(header.start, "PK", 2) != 0 && !velo_check_not_impostor(path, header.start, error))
        return false;
    return !velo_starts_any_case(header.start, "ply") || check_ply(path, &header, error);
}
