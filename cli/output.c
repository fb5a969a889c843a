#include "output.h"
#include "report.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

/* From the last dot of the file's name, or the empty end of the path if there is none. */
static const char *extension(const char *path)
{
    const char *name = velo_path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : strchr(name, '\0');
}

bool has_extension(const char *path, const char *dot_and_letters)
{
    return strcasecmp(extension(path), dot_and_letters) == 0;
}

bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0;
}

void folder_of(const char *path, char folder[PATH_SIZE])
{
    snprintf(folder, PATH_SIZE, "%.*s", (int)(velo_path_name(path) - path), path);
}

/* A PNG under such a name would mislead, or would replace somebody's scene after a slip. */
static bool names_another_format(const char *path)
{
    static const char *const others[] = {".bmp", ".exr", ".fbx", ".gif", ".glb",  ".gltf", ".jpeg",
                                         ".jpg", ".mp4", ".mtl", ".obj", ".pdf",  ".ply",  ".ppm",
                                         ".stl", ".svg", ".tga", ".tif", ".tiff", ".velo", ".webp"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (has_extension(path, others[i]))
            return true;
    return false;
}

bool check_png_name(const char *output)
{
    if (!*output)
        return report_error("--output needs the name of a file, such as picture.png");
    if (is_standard_output(output))
        return report_error(
            "--output '-' is for the video of a film; to pipe a picture, use /dev/stdout");
    if (names_another_format(output))
        return report_error(
            "the picture will be a PNG, so it cannot be called '%s'; try '%.*s.png'", output,
            (int)(extension(output) - output), output);
    return true;
}

bool take_png_path(const char *value, void *path)
{
    *(const char **)path = value;
    return check_png_name(value);
}

void default_path(const char *input, const char *ending, char path[PATH_SIZE])
{
    const char *name = velo_path_name(input);
    snprintf(path, PATH_SIZE, "%.*s%s", (int)(extension(name) - name), name, ending);
}

static bool check_folder(const char *output)
{
    char folder[PATH_SIZE];
    folder_of(output, folder);
    if (velo_file_is_writable(*folder ? folder : "."))
        return true;
    if (errno == ENOENT)
        return report_error("cannot write '%s': there is no folder '%s'; make it first", output,
                            folder);
    return report_error("cannot write '%s': %s", output, strerror(errno));
}

bool check_writable(const char *output)
{
    velo_file_facts old;
    const bool exists = velo_file_examine(output, &old);
    if (exists && old.kind == VELO_FILE_FOLDER)
        return report_error("cannot write '%s': it is a folder; name a file in it", output);
    if (exists ? !velo_file_is_writable(output) : errno != ENOENT)
        return report_error("cannot write '%s': %s", output, strerror(errno));
    return exists || check_folder(output);
}

/* Names cannot tell, since links and ".." give one file many of them. */
bool check_not_input(const char *output, const char *input)
{
    velo_file_facts written, read;
    if (!velo_file_examine(output, &written) || !velo_file_examine(input, &read) ||
        read.kind != VELO_FILE_ORDINARY)
        return true;
    if (written.disk != read.disk || written.number != read.number)
        return true;
    return report_error("writing '%s' would destroy the input '%s'; choose another name with -o",
                        output, input);
}

bool check_not_inputs(const char *output, const string_list *inputs)
{
    if (!velo_file_examine(output, NULL))
        return true;
    for (size_t i = 0; i < inputs->count; i++)
        if (!check_not_input(output, inputs->items[i]))
            return false;
    return true;
}
