/* A window, on an X server of its own, with xdotool at the keys. */
#include "program.h"

#include <stdlib.h>
#include <velo/window.h>

static velo_window *open_window(velo_input *input)
{
    velo_window_options options = velo_window_options_defaults();
    assert_near(options.frames_per_second, 60);
    options.title = "first";
    options.width = 320; /* the whole screen, so that the pointer is always in it */
    options.height = 240;
    velo_window *window = velo_window_create(&options, NULL);
    assert_true(velo_window_poll(window, input));
    assert_true(input->resized && input->pixels.width == 320 && input->density == 1);
    assert_true(velo_window_present(window, NULL));
    return window;
}

static velo_event next_event(velo_window *window, velo_input *input, velo_event_kind kind)
{
    for (const double start = input->time; input->time < start + 20;) {
        assert_true(velo_window_wait(window, 1, input) && input->elapsed <= 0.1001f);
        for (size_t i = 0; i < input->event_count; i++)
            if (input->events[i].kind == kind)
                return input->events[i];
    }
    fail_msg("no event of kind %d came", (int)kind);
    return (velo_event){0};
}

static void xdotool(const char *action, const char *what)
{
    char command[128];
    snprintf(command, sizeof command, "xdotool %s %s", action, what);
    assert_int_equal(system(command), 0);
}

TEST(the_mouse_and_the_keys_are_heard)
{
    const struct {
        const char *name;
        int key;
    } keys[] = {{"w", 'w'},
                {"Left", VELO_KEY_LEFT},
                {"Right", VELO_KEY_RIGHT},
                {"Up", VELO_KEY_UP},
                {"Down", VELO_KEY_DOWN},
                {"Prior", VELO_KEY_PAGE_UP},
                {"Next", VELO_KEY_PAGE_DOWN},
                {"Home", VELO_KEY_HOME},
                {"End", VELO_KEY_END},
                {"Return", VELO_KEY_ENTER},
                {"Escape", VELO_KEY_ESCAPE},
                {"Tab", VELO_KEY_TAB},
                {"BackSpace", VELO_KEY_BACKSPACE},
                {"shift", VELO_KEY_SHIFT},
                {"ctrl", VELO_KEY_CONTROL},
                {"alt", VELO_KEY_ALT},
                {"F2", VELO_KEY_F1 + 1},
                {"1", VELO_KEY_MOUSE_LEFT},
                {"2", VELO_KEY_MOUSE_MIDDLE},
                {"3", VELO_KEY_MOUSE_RIGHT}};
    velo_input input;
    velo_window *window = open_window(&input);
    velo_window_set_title(window, "second");
    xdotool("search --sync --name second", "windowfocus --sync");
    xdotool("mousemove", "30 40");
    while (!input.pointer_inside || input.pointer.x != 30.5f)
        next_event(window, &input, VELO_EVENT_MOVE);
    for (size_t i = 0; i < COUNT(keys); i++) {
        const bool button = i + 3 >= COUNT(keys);
        xdotool(button ? "mousedown" : "keydown", keys[i].name);
        assert_int_equal(next_event(window, &input, VELO_EVENT_PRESS).key, keys[i].key);
        assert_true(keys[i].key < VELO_KEY_COUNT && input.held[keys[i].key] &&
                    input.pressed[keys[i].key]);
        if (i == 0)
            assert_int_equal(next_event(window, &input, VELO_EVENT_REPEAT).key, 'w');
        xdotool(button ? "mouseup" : "keyup", keys[i].name);
        assert_int_equal(next_event(window, &input, VELO_EVENT_RELEASE).key, keys[i].key);
    }
    xdotool("click", "4");
    const velo_event wheel = next_event(window, &input, VELO_EVENT_WHEEL);
    assert_true(wheel.notches == 1 && !wheel.shift && !wheel.control);
    assert_vec2(wheel.pointer, 30.5f, 40.5f);
    velo_window_free(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_and_the_keys_are_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
