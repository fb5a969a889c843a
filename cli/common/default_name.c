#include "common/output.h"

#include <errno.h>
#include <mark.h>
#include <string.h>

/* File systems allow 255 bytes to a name, and this leaves room for what is added. */
enum { LONGEST_STEM = 230 };

static bool is_link(const char *path)
{
    char end[PATH_SIZE];
    return velo_path_follow(path, end) ? strcmp(end, path) != 0 : errno == ELOOP;
}

/* To write to a dangling link would make a file wherever the link's author chose. */
static bool is_free(const char *path)
{
    return !velo_file_examine(path, NULL) && !is_link(path);
}

/* Whether the next `count` bytes are followed by the mark that belongs to them. */
static bool mark_follows(FILE *file, uint64_t count)
{
    char bytes[BUFSIZ];
    uint64_t checksum = VELO_EMPTY_CHECKSUM;
    for (size_t size; count > 0; count -= size) {
        size = count < sizeof bytes ? (size_t)count : sizeof bytes;
        if (fread(bytes, 1, size, file) != size)
            return false;
        checksum = velo_checksum_add(checksum, bytes, size);
    }
    const velo_mark mark = velo_mark_for(checksum);
    return fread(bytes, 1, VELO_MARK_LENGTH, file) == VELO_MARK_LENGTH &&
           memcmp(bytes, mark.text, VELO_MARK_LENGTH) == 0;
}

static bool is_as_velo_wrote_it(const char *path)
{
    const uint64_t tail =
        VELO_MARK_LENGTH +
        (has_extension(path, ".gif") ? VELO_BYTES_AFTER_GIF_MARK : VELO_BYTES_AFTER_PNG_MARK);
    velo_file_facts facts;
    if (!velo_file_examine(path, &facts) || facts.kind != VELO_FILE_ORDINARY || facts.size < tail)
        return false;
    FILE *file = velo_file_open(path, "rb");
    if (!file)
        return false;
    const bool marked = mark_follows(file, facts.size - tail);
    fclose(file);
    return marked;
}

/* Somebody who links to a picture, or protects it from writing, means to keep it. */
static bool may_replace(const char *path, const string_list *inputs)
{
    return !is_link(path) && velo_file_is_writable(path) && !input_at(path, inputs) &&
           is_as_velo_wrote_it(path);
}

static void join(const char *input, const char *addition, const char *ending, char path[PATH_SIZE])
{
    const char *name = velo_path_name(input);
    const int stem = (int)(extension_of(name) - name);
    snprintf(path, PATH_SIZE, "%.*s%s%s", *addition && stem > LONGEST_STEM ? LONGEST_STEM : stem,
             name, addition, ending);
}

/* The names differ from those of screenshots, so that a render never replaces one of those. */
void choose_output_name(const char *input, const char *ending, const string_list *inputs,
                        char path[PATH_SIZE])
{
    join(input, "", ending, path);
    for (int number = 1; !is_free(path) && !may_replace(path, inputs); number++) {
        char addition[32] = "-render";
        if (number > 1)
            snprintf(addition, sizeof addition, "-render-%d", number);
        join(input, addition, ending, path);
    }
}

void choose_screenshot_name(const char *input, char path[PATH_SIZE])
{
    int number = 0;
    do {
        char addition[32];
        snprintf(addition, sizeof addition, "-%d", ++number);
        join(input, addition, ".png", path);
    } while (!is_free(path));
}
