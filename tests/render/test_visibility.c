/* An invisible node gives the picture of a scene that never had it. */
#include "support/picture.h"
#include "support/props.h"

enum { SIDE = 48 };

/* A lit wall, with a mirror on part of it. */
static velo_scene *room(void)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    velo_light sun = sun_along(velo_v3(1, 0, -2));
    sun.shadow = true;
    add_light(scene, sun);
    add_wall(scene, -6, velo_material_defaults());
    add_card(scene, (velo_extent){-5, -1, -5, 5}, -5.9F, perfect_mirror());
    velo_scene_settings(scene)->skeleton = VELO_SKELETON_OVERLAY;
    return scene;
}

/* One of each kind of node. */
static velo_node *add_party(velo_scene *scene)
{
    velo_node *group = velo_node_add_group(velo_scene_root(scene), NULL);
    velo_node_set_transform(group, velo_mat4_translation(velo_v3(-1, 0, -3)));
    velo_node *box = add_mesh(group, velo_mesh_box(velo_v3(1, 0.5F, 1), NULL), unlit(RED));
    velo_light lamp = sun_along(velo_v3(0, -1, -1));
    lamp.shadow = true;
    assert_true(velo_node_set_bake(box, 16, NULL));
    assert_non_null(velo_node_add_light(group, &lamp, NULL));
    assert_non_null(velo_node_add_figure(group, NULL));
    add_sprites(group, &(velo_sprite){.position = {2, 0, 0}, .size = 1, .color = GREEN}, 1,
                unlit(WHITE));
    return group;
}

ENGINE_TEST(nothing_below_an_invisible_node_shows_shades_or_lights)
{
    velo_scene *with = room(), *hiding = room(), *showing_again = room();
    add_party(with);
    velo_node_set_visible(add_party(hiding), false);
    velo_node *party = add_party(showing_again);
    velo_node_set_visible(party, false);
    velo_node_set_visible(party, true);
    assert_int_equal(velo_scene_shadow_map_count(with), 2);
    assert_int_equal(velo_scene_shadow_map_count(hiding), 1);

    const picture empty = render_and_free(engine, room()), full = render_and_free(engine, with);
    const picture hidden = render_and_free(engine, hiding),
                  shown = render_and_free(engine, showing_again);
    assert_true(count_differences(&empty, &full, 0) > SIDE);
    assert_int_equal(count_differences(&empty, &hidden, 0), 0);
    assert_int_equal(count_differences(&full, &shown, 0), 0);
}

ENGINE_TEST(putting_out_the_last_light_leaves_the_scene_dark)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    velo_scene_settings(scene)->auto_light = true;
    add_wall(scene, -6, velo_material_defaults());
    velo_node_set_visible(add_light(scene, sun_along(velo_v3(0, 0, -1))), false);
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, SIDE / 2, SIDE / 2, BLACK_PIXEL);
}

TEST(a_copy_is_as_visible_as_its_original_and_both_keep_their_bounds)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    velo_node *card = add_card(scene, (velo_extent){-1, 2, -1, 1}, -3, unlit(RED));
    assert_true(velo_node_is_visible(card));
    velo_node_set_visible(card, false);
    const velo_node *copy = velo_node_add_copy(velo_scene_root(scene), card, NULL);
    assert_non_null(copy);
    assert_false(velo_node_is_visible(copy));
    assert_near(velo_node_bounds(copy).high.x, 2, 0);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_below_an_invisible_node_shows_shades_or_lights),
        cmocka_unit_test(putting_out_the_last_light_leaves_the_scene_dark),
        cmocka_unit_test(a_copy_is_as_visible_as_its_original_and_both_keep_their_bounds),
    };
    return run_on_each_engine(tests);
}
