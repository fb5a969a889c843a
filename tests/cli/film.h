/* What the tests of films share. */
#ifndef TESTS_CLI_FILM_H
#define TESTS_CLI_FILM_H

#include "cli/run.h"

/* A red ball on blue, at 10 pixels to a unit. Its statement can be continued with more keys. */
#define BALL_SCENE                                       \
    "image size=128x32 background=#0000ff samples=4\n"   \
    "camera eye=0,0,20 projection=parallel width=12.8\n" \
    "material red color=#ff0000 shading=unlit\n"         \
    "sphere name=ball material=red "

#define render_scene(folder, text, ...) \
    (folder_write(folder, "a.velo", text), run_velo(folder, "render", "a.velo", __VA_ARGS__))

/* Round the pixels that are mostly red. */
typedef struct {
    int left, right, top, bottom; /* right and bottom are past the last */
} red_box;

red_box find_red(velo_pixels pixels);

/* How many units the ball of BALL_SCENE is to the right of the picture's middle. */
double ball_in(velo_pixels pixels);
double ball_in_frame(temp_folder *folder, int frame);

/* The file that -o %d.png gives. Free it with velo_image_free. */
velo_image *open_frame(temp_folder *folder, int frame);

void assert_same_bytes(temp_folder *folder, const char *name, const char *other);

#endif
