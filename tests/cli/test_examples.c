/* The example programs and scenes. */
#include "cli/run.h"

#include <string.h>

/* The number of changes of colour along all rows: a blank picture has none. */
static int count_changes(const char *path)
{
    velo_image *image = open_picture(path);
    const velo_pixels pixels = velo_image_pixels(image);
    int changes = 0;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 1; x < pixels.width; x++)
            changes += rgba_at(pixels, x, y) != rgba_at(pixels, x - 1, y);
    velo_image_free(image);
    return changes;
}

static void hello_draws_a_lit_ring(void **state)
{
    assert_done(run_program(*state, (invocation){.words = {BUILD_ROOT "/examples/hello"}}));
    /* Unlit, the ring would change colour only at its outline: four times in each of 600 rows. */
    assert_in_range(count_changes(folder_path(*state, "hello.png")), 10 * 4 * 600, 800 * 600);
}

TEST(the_readme_quotes_hello_as_it_is)
{
    static char readme[65536], hello[4096];
    read_text(SOURCE_ROOT "/README.md", readme, sizeof readme);
    read_text(SOURCE_ROOT "/examples/hello.c", hello, sizeof hello);
    assert_contains(readme, hello);
}

static void hello_reports_a_failure(void **state)
{
    const invocation how = {.words = {BUILD_ROOT "/examples/hello"}};
    folder_write(*state, "hello.png/in-the-way", "");
    assert_exit(run_program(*state, how), 1, "hello.png");
}

/* The first blade's corner (1, 0, 0.6) has w = 2.4, and so lands at x = 320 (1 + 1.5 / 2.4) = 520,
 * on the middle row. That corner is red. */
static void canvas_draws_through_its_own_matrix(void **state)
{
    assert_done(run_program(*state, (invocation){.words = {BUILD_ROOT "/examples/canvas"}}));
    assert_int_equal(rgba_in_file(*state, "canvas.png", 521, 239), 0x202430ff);
    const uint32_t inside = rgba_in_file(*state, "canvas.png", 518, 239);
    assert_in_range(inside >> 24, 0xf0, 0xf5);
    assert_in_range(inside >> 16 & 0xff, 0, 0x20);
}

static void every_scene_renders_without_a_warning(void **state)
{
    const char *script = "for scene in \"$1\"/examples/scenes/*.velo; do \"$0\" render \"$scene\" "
                         "--size 64x36 --samples 1 --set 'render shadow-size=64' || exit; done";
    const invocation how = {.words = {"/bin/sh", "-c", script, VELO_PROGRAM, SOURCE_ROOT}};
    outcome result = assert_done(run_program(*state, how));
    assert_contains(result.out, "Wrote courtyard.png\n");

    for (const char *line = strtok(result.out, "\n"); line; line = strtok(NULL, "\n")) {
        const char *name = line + strlen("Wrote ");
        assert_that(count_changes(folder_path(*state, name)) > 40, "%s is nearly blank", name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(hello_draws_a_lit_ring),
        cmocka_unit_test(the_readme_quotes_hello_as_it_is),
        folder_test(hello_reports_a_failure),
        folder_test(canvas_draws_through_its_own_matrix),
        folder_test(every_scene_renders_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
