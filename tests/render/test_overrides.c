/* Forcing a choice on a whole scene must equal making it in every material and light. */
#include "support/picture.h"
#include "support/props.h"
#include "support/random_scene.h"

static void make_choices(velo_node *node, void *context)
{
    const velo_overrides *force = context;
    if (velo_node_light(node))
        velo_node_light(node)->shadow = force->shadows;
    if (!velo_node_material(node))
        return;
    velo_material material = *velo_node_material(node);
    if (material.shading != VELO_SHADING_UNLIT)
        material.shading = (velo_shading)force->shading;
    material.filter = (velo_filter)force->filter;
    material.affine = force->affine;
    assert_true(velo_node_set_material(node, &material, NULL));
}

ENGINE_TEST(a_forced_choice_is_that_choice_everywhere)
{
    const feature_set features =
        WITH(TEXTURES) | WITH(SUNS) | WITH(SHADOWS) | WITH(UNLIT) | WITH(MIRRORS);
    int changed = 0;
    for (int seed = 1; seed <= 20; seed++) {
        random_scene made = random_scene_create((uint64_t)seed, features);
        velo_settings *settings = velo_scene_settings(made.scene);
        velo_overrides force = {seed % 5, seed % 3, seed % 2, seed % 4 > 1};
        const picture own = render(engine, made.scene);
        settings->force = force;
        const picture forced = render(engine, made.scene);
        changed += count_differences(&own, &forced, 0) > 0;

        settings->force = velo_settings_defaults().force;
        visit_nodes(velo_scene_root(made.scene), make_choices, &force);
        const picture chosen = render(engine, made.scene);
        assert_int_equal(count_differences(&forced, &chosen, 0), 0);
        random_scene_free(&made);
    }
    assert_true(changed >= 10);
}

TEST(statements_force_and_release_them)
{
    const char *const statements[] = {
        "render shading=flat filter=nearest interpolation=affine shadows=no", "render filter=own"};
    velo_error error = {0};
    velo_scene *scene = velo_scene_from_statements(statements, 2, &error);
    assert_ok(&error);
    const velo_overrides force = velo_scene_settings(scene)->force;
    assert_int_equal(force.shading, VELO_SHADING_FLAT);
    assert_true(force.filter == VELO_UNFORCED);
    assert_int_equal(force.affine, true);
    assert_int_equal(force.shadows, false);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forced_choice_is_that_choice_everywhere),
        cmocka_unit_test(statements_force_and_release_them),
    };
    return run_on_each_engine(tests);
}
