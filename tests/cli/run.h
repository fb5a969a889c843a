/* Runs the project's programs as a user would, inside a temporary folder. */
#ifndef TESTS_CLI_RUN_H
#define TESTS_CLI_RUN_H

#include "cli/paths.h"
#include "support/folder.h"

/* A red square on blue. It fills the middle 4x4 of 8x8 pixels. */
#define SQUARE_SCENE                                 \
    "image size=8x8 background=#0000ff\n"            \
    "camera eye=0,0,1 projection=parallel width=4\n" \
    "material red color=#ff0000 shading=unlit\n"     \
    "quad a=-1,-1,0 b=1,-1,0 c=1,1,0 d=-1,1,0 material=red\n"

typedef struct {
    int status; /* 128 and the signal's number, if one ended it */
    char out[8192], err[8192];
} outcome;

outcome run_program(temp_folder *folder, invocation how);

/* For a test that acts while the program runs. `out` and `err` are open file descriptors. */
pid_t start_program(temp_folder *folder, invocation how, int out, int err);

#define run_velo(folder, ...) \
    run_program(folder, (invocation){.words = {VELO_PROGRAM, __VA_ARGS__}})

/* Each gives the outcome back. The first wants status 0, and nothing on standard error. */
#define assert_done(result) check_exit(HERE, result, 0, NULL)
#define assert_exit(result, status, part_of_stderr) check_exit(HERE, result, status, part_of_stderr)

outcome check_exit(source_line where, outcome result, int status, const char *part);

/* Reads as much of a file as fits, and ends it with a zero. */
void read_text(const char *path, char *text, size_t size);

/* Free it with velo_image_free. */
velo_image *open_picture(const char *path);

/* As 0xrrggbbaa. */
uint32_t rgba_at(velo_pixels pixels, int x, int y);
uint32_t rgba_in_file(temp_folder *folder, const char *name, int x, int y);

#endif
