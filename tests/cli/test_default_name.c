/* Without -o, velo replaces only a picture that is just as it wrote it. */
#include "cli/film.h"

#include <string.h>

#define assert_wrote(result, name) assert_string_equal(assert_done(result).out, "Wrote " name "\n")

static void a_file_of_somebody_elses_gives_way_to_a_free_name(void **state)
{
    folder_write(*state, "a.velo", SQUARE_SCENE);
    folder_write(*state, "a.png", "a normal map, which velo does not read");
    for (int run = 0; run < 2; run++)
        assert_wrote(run_velo(*state, "render", "a.velo"), "a-render.png");
    assert_int_equal(rgba_in_file(*state, "a-render.png", 4, 4), 0xff0000ff);

    folder_write(*state, "a-render.png", "");
    folder_write(*state, "a-render-2.png/in a folder", "");
    assert_wrote(run_velo(*state, "render", "a.velo"), "a-render-3.png");
    assert_contains(folder_read(*state, "a.png", NULL), "a normal map");
    assert_int_equal(folder_count(*state), 5);
}

static void a_sheet_is_named_in_the_same_way(void **state)
{
    for (int run = 0; run < 2; run++)
        assert_wrote(render_scene(*state, SQUARE_SCENE, "--frames=1", "--sheet=1"), "a-sheet.png");
    folder_write(*state, "a-sheet.png", "earlier work");
    assert_wrote(render_scene(*state, SQUARE_SCENE, "--frames=1", "--sheet=1"),
                 "a-render-sheet.png");
    assert_string_equal(folder_read(*state, "a-sheet.png", NULL), "earlier work");
}

/* Each edit leaves velo's text chunk as it was. Byte 19 is in the width, 60 is in the pixels, and
 * 1000 is past the end. */
static void a_picture_that_was_edited_is_no_longer_velos(void **state)
{
    assert_wrote(render_scene(*state, SQUARE_SCENE, NULL), "a.png");
    size_t size;
    const char *original = folder_read(*state, "a.png", &size);
    static const size_t changed_bytes[] = {19, 60, 1000};
    for (size_t i = 0; i < VELO_COUNT(changed_bytes); i++) {
        char edited[1001] = {0};
        memcpy(edited, original, size);
        edited[changed_bytes[i]] ^= 1;
        const size_t edited_size = changed_bytes[i] < size ? size : sizeof edited;
        folder_write_bytes(*state, "a.png", edited, edited_size);
        assert_wrote(run_velo(*state, "render", "a.velo"), "a-render.png");
        assert_memory_equal(folder_read(*state, "a.png", NULL), edited, edited_size);
    }
}

static void a_picture_of_velos_that_the_run_reads_is_kept(void **state)
{
    assert_wrote(render_scene(*state, SQUARE_SCENE, NULL), "a.png");
    assert_done(run_velo(*state, "render", "a.velo", "-o", "copy.png"));
    const char *textured = "material red texture=a.png";
    assert_wrote(run_velo(*state, "render", "a.velo", "--set", textured), "a-render.png");
    assert_wrote(run_velo(*state, "render", "a.velo", "--compare", textured), "a-render.png");
    assert_same_bytes(*state, "a.png", "copy.png");
}

static void a_link_is_never_written_through(void **state)
{
    assert_done(render_scene(*state, SQUARE_SCENE, "--size=2x2", "-o", "kept.png"));
    make_symbolic_link("kept.png", folder_path(*state, "a.png"));
    make_symbolic_link("elsewhere", folder_path(*state, "a-render.png"));
    make_symbolic_link("a-render-2.png", folder_path(*state, "a-render-2.png"));
    assert_wrote(run_velo(*state, "render", "a.velo"), "a-render-3.png");
    assert_false(folder_has(*state, "elsewhere"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_file_of_somebody_elses_gives_way_to_a_free_name),
        folder_test(a_sheet_is_named_in_the_same_way),
        folder_test(a_picture_that_was_edited_is_no_longer_velos),
        folder_test(a_picture_of_velos_that_the_run_reads_is_kept),
        folder_test(a_link_is_never_written_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
