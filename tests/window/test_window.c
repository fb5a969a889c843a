/* A user's own window: examples/window.c. */
#include "window/desktop.h"

#include <string.h>

static int count_gold(velo_pixels pixels)
{
    int count = 0;
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            const uint32_t rgba = rgba_at(pixels, x, y);
            count += rgba >> 24 > (rgba >> 8 & 255) + 60; /* Red and blue have not been swapped. */
        }
    }
    return count;
}

static void the_example_spins_until_it_is_told_to_stop(void **state)
{
    desktop *d = *state;
    open_window(d, (invocation){.words = {BUILD_ROOT "/examples/window"}}, "velo");
    int first = 0, later = 0;
    wait_until((first = count_gold(look(d))) > 20000);
    wait_until((later = count_gold(look(d))) > 20000 && abs(later - first) > 5000);
    xdotool(d, "key", "Escape");
    assert_int_equal(wait_for_exit(d), 0);
}

static void the_example_is_short(void **state)
{
    (void)state;
    char text[4096];
    read_text(SOURCE_ROOT "/examples/window.c", text, sizeof text);
    int lines = 0;
    for (const char *end = text; (end = strchr(end, '\n')) != NULL; end++)
        lines++;
    assert_in_range(lines, 1, 29);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(the_example_spins_until_it_is_told_to_stop),
        cmocka_unit_test(the_example_is_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
