#include "cli/run.h"

static void read_and_close(FILE *file, char *text, size_t size)
{
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

void read_text(const char *path, char *text, size_t size)
{
    FILE *file = velo_file_open(path, "rb");
    assert_that(file, "cannot open %s", path);
    read_and_close(file, text, size);
}

pid_t start_program(temp_folder *folder, invocation how, int out, int err)
{
    return start_program_in(folder_path(folder, ""), how, out, err);
}

outcome run_program(temp_folder *folder, invocation how)
{
    FILE *out = open_scratch_file(), *err = open_scratch_file();
    outcome result = {.status =
                          wait_for_status(start_program(folder, how, fileno(out), fileno(err)))};
    read_and_close(out, result.out, sizeof result.out);
    read_and_close(err, result.err, sizeof result.err);
    return result;
}

outcome check_exit(source_line where, outcome result, int status, const char *part)
{
    if (result.status != status || (!part && result.err[0]))
        fail_at(where, "status %d (expected %d), and: %s", result.status, status, result.err);
    if (part)
        check_contains(where, result.err, part);
    return result;
}

velo_image *open_picture(const char *path)
{
    velo_error error = {0};
    velo_image *image = velo_image_load(path, &error);
    assert_ok(&error);
    return image;
}

uint32_t rgba_at(velo_pixels pixels, int x, int y)
{
    assert_that(x < pixels.width && y < pixels.height, "there is no pixel %d,%d", x, y);
    const uint8_t *p = pixels.rgba + (size_t)y * pixels.stride + 4 * (size_t)x;
    return (uint32_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
}

uint32_t rgba_in_file(temp_folder *folder, const char *name, int x, int y)
{
    velo_image *image = open_picture(folder_path(folder, name));
    const uint32_t rgba = rgba_at(velo_image_pixels(image), x, y);
    velo_image_free(image);
    return rgba;
}
