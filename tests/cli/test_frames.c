/* Numbered frames: their names, the turntable, and --range. */
#include "cli/film.h"

#include <math.h>
#include <stdio.h>

static const char *const ball = BALL_SCENE "at=3,0,4\n";

/* From the angle a, the camera's right is (cos a, 0, -sin a). */
static double ball_seen_from(double turn)
{
    return 3 * cos(2 * VELO_PI * turn) - 4 * sin(2 * VELO_PI * turn);
}

static void a_turntable_makes_one_turn_without_repeating_its_start(void **state)
{
    assert_done(render_scene(*state, ball, "--turntable", "--frames=7", "-o", "%d.png"));
    assert_int_equal(folder_count(*state), 1 + 7);
    for (int k = 0; k < 7; k++)
        assert_near(ball_in_frame(*state, k), ball_seen_from(k / 7.0), 0.1);
}

static void a_turntable_goes_round_the_up_axis_through_the_target(void **state)
{
    assert_done(render_scene(*state, BALL_SCENE "at=13,6,7\n", "--turntable", "--frames=5", "--set",
                             "camera eye=10,-10,7 target=10,10,7 up=0,0,1", "-o", "%d.png"));
    for (int k = 0; k < 5; k++)
        assert_near(ball_in_frame(*state, k), ball_seen_from(k / 5.0), 0.1);

    assert_done(render_scene(*state, ball, "--turntable", "--frames=5", "--size=128x128", "--set",
                             "camera eye=0,20,0", "-o", "%d.png"));
    for (int k = 0; k < 5; k++)
        assert_near(ball_in_frame(*state, k), ball_seen_from(k / 5.0), 0.1);
}

/* The plank points almost at the camera that would frame it for a still picture. */
static void an_automatic_turntable_holds_a_long_model_and_fills_the_picture(void **state)
{
    static const char *const screens[] = {"planar", "parallel", "cylindrical", "spherical"};
    const char *plank = "image size=120x90\nmaterial red color=#ff0000 shading=unlit\n"
                        "box size=1,1,12 rotate=0,25,0 at=50,-20,9 material=red\n";
    for (size_t i = 0; i < VELO_COUNT(screens); i++) {
        assert_done(render_scene(*state, plank, "--turntable", "--frames=21", "--projection",
                                 screens[i], "-o", "%d.png"));
        int widest = 0;
        for (int k = 0; k < 21; k++) {
            velo_image *image = open_frame(*state, k);
            const red_box box = find_red(velo_image_pixels(image));
            velo_image_free(image);
            assert_true(box.left > 0 && box.right < 120 && box.top > 0 && box.bottom < 90);
            widest = box.right - box.left > widest ? box.right - box.left : widest;
        }
        assert_in_range(widest, 80, 119);
    }
}

static void a_range_has_the_frames_and_the_bytes_of_a_full_run(void **state)
{
    assert_done(render_scene(*state, ball, "--turntable", "--frames=9", "--range=4:7", "-o%d.png"));
    assert_int_equal(folder_count(*state), 1 + 3);
    for (int k = 4; k < 7; k++)
        assert_near(ball_in_frame(*state, k), ball_seen_from(k / 9.0), 0.1);

    const char *lit =
        "image size=40x30\nlight sun direction=1,-2,0 shadow=yes\nplane size=4,2\nbox\n";
    assert_done(render_scene(*state, lit, "--turntable", "--frames=9", "-o", "all/%d.png"));
    static const char *const ranges[] = {"7:", ":2", "2:7"};
    for (size_t i = 0; i < VELO_COUNT(ranges); i++)
        assert_done(render_scene(*state, lit, "--turntable", "--frames=9", "--threads=3", "--range",
                                 ranges[i], "-o", "%d.png"));
    for (int k = 0; k < 9; k++) {
        char name[32];
        snprintf(name, sizeof name, "all/%d.png", k);
        assert_same_bytes(*state, name, name + sizeof "all");
    }
}

static void fills_in_the_pattern(void **state)
{
    static const char *const cases[][2] = {
        {"a%d.png", "a123.png"},          {"new/%05d.png", "new/00123.png"},
        {"%02d.png", "123.png"},          {"100%%-%d%%d.png", "100%-123%d.png"},
        {"just one.png", "just one.png"},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        assert_done(render_scene(*state, ball, "--turntable", "--frames=200", "--range=123:124",
                                 "-o", cases[i][0]));
        assert_true(folder_has(*state, cases[i][1]));
    }
    assert_done(render_scene(*state, ball, "-o", "my%20dog.png"));
    assert_true(folder_has(*state, "my%20dog.png"));
}

static void refuses_what_makes_no_film(void **state)
{
    static const char *const cases[][4] = {
        {"--frames=3", "--turntable", "-oa.png", "only one of the 3 frames"},
        {"--frames=3", "--turntable", "-o%s%n.png", "just one number"},
        {"--frames=3", "--turntable", "-o%d-%d.png", "just one number"},
        {"--frames=3", "--turntable", "-o%d%", "just one number"},
        {"--frames=3", "--turntable", "-o%999999d.png", "just one number"},
        {"--frames=3", "--turntable", "-o%d/a.png", "not in a folder's"},
        {"--frames=3", "--turntable", "-o%d.jpg", "try '%d.png'"},
        {"--frames=3", "--turntable", "-o%d.gif", "cannot have a number"},
        {"--frames=3", "--turntable", "-oa.mp4", "| ffmpeg -i - "},
        {"--frames=3", "--sheet=2", "-oa.gif", "a sheet is one PNG"},
        {"--frames=3", "--sheet=0", "-oa.png", "--sheet must be"},
        {"--frames=0", "--fps=9", "-o%d.png", "--frames must be"},
        {"--frames=3", "--fps=0", "-o%d.png", "--fps must be"},
        {"--frames=3", "--fps=nan", "-o%d.png", "--fps must be"},
        {"--frames=3", "--time=inf", "-o%d.png", "--time must be"},
        {"--frames=3", "--range=2", "-o%d.png", "must be A:B"},
        {"--frames=3", "--range=-1:2", "-o%d.png", "must be A:B"},
        {"--frames=3", "--range=0:4294967298", "-o%d.png", "must be A:B"},
        {"--frames=3", "--range=2:2", "-o%d.png", "has no frames"},
        {"--frames=3", "--range=1:4", "-o%d.png", "frames are 0:3"},
        {"--frames=3", "--range=3:", "-o%d.png", "frames are 0:3"},
        {"--fps=30", "--time=1", "-onew/%d.png", "nothing in the scene moves"},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++)
        assert_exit(render_scene(*state, ball, cases[i][0], cases[i][1], cases[i][2]), 2,
                    cases[i][3]);
    assert_int_equal(folder_count(*state), 1);
}

static void no_frame_is_written_if_one_would_replace_a_texture(void **state)
{
    assert_done(render_scene(*state, SQUARE_SCENE, "-o", "2.png"));
    assert_exit(render_scene(*state, "material m texture=2.png\nbox material=m\n", "--turntable",
                             "-o", "%d.png"),
                1, "destroy");
    assert_int_equal(folder_count(*state), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_turntable_makes_one_turn_without_repeating_its_start),
        folder_test(a_turntable_goes_round_the_up_axis_through_the_target),
        folder_test(an_automatic_turntable_holds_a_long_model_and_fills_the_picture),
        folder_test(a_range_has_the_frames_and_the_bytes_of_a_full_run),
        folder_test(fills_in_the_pattern),
        folder_test(refuses_what_makes_no_film),
        folder_test(no_frame_is_written_if_one_would_replace_a_texture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
