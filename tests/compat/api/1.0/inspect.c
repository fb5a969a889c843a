/* Buffers, recordings, the outside view and differences. */
#include "program.h"

static size_t differences(picture a, picture b)
{
    size_t count = 0;
    assert_true(velo_pixels_mark_differences(pixels_of(&a), pixels_of(&b), 2, &count, NULL));
    return count;
}

TEST(each_buffer_is_a_picture_of_its_own)
{
    const velo_buffer buffers[] = {
        VELO_BUFFER_DEPTH,    VELO_BUFFER_NORMALS,   VELO_BUFFER_UV,      VELO_BUFFER_TRIANGLES,
        VELO_BUFFER_OVERDRAW, VELO_BUFFER_MIP_LEVEL, VELO_BUFFER_MIRRORS, VELO_BUFFER_SHADOW_MAP};
    picture drawn[COUNT(buffers)];
    velo_scene *scene = dark_scene();
    velo_renderer *renderer = velo_renderer_create(NULL, NULL);
    velo_material mirror = unlit(RED);
    mirror.mirror = 0.5f;
    add_card(scene, 2, 2, mirror);
    add_sun(scene, velo_v3(1, 0, -1), true);
    assert_int_equal(velo_scene_shadow_map_count(scene), 1);
    for (size_t i = 0; i < COUNT(buffers); i++) {
        assert_true(
            velo_render_buffer(renderer, scene, buffers[i], 0, NULL, pixels_of(&drawn[i]), NULL));
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_true(differences(drawn[i], drawn[earlier]) > SIDE);
    }
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

TEST(a_recording_ends_with_the_picture)
{
    velo_scene *scene = dark_scene();
    const velo_node *card = add_card(scene, 2, 2, unlit(RED));
    velo_recording *recording = velo_recording_create(scene, SIDE, SIDE, NULL);
    const velo_recorded_pass first = velo_recording_pass(recording, 0);
    assert_true(first.title[0] != '\0' && first.bounce == 0 && first.triangle_count == 2);
    picture p;
    velo_step steps[2];
    for (size_t i = 0; i < 2; i++) {
        assert_true(velo_recording_draw(recording, 0, i + 1, pixels_of(&p), &steps[i], NULL));
        assert_true(steps[i].shape == card && steps[i].kept == steps[i].covered);
    }
    assert_int_equal(steps[0].covered + steps[1].covered, 11 * 11);
    const size_t last = velo_recording_pass_count(recording) - 1;
    assert_true(velo_recording_draw(recording, last, SIZE_MAX, pixels_of(&p), NULL, NULL));
    assert_int_equal(differences(p, draw(scene)), 0);
    velo_recording_free(recording);
    velo_scene_free(scene);
}

TEST(the_outside_view_has_an_observer)
{
    velo_scene *scene = dark_scene();
    const velo_node *card = add_card(scene, 2, 2, unlit(RED));
    velo_renderer *renderer = velo_renderer_create(NULL, NULL);
    picture inside = draw(scene), automatic, placed;
    const velo_pixels screen = pixels_of(&inside);
    assert_true(
        velo_render_outside(renderer, scene, screen, NULL, NULL, pixels_of(&automatic), NULL));
    velo_outside_options options = velo_outside_options_defaults();
    assert_true(
        velo_scene_place_observer(scene, screen, pixels_of(&placed), &options.observer, NULL));
    assert_true(
        velo_render_outside(renderer, scene, screen, &options, NULL, pixels_of(&placed), NULL));
    assert_int_equal(differences(placed, automatic), 0);

    options.shape = card;
    options.triangle = 1;
    assert_true(
        velo_render_outside(renderer, scene, screen, &options, NULL, pixels_of(&placed), NULL));
    assert_true(differences(placed, automatic) > 0);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_buffer_is_a_picture_of_its_own),
        cmocka_unit_test(a_recording_ends_with_the_picture),
        cmocka_unit_test(the_outside_view_has_an_observer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
