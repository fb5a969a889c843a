/* A desktop of the test's own, under Xvfb, with one program on it. xdotool works the mouse and the
 * keys, and the screen is read from the file that Xvfb keeps it in. */
#ifndef TESTS_WINDOW_DESKTOP_H
#define TESTS_WINDOW_DESKTOP_H

#include "cli/run.h"

typedef struct {
    temp_folder *folder;
    pid_t server, program;
    char window[32];    /* its number, for xdotool */
    velo_image *screen; /* as last looked at */
} desktop;

/* Lists a test whose *state is a desktop, which is closed even if the test fails. */
#define desktop_test(test) cmocka_unit_test_setup_teardown(test, desktop_set_up, desktop_tear_down)

int desktop_set_up(void **state);
int desktop_tear_down(void **state);

/* Starts a program, and moves its window to the top left. What it prints goes to "output". */
void open_window(desktop *d, invocation how, const char *title);

/* Waits for the program to end, and returns its status. */
int wait_for_exit(desktop *d);

#define xdotool(d, ...) \
    assert_done(        \
        run_program((d)->folder, (invocation){.words = {"/usr/bin/env", "xdotool", __VA_ARGS__}}))

/* The view lasts until the next look. */
velo_pixels look(desktop *d);

/* Colours are 0xrrggbb. */
int count_color(velo_pixels pixels, uint32_t color);
velo_rect box_of_color(velo_pixels pixels, uint32_t color);

/* A window answers in its own time. This sleeps a moment, and fails after a minute of them. */
void keep_waiting(source_line where, int tries, const char *what);

#define wait_until(condition)                  \
    for (int tries = 0; !(condition); tries++) \
    keep_waiting(HERE, tries, #condition)

#endif
