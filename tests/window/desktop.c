#include "window/desktop.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SCREEN_WIDTH = 1920, SCREEN_HEIGHT = 1080 };

void keep_waiting(source_line where, int tries, const char *what)
{
    if (tries == 1200)
        fail_at(where, "it never came true that %s", what);
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
}

static pid_t start_with_output(desktop *d, invocation how, const char *name)
{
    const int output = open(folder_path(d->folder, name), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    const pid_t program = start_program(d->folder, how, output, output);
    close(output);
    return program;
}

int desktop_set_up(void **state)
{
    void *folder = NULL;
    folder_set_up(&folder);
    desktop *d = test_calloc(1, sizeof *d);
    d->folder = folder;
    *state = d;

    /* The server finds a free display, and writes its number once it is ready. */
    const invocation server = {.words = {"/bin/sh", "-c",
                                         "exec Xvfb -displayfd 3 -fbdir . -screen 0 1920x1080x24 "
                                         "-nocursor -noreset -nolisten tcp 3>number"}};
    d->server = start_with_output(d, server, "server");
    wait_until(folder_has(d->folder, "number") &&
               strchr(folder_read(d->folder, "number", NULL), '\n'));
    char display[32];
    snprintf(display, sizeof display, ":%ld",
             strtol(folder_read(d->folder, "number", NULL), NULL, 10));
    return setenv("DISPLAY", display, 1) | setenv("SDL_VIDEODRIVER", "x11", 1);
}

static void stop(pid_t process)
{
    if (process > 0 && kill(process, SIGTERM) == 0)
        wait_for_status(process);
}

int desktop_tear_down(void **state)
{
    desktop *d = *state;
    void *folder = d->folder;
    stop(d->program);
    stop(d->server);
    velo_image_free(d->screen);
    test_free(d);
    return folder_tear_down(&folder);
}

void open_window(desktop *d, invocation how, const char *title)
{
    d->program = start_with_output(d, how, "output");
    const invocation search = {
        .words = {"/usr/bin/env", "xdotool", "search", "--onlyvisible", "--name", title}};
    outcome found;
    wait_until((found = run_program(d->folder, search)).status == 0);
    snprintf(d->window, sizeof d->window, "%ld", strtol(found.out, NULL, 10));
    /* SDL puts a new window where it wants it, so ours is moved only after its first frame. */
    wait_until(count_color(look(d), 0) < SCREEN_WIDTH * SCREEN_HEIGHT);
    xdotool(d, "windowmove", "--sync", d->window, "0", "0", "mousemove", "2", "2", "windowfocus",
            "--sync", d->window);
}

int wait_for_exit(desktop *d)
{
    int ending = 0;
    wait_until(waitpid(d->program, &ending, WNOHANG) == d->program);
    d->program = 0;
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
}

/* The pixels are the last thing in the file, as 32-bit numbers 0x00rrggbb. */
velo_pixels look(desktop *d)
{
    if (!d->screen)
        d->screen = velo_image_create(SCREEN_WIDTH, SCREEN_HEIGHT, NULL);
    const velo_pixels screen = velo_image_pixels(d->screen);
    const size_t size = screen.stride * SCREEN_HEIGHT;
    FILE *file = fopen(folder_path(d->folder, "Xvfb_screen0"), "rb");
    assert_that(file, "Xvfb keeps no screen");
    const bool whole =
        fseek(file, -(long)size, SEEK_END) == 0 && fread(screen.rgba, 1, size, file) == size;
    fclose(file);
    assert_true(whole);
    for (uint8_t *pixel = screen.rgba; pixel < screen.rgba + size; pixel += 4) {
        uint32_t color;
        memcpy(&color, pixel, sizeof color);
        memcpy(pixel, (uint8_t[]){color >> 16 & 255, color >> 8 & 255, color & 255, 255}, 4);
    }
    return screen;
}

int count_color(velo_pixels pixels, uint32_t color)
{
    int count = 0;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            count += rgba_at(pixels, x, y) >> 8 == color;
    return count;
}

velo_rect box_of_color(velo_pixels pixels, uint32_t color)
{
    velo_rect box = {pixels.width, pixels.height, 0, 0};
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (rgba_at(pixels, x, y) >> 8 == color)
                box = (velo_rect){x < box.left ? x : box.left, y < box.top ? y : box.top,
                                  x >= box.right ? x + 1 : box.right, y + 1};
    return box;
}
