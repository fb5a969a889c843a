/* The temporary folder, and the valid files in it. */
#include "fuzz.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <velo/image.h>

static velo_path root;

velo_path fuzz_path(const char *name)
{
    velo_path path;
    const int length =
        snprintf(path.text, sizeof path.text, "%s/examples/scenes/%s", fuzz_folder(), name);
    insist((size_t)length < sizeof path.text, "the temporary folder's path is too long");
    return path;
}

void fuzz_write(const char *name, const void *bytes, size_t size)
{
    /* Some file systems wait for the disk when a file is written over, but not when it is new. */
    remove(fuzz_path(name).text);
    FILE *file = fopen(fuzz_path(name).text, "wb");
    insist(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
           "cannot write in the temporary folder");
}

static void copy_file(const char *original, const char *name)
{
    static char bytes[1 << 16];
    FILE *file = fopen(original, "rb");
    insist(file, "cannot read one of the project's files");
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    insist(feof(file) && fclose(file) == 0, "one of the project's files is too long");
    fuzz_write(name, bytes, size);
}

/* The real textures would take most of the time. These are opaque, cut out and translucent in
 * turn, and of several sizes. */
static void write_tiny_texture(const char *original, const char *name)
{
    (void)original;
    static const uint8_t alphas[] = {255, 0, 128};
    static int count;
    uint8_t rgba[4 * 4 * 4];
    for (size_t i = 0; i < sizeof rgba; i++)
        rgba[i] = i % 4 < 3 ? (uint8_t)(i * 37) : i % 8 == 3 ? alphas[count % 3] : 255;
    const velo_pixels pixels = {rgba, 4 - count % 4, 1 + count / 2 % 4, 16};
    insist(velo_pixels_save_png(pixels, fuzz_path(name).text, NULL), "cannot write a texture");
    count++;
}

static void write_tiny_panorama(const char *original, const char *name)
{
    (void)original;
    uint8_t rgba[] = {200, 100, 0, 255, 0, 100, 200, 255};
    insist(velo_pixels_save_png((velo_pixels){rgba, 2, 1, sizeof rgba}, fuzz_path(name).text, NULL),
           "cannot write a panorama");
}

/* Makes a file in `folder` for each of the project's files that matches. */
static void stock(const char *pattern, const char *folder,
                  void (*make)(const char *original, const char *name))
{
    glob_t found;
    insist(glob(pattern, 0, NULL, &found) == 0, "cannot find the project's files");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        velo_path name;
        snprintf(name.text, sizeof name.text, "%s/%s", folder, velo_path_name(found.gl_pathv[i]));
        make(found.gl_pathv[i], name.text);
    }
    globfree(&found);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(root.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void make_folders(void)
{
    static const char *const folders[] = {"examples", "examples/scenes", "examples/scenes/models",
                                          "textures"};
    velo_path path;
    const char *parent = getenv("TMPDIR");
    snprintf(path.text, sizeof path.text, "%s/velo-fuzz-XXXXXX", parent ? parent : "/tmp");
    insist(mkdtemp(path.text) && realpath(path.text, root.text), "cannot make a temporary folder");
    atexit(remove_folder);
    for (size_t i = 0; i < sizeof folders / sizeof folders[0]; i++) {
        snprintf(path.text, sizeof path.text, "%.4000s/%s", root.text, folders[i]);
        insist(mkdir(path.text, 0700) == 0, "cannot make a temporary folder");
    }
}

const char *fuzz_folder(void)
{
    if (!*root.text) {
        make_folders();
        stock(PROJECT_ROOT "/textures/*.png", "../../textures", write_tiny_texture);
        stock(PROJECT_ROOT "/textures/*.png", ".", write_tiny_texture);
        stock(PROJECT_ROOT "/textures/*.jpg", "../../textures", write_tiny_panorama);
        stock(PROJECT_ROOT "/examples/scenes/models/*.obj", "models", copy_file);
        stock(PROJECT_ROOT "/tests/fuzz/seeds/obj/*", ".", copy_file);
        stock(PROJECT_ROOT "/tests/fuzz/seeds/mtl/*", ".", copy_file);
    }
    return root.text;
}
