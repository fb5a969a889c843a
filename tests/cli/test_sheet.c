/* Sprite sheets. */
#include "cli/film.h"

static const char *const ball = BALL_SCENE "at=3,0,4\n";

static void holds_the_frames_row_by_row(void **state)
{
    assert_done(render_scene(*state, ball, "--turntable", "--frames=5", "-o", "%d.png"));
    const outcome result = render_scene(*state, ball, "--turntable", "--frames=5", "--sheet=3");
    assert_string_equal(assert_done(result).out, "Wrote a-sheet.png\n");

    velo_image *image = open_picture(folder_path(*state, "a-sheet.png"));
    const velo_pixels sheet = velo_image_pixels(image);
    assert_int_equal(sheet.width, 3 * 128);
    assert_int_equal(sheet.height, 2 * 32);
    for (int k = 0; k < 5; k++) {
        velo_image *frame = open_frame(*state, k);
        for (int y = 0; y < 32; y++)
            for (int x = 0; x < 128; x++)
                assert_int_equal(rgba_at(sheet, k % 3 * 128 + x, k / 3 * 32 + y),
                                 rgba_at(velo_image_pixels(frame), x, y));
        velo_image_free(frame);
    }
    assert_int_equal(rgba_at(sheet, 2 * 128 + 5, 32 + 5), 0);
    velo_image_free(image);
}

/* A bilinear filter mixes a square of four texels. If any shows, none may be darker. */
static void filtering_a_sprite_never_darkens_its_edge(void **state)
{
    assert_done(render_scene(*state, ball, "--turntable", "--frames=4", "--sheet=2",
                             "--transparent", "-o", "a.png"));
    velo_image *image = open_picture(folder_path(*state, "a.png"));
    const velo_pixels sheet = velo_image_pixels(image);
    int soft = 0;
    for (int y = 0; y + 1 < sheet.height; y++) {
        for (int x = 0; x + 1 < sheet.width; x++) {
            const uint32_t a = rgba_at(sheet, x, y), b = rgba_at(sheet, x + 1, y),
                           c = rgba_at(sheet, x, y + 1), d = rgba_at(sheet, x + 1, y + 1);
            if ((a | b | c | d) & 0xff)
                assert_int_equal((a & b & c & d) >> 8, 0xff0000);
            soft += (a & 0xff) > 0 && (a & 0xff) < 0xff;
        }
    }
    assert_true(soft > 0);
    assert_int_equal(rgba_at(sheet, 0, 0), 0);
    velo_image_free(image);
}

static void refuses_a_sheet_past_the_limits(void **state)
{
    assert_exit(render_scene(*state, ball, "--turntable", "--frames=1025", "--sheet=1"), 1,
                "would be 128x32800");
    assert_exit(
        render_scene(*state, ball, "--turntable", "--frames=400", "--sheet=20", "--size=1000x1000"),
        1, "would be 20000x20000");
    assert_exit(render_scene(*state, ball, "--turntable", "--frames=1000000", "--sheet=1",
                             "--size=1x32768"),
                1, "would be 1x32768000000");
    assert_int_equal(folder_count(*state), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(holds_the_frames_row_by_row),
        folder_test(filtering_a_sprite_never_darkens_its_edge),
        folder_test(refuses_a_sheet_past_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
