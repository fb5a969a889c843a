/* --time, and which moments a film shows. */
#include "cli/film.h"

#include <string.h>

/* The ball is at -5 + 5t, for two seconds. */
static const char *const rolling = BALL_SCENE "at=-5,0,0\nkey ball time=2 at=5,0,0\n";

static void time_chooses_the_moment(void **state)
{
    assert_done(render_scene(*state, rolling, "--time=1.5", "-o", "0.png"));
    assert_near(ball_in_frame(*state, 0), 2.5, 0.1);
    assert_contains(run_velo(*state, "info", "a.velo", "--json").out, "\"duration\": 2, ");
}

static void frame_k_is_at_the_start_plus_k_over_fps(void **state)
{
    assert_done(render_scene(*state, rolling, "--time=0.5", "--fps=8", "--frames=10", "--range=3:8",
                             "-o", "%d.png"));
    assert_int_equal(folder_count(*state), 1 + 5);
    for (int k = 3; k < 8; k++)
        assert_near(ball_in_frame(*state, k), -5 + 5 * (0.5 + k / 8.0), 0.1);
}

static void frames_alone_are_spread_over_one_loop(void **state)
{
    assert_done(render_scene(*state, rolling, "--frames=5", "-o", "%d.png"));
    for (int k = 0; k < 5; k++)
        assert_near(ball_in_frame(*state, k), -5 + 2 * k, 0.1);
}

static void assert_film(temp_folder *folder, const char *scene, const char *option,
                        const char *other, int frames, const char *rate)
{
    assert_done(render_scene(folder, scene, option, other, "--size=32x32", "-oa.y4m"));
    size_t size = 0;
    const char *video = folder_read(folder, "a.y4m", &size);
    assert_contains(video, rate);
    assert_int_equal(size - strcspn(video, "\n") - 1, frames * (6 + 32 * 32 * 3 / 2));
}

static void what_is_left_out_follows_from_the_motion(void **state)
{
    const char *spinning = "box spin=0,240,0\n"; /* a loop of 1.5 seconds */
    assert_film(*state, rolling, "--time=0", "--time=0", 50, "F25:1 ");
    assert_film(*state, spinning, "--fps=10", "--time=7", 15, "F10:1 ");
    assert_film(*state, spinning, "--frames=10", "--time=7", 10, "F20:3 ");
    assert_film(*state, "box\n", "--turntable", "--time=0", 100, "F25:1 ");
    assert_film(*state, spinning, "--turntable", "--fps=10", 45, "F10:1 ");
    assert_film(*state, spinning, "--turntable", "--frames=72", 72, "F24:1 ");
}

static void a_frame_is_the_still_picture_of_its_time(void **state)
{
    static const char *const cameras[] = {"camera fov=50", "key camera time=2 fov=100",
                                          "key camera time=2 eye=3,1,5 target=1,0,0"};
    const char *scene = "image size=40x30\nbox spin=0,100,0 at=1,0,0\nsphere\n";
    for (size_t i = 0; i < VELO_COUNT(cameras); i++) {
        assert_done(
            render_scene(*state, scene, "--set", cameras[i], "--frames=4", "--fps=2", "-o%d.png"));
        assert_done(render_scene(*state, scene, "--set", cameras[i], "--time=1.5", "-ostill.png"));
        assert_same_bytes(*state, "3.png", "still.png");
    }
}

/* The eye is at z = 20 throughout, though the camera's own statement gives it none. */
static void a_turntable_adds_its_turn_to_the_cameras_keys(void **state)
{
    const char *scene = "image size=128x32\ncamera projection=parallel width=12.8\n"
                        "material red color=#ff0000 shading=unlit\nsphere material=red at=3,0,4\n"
                        "key camera time=1 eye=0,0,20\n";
    assert_done(render_scene(*state, scene, "--turntable", "--frames=4", "-o%d.png"));
    static const double places[] = {3, -4, -3, 4};
    for (int k = 0; k < 4; k++)
        assert_near(ball_in_frame(*state, k), places[k], 0.1);
}

static void a_turntable_holds_what_wanders_off(void **state)
{
    const char *scene = "image size=120x90\nmaterial red color=#ff0000 shading=unlit\n"
                        "box name=b material=red size=2,2,2\nkey b time=1 at=9,0,-9\n"
                        "key b time=2 at=-3,4,0\n";
    assert_done(
        render_scene(*state, scene, "--turntable", "--frames=40", "--time=0.7", "-o%d.png"));
    for (int k = 0; k < 40; k++) {
        velo_image *image = open_frame(*state, k);
        const red_box box = find_red(velo_image_pixels(image));
        velo_image_free(image);
        assert_true(box.left > 0 && box.right < 120 && box.top > 0 && box.bottom < 90);
    }
}

static void an_animation_must_be_there_to_be_played(void **state)
{
    assert_exit(render_scene(*state, rolling, "--animation", "Walk"), 1, "no animations");
    assert_exit(render_scene(*state, rolling, "--skeleton", "overlya"), 2, "'overlay'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(time_chooses_the_moment),
        folder_test(frame_k_is_at_the_start_plus_k_over_fps),
        folder_test(frames_alone_are_spread_over_one_loop),
        folder_test(what_is_left_out_follows_from_the_motion),
        folder_test(a_frame_is_the_still_picture_of_its_time),
        folder_test(a_turntable_adds_its_turn_to_the_cameras_keys),
        folder_test(a_turntable_holds_what_wanders_off),
        folder_test(an_animation_must_be_there_to_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
