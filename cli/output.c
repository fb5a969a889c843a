#include "output.h"
#include "report.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* What follows the last slash. */
static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* From the last dot of the file's name, or the empty end of the path if there is none. */
static const char *extension(const char *path)
{
    const char *name = file_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : strchr(name, '\0');
}

/* A PNG under such a name would mislead, or would replace somebody's scene after a slip. */
static bool names_another_format(const char *path)
{
    static const char *const others[] = {".bmp", ".exr", ".fbx", ".gif", ".glb",  ".gltf", ".jpeg",
                                         ".jpg", ".mp4", ".mtl", ".obj", ".pdf",  ".ply",  ".ppm",
                                         ".stl", ".svg", ".tga", ".tif", ".tiff", ".velo", ".webp"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strcasecmp(extension(path), others[i]) == 0)
            return true;
    return false;
}

bool take_png_path(const char *value, void *path)
{
    if (!*value)
        return report_error("--output needs the name of a file, such as picture.png");
    if (strcmp(value, "-") == 0)
        return report_error("--output cannot be '-'; to pipe the picture, use /dev/stdout");
    if (names_another_format(value))
        return report_error(
            "the picture will be a PNG, so it cannot be called '%s'; try '%.*s.png'", value,
            (int)(extension(value) - value), value);
    *(const char **)path = value;
    return true;
}

void default_png_path(const char *input, char path[PATH_SIZE])
{
    const char *name = file_name(input);
    snprintf(path, PATH_SIZE, "%.*s.png", (int)(extension(name) - name), name);
}

static bool check_folder(const char *output)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)(file_name(output) - output), output);
    if (access(*folder ? folder : ".", W_OK | X_OK) == 0)
        return true;
    if (errno == ENOENT)
        return report_error("cannot write '%s': there is no folder '%s'; make it first", output,
                            folder);
    return report_error("cannot write '%s': %s", output, strerror(errno));
}

bool check_writable(const char *output)
{
    struct stat old;
    const bool exists = stat(output, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        return report_error("cannot write '%s': it is a folder; name a file in it", output);
    if (exists ? access(output, W_OK) != 0 : errno != ENOENT)
        return report_error("cannot write '%s': %s", output, strerror(errno));
    return exists || check_folder(output);
}

/* Names cannot tell, since links and ".." give one file many of them. */
bool check_not_input(const char *output, const char *input)
{
    struct stat written, read;
    if (stat(output, &written) != 0 || stat(input, &read) != 0 || !S_ISREG(read.st_mode))
        return true;
    if (written.st_dev != read.st_dev || written.st_ino != read.st_ino)
        return true;
    return report_error("writing '%s' would destroy the input '%s'; choose another name with -o",
                        output, input);
}
