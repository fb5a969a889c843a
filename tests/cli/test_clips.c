/* A model's animations and bones, through the command. */
#include "cli/film.h"

#include <stdio.h>
#include <string.h>

/* A square on one bone. In two seconds, "East" takes it to x = 4; in one, "West" to x = -3. */
static const char *const slider =
    "xof 0303txt 0032\nAnimTicksPerSecond { 10; }\n"
    "Frame Root { Frame Bone { }\n"
    "  Frame Skin { Mesh { 4; -1;-1;0;, 1;-1;0;, 1;1;0;, -1;1;0;; 1; 4;0,1,2,3;;\n"
    "    SkinWeights { \"Bone\"; 4; 0, 1, 2, 3; 1, 1, 1, 1;\n"
    "      1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1;; } } } }\n"
    "AnimationSet East { Animation { { Bone }\n"
    "  AnimationKey { 2; 2; 0;3;0, 0, 0;;, 20;3;4, 0, 0;;; } } }\n"
    "AnimationSet West { Animation { { Bone }\n"
    "  AnimationKey { 2; 2; 0;3;0, 0, 0;;, 10;3;-3, 0, 0;;; } } }\n";

static const char *const scene = "image size=128x32 background=#0000ff\n"
                                 "camera eye=0,0,20 projection=parallel width=12.8\n"
                                 "material red color=#ff0000 shading=unlit\n"
                                 "model file=a.x material=red\n";

static void info_lists_the_clips(void **state)
{
    folder_write(*state, "a.x", slider);
    assert_contains(assert_done(run_velo(*state, "info", "a.x")).out,
                    "bones       1\nanimations  2\nclip        East, 2 s\nclip        West, 1 s\n"
                    "duration    2 s\n");
    assert_contains(
        assert_done(run_velo(*state, "info", "a.x", "--json")).out,
        "\"bones\": 1, \"animations\": 2, \"clips\": [{\"name\": \"East\", \"duration\": "
        "2}, {\"name\": \"West\", \"duration\": 1}], \"duration\": 2, ");
}

static void a_film_spans_the_chosen_clip(void **state)
{
    folder_write(*state, "a.x", slider);
    assert_done(render_scene(*state, scene, "--frames=4", "-o%d.png"));
    assert_near(ball_in_frame(*state, 3), 4 * 0.75, 0.1);
    assert_done(render_scene(*state, scene, "--frames=4", "--animation=West", "-o%d.png"));
    assert_near(ball_in_frame(*state, 3), -3 * 0.75, 0.1);
    assert_exit(render_scene(*state, scene, "--animation=North"), 1, "'East', 'West'");
}

static void a_model_statement_says_how_its_clip_plays(void **state)
{
    static const struct {
        const char *keys;
        double x; /* at 1.5 seconds */
    } cases[] = {{"animation=west", -1.5},     {"animation=West loop=no", -3},
                 {"speed=0.5 offset=0.25", 2}, {"speed=-1", 1},
                 {"animation=none", 0},        {"subdivide=2 scale=0.5 spin=240,0,0", 1.5}};
    folder_write(*state, "a.x", slider);
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        char text[512];
        snprintf(text, sizeof text, "%.*s %s\nrender time=1.5", (int)strlen(scene) - 1, scene,
                 cases[i].keys);
        assert_done(render_scene(*state, text, "-o0.png"));
        assert_near(ball_in_frame(*state, 0), cases[i].x, 0.1);
    }
}

static void a_skeleton_alone_has_no_skin(void **state)
{
    folder_write(*state, "a.x", slider);
    assert_done(render_scene(*state, scene, "--skeleton=alone", "--size=256x256",
                             "--set=camera width=2", "-oa.png"));
    assert_int_equal(rgba_in_file(*state, "a.png", 200, 200), 0x0000ffff);
    assert_int_not_equal(rgba_in_file(*state, "a.png", 128, 128), 0x0000ffff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(info_lists_the_clips),
        folder_test(a_film_spans_the_chosen_clip),
        folder_test(a_model_statement_says_how_its_clip_plays),
        folder_test(a_skeleton_alone_has_no_skin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
