/* The statements environment and sky, and the material keys that use them. */
#include "formats/loading.h"
#include "support/picture.h"
#include "support/props.h"

#define FIVE_FACES "right=red.png left=red.png top=blue.png bottom=red.png front=red.png"

static void write_images(loader *t)
{
    write_red_png(t, "red.png");
    write_png(t, "blue.png", (uint32_t[]){BLUE_PIXEL}, 1);
    write_png(t, "green.png", (uint32_t[]){GREEN_PIXEL, GREEN_PIXEL}, 2);
}

static void assert_top(const velo_environment *environment, velo_color color)
{
    assert_non_null(environment);
    assert_color_near(velo_sample_environment(environment, velo_v3(0, 1, 0)), color, 1e-4);
}

LOADER_TEST(a_sky_comes_from_a_file_from_faces_or_by_name)
{
    write_images(t);
    load_scene(t, "sky file=green.png turn=90 up=z");
    assert_top(velo_scene_sky(t->scene), GREEN);
    assert_near(velo_scene_settings(t->scene)->sky_turn, VELO_PI / 2, 1e-6);
    assert_int_equal(velo_scene_settings(t->scene)->sky_up, VELO_SKY_UP_Z);

    load_scene(t, "sky " FIVE_FACES " back=red.png");
    assert_top(velo_scene_sky(t->scene), BLUE);
    assert_color_near(velo_sample_environment(velo_scene_sky(t->scene), velo_v3(0, -1, 0)), RED, 0);

    load_scene(t, "sky Lawn\nenvironment lawn file=green.png");
    assert_top(velo_scene_sky(t->scene), GREEN);
    assert_int_equal(t->warnings.count, 0);
}

LOADER_TEST(a_later_statement_turns_replaces_or_removes_the_sky)
{
    write_images(t);
    load_scene(t, "sky file=green.png\nsky turn=180");
    assert_top(velo_scene_sky(t->scene), GREEN);
    assert_near(velo_scene_settings(t->scene)->sky_turn, VELO_PI, 1e-6);
    load_scene(t, "sky file=gone.png\nsky " FIVE_FACES " back=red.png");
    assert_top(velo_scene_sky(t->scene), BLUE);
    assert_one_warning(t, "already defined");
    load_scene(t, "sky file=green.png\nsky none");
    assert_null(velo_scene_sky(t->scene));
}

LOADER_TEST(naming_an_environment_makes_a_material_reflect_it)
{
    write_images(t);
    const velo_node *box = load_scene(t, "material a environment=lawn\nbox material=a\n"
                                         "material b environment=lawn reflect=0.25\n"
                                         "box material=b\nenvironment lawn file=green.png");
    const velo_material *a = velo_node_material(box);
    const velo_material *b = velo_node_material(velo_node_next_sibling(box));
    assert_top(a->environment, GREEN);
    assert_ptr_equal(a->environment, b->environment);
    assert_near(a->reflect, 1, 0);
    assert_near(b->reflect, 0.25, 0);
    assert_null(velo_scene_sky(t->scene));
}

LOADER_TEST(mistakes_are_explained)
{
    static const refusal cases[] = {
        {"sky", "a.velo:1: ", "sky needs file="},
        {"environment file=green.png", "a.velo:1: ", "followed by a name"},
        {"environment a", "a.velo:1: ", "file=..."},
        {"sky file=green.png top=red.png", "a.velo:1: ", "needs one of"},
        {"sky " FIVE_FACES, "a.velo:1: ", "add back="},
        {"sky " FIVE_FACES " back=green.png", "a.velo:1: ", "back face is 2x1"},
        {"sky " FIVE_FACES " back=gone.png", "a.velo:1: ", "no file"},
        {"box\nsky file=red.png", "a.velo:2: ", "panorama of 2:1"},
        {"sky green.png", "a.velo:1: ", "'sky file=...'"},
        {"sky up=x", "a.velo:1: ", "up=x"},
        {"environment lawn file=green.png\nmaterial m environment=lwn",
         "a.velo:2: ", "did you mean 'lawn'?"},
        {"material m reflect=2", "a.velo:1: ", "reflect=2 must be between 0 and 1"},
    };
    write_images(t);
    assert_refused(t, "a.velo", cases, VELO_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_sky_comes_from_a_file_from_faces_or_by_name),
        loader_test(a_later_statement_turns_replaces_or_removes_the_sky),
        loader_test(naming_an_environment_makes_a_material_reflect_it),
        loader_test(mistakes_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
