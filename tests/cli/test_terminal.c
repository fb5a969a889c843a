/* Long jobs in a terminal: the progress bar and Ctrl-C. */
#include "cli/film.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000 };

/* A program that runs in a terminal, and all that it has printed. */
typedef struct {
    pid_t program;
    int screen, device;
    char text[16384];
} terminal;

static terminal render_in_terminal(temp_folder *folder, const char *output)
{
    folder_write(folder, "a.velo", "image size=320x240 samples=16\ntorus\n");
    terminal t = {.screen = posix_openpt(O_RDWR | O_NOCTTY)};
    if (t.screen < 0 || grantpt(t.screen) != 0 || unlockpt(t.screen) != 0)
        skip();
    t.device = open(ptsname(t.screen), O_RDWR | O_NOCTTY);
    setenv("TERM", "xterm", 1);
    const invocation how = {
        .words = {VELO_PROGRAM, "render", "a.velo", "--turntable", "--frames=9000", "-o", output}};
    t.program = start_program(folder, how, t.device, t.device);
    return t;
}

static void read_until(terminal *t, const char *part)
{
    while (!strstr(t->text, part)) {
        const size_t used = strlen(t->text);
        if (poll(&(struct pollfd){.fd = t->screen, .events = POLLIN}, 1, PATIENCE_MS) != 1 ||
            read(t->screen, t->text + used, sizeof t->text - used - 1) <= 0) {
            kill(t->program, SIGKILL);
            fail_at(HERE, "'%s' never came, after: %s", part, t->text);
        }
    }
}

static int status_after_last_line(terminal *t)
{
    read_until(t, "\n");
    const int status = wait_for_status(t->program);
    close(t->device);
    close(t->screen);
    return status;
}

static void interrupt_when_under_way(terminal *t)
{
    read_until(t, " left [");
    kill(t->program, SIGINT);
    assert_int_equal(status_after_last_line(t), 128 + SIGINT);
    assert_contains(t->text, "/9000, ");
    assert_contains(t->text, "\r\033[Kvelo: stopped");
}

static void ctrl_c_leaves_whole_frames_and_says_where_to_go_on(void **state)
{
    terminal t = render_in_terminal(*state, "%d.png");
    interrupt_when_under_way(&t);
    assert_contains(t.text, "--range ");
    char *end = NULL;
    const int next = (int)strtol(strstr(t.text, "--range ") + strlen("--range "), &end, 10);
    assert_contains(end, ":9000");
    assert_int_equal(folder_count(*state), 1 + next);
    for (int k = 0; k < next; k++)
        velo_image_free(open_frame(*state, k));
}

static void ctrl_c_leaves_the_old_film(void **state)
{
    folder_write(*state, "a.y4m", "earlier work");
    terminal t = render_in_terminal(*state, "a.y4m");
    interrupt_when_under_way(&t);
    assert_string_equal(folder_read(*state, "a.y4m", NULL), "earlier work");
    assert_int_equal(folder_count(*state), 2);
}

static void video_is_not_poured_into_a_terminal(void **state)
{
    terminal t = render_in_terminal(*state, "-");
    assert_int_equal(status_after_last_line(&t), 2);
    assert_contains(t.text, "| ffmpeg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(ctrl_c_leaves_whole_frames_and_says_where_to_go_on),
        folder_test(ctrl_c_leaves_the_old_film),
        folder_test(video_is_not_poured_into_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
