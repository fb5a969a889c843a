/* The built-in figure: its size, its skin and its walk. */
#include "motion/rig.h"
#include "support/skinned.h"

enum { MOMENTS = 77 }; /* Few of them fall on a key. */

static velo_scene *scene_with_figure(const char *animation)
{
    velo_scene *scene = velo_scene_create(NULL);
    velo_node *figure = velo_node_add_figure(velo_scene_root(scene), NULL);
    assert_true(velo_node_play(figure, &(velo_playback){animation, 1, 0, true}, NULL));
    return scene;
}

static velo_node *named(velo_scene *scene, const char *name)
{
    velo_node *node = velo_node_find(velo_scene_root(scene), name);
    assert_that(node, "the figure has no '%s'", name);
    return node;
}

static velo_vec3 joint_at(velo_scene *scene, const char *name, double time)
{
    return origin_at(scene, named(scene, name), time);
}

static size_t vertex_count(const velo_node *shape)
{
    return velo_mesh_arrays(velo_node_mesh(shape)).vertex_count;
}

/* Free the array. */
static velo_vec3 *trim_at(velo_scene *scene, double time)
{
    velo_scene_settings(scene)->time = time;
    return skinned_positions(named(scene, "trim"));
}

TEST(at_rest_it_is_one_tall_and_stands_evenly_on_the_origin)
{
    velo_scene *scene = scene_with_figure(NULL);
    const velo_box box = velo_node_bounds(named(scene, "figure"));
    assert_near(box.low.y, 0, 1e-3);
    assert_near(box.high.y, 1, 1e-3);
    assert_near(box.low.x, -box.high.x, 1e-5);
    assert_true(joint_at(scene, "left-hand", 0).x > 0);
    assert_string_equal(velo_node_animation(named(scene, "figure"), 0).name, "walk");
    velo_scene_free(scene);
}

TEST(every_face_looks_the_way_of_its_normals)
{
    velo_scene *scene = scene_with_figure(NULL);
    for (int shape = 0; shape < 2; shape++) {
        const velo_mesh_data m =
            velo_mesh_arrays(velo_node_mesh(named(scene, shape ? "suit" : "trim")));
        for (const uint32_t *i = m.indices; i < m.indices + m.index_count; i += 3) {
            const velo_vec3 a = m.positions[i[0]];
            const velo_vec3 front = velo_vec3_cross(velo_vec3_sub(m.positions[i[1]], a),
                                                    velo_vec3_sub(m.positions[i[2]], a));
            assert_true(velo_vec3_dot(front, m.normals[i[0]]) > -1e-9F);
        }
    }
    velo_scene_free(scene);
}

/* A round shoe is made of flat faces, so it may hover by a little. */
TEST(in_every_animation_a_shoe_is_on_the_floor_and_none_is_in_it)
{
    static const char *const animations[] = {"walk", "stand", "wave"};
    for (size_t a = 0; a < VELO_COUNT(animations); a++) {
        velo_scene *scene = scene_with_figure(animations[a]);
        for (int moment = 0; moment < MOMENTS; moment++) {
            velo_vec3 *points = trim_at(scene, (double)moment / MOMENTS);
            float lowest = INFINITY;
            for (size_t i = 0; i < vertex_count(named(scene, "trim")); i++)
                lowest = fminf(lowest, points[i].y);
            free(points);
            assert_near(lowest, 0, 1e-3);
        }
        velo_scene_free(scene);
    }
}

/* Whatever touches the floor must move with the floor, which goes back at the speed of the walk. */
TEST(the_feet_do_not_slide)
{
    const double step = 1.0 / MOMENTS;
    double stride = 0;
    velo_scene *scene = scene_with_figure("walk");
    for (int moment = 0; moment < MOMENTS; moment++) {
        velo_vec3 *before = trim_at(scene, moment * step);
        velo_vec3 *after = trim_at(scene, (moment + 1) * step);
        int touching = 0;
        double sum = 0;
        for (size_t i = 0; i < vertex_count(named(scene, "trim")); i++) {
            if (before[i].y > 1e-3F || after[i].y > 1e-3F)
                continue;
            touching++;
            assert_near(before[i].z - after[i].z, VELO_FIGURE_SPEED * step, 1e-3);
            sum += before[i].z - after[i].z;
        }
        free(before);
        free(after);
        assert_that(touching > 0, "nothing is on the floor at moment %d", moment);
        stride += sum / touching;
    }
    assert_near(stride, VELO_FIGURE_SPEED, 0.005);
    velo_scene_free(scene);
}

TEST(arms_swing_against_legs_and_the_hips_bob)
{
    velo_scene *scene = scene_with_figure("walk");
    for (int half = 0; half < 2; half++) {
        const double time = half / 2.0, left_leads = half ? -1 : 1;
        const double feet =
            joint_at(scene, "left-ankle", time).z - joint_at(scene, "right-ankle", time).z;
        const double hands =
            joint_at(scene, "left-hand", time).z - joint_at(scene, "right-hand", time).z;
        assert_true(feet * left_leads > 0.15 && hands * left_leads < -0.15);
        assert_true(joint_at(scene, "hips", time + 0.3).y >
                    joint_at(scene, "hips", time).y + 0.015);
    }
    velo_scene_free(scene);
}

/* A jump would be far larger than this, and so would the seam of a loop that did not close. */
TEST(each_animation_loops_smoothly)
{
    static const char *const tips[] = {"bobble", "left-hand", "right-hand", "left-toe"};
    for (size_t a = 0; a < 3; a++) {
        velo_scene *scene = scene_with_figure(NULL);
        const velo_animation clip = velo_node_animation(named(scene, "figure"), a);
        assert_true(
            velo_node_play(named(scene, "figure"), &(velo_playback){clip.name, 1, 0, true}, NULL));
        const double step = clip.duration / 50.0;
        for (size_t tip = 0; tip < VELO_COUNT(tips); tip++)
            for (int key = 0; key < 50; key++)
                assert_vec3_near(joint_at(scene, tips[tip], (key + 1) * step),
                                 joint_at(scene, tips[tip], key * step), 0.03);
        velo_scene_free(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_rest_it_is_one_tall_and_stands_evenly_on_the_origin),
        cmocka_unit_test(every_face_looks_the_way_of_its_normals),
        cmocka_unit_test(in_every_animation_a_shoe_is_on_the_floor_and_none_is_in_it),
        cmocka_unit_test(the_feet_do_not_slide),
        cmocka_unit_test(arms_swing_against_legs_and_the_hips_bob),
        cmocka_unit_test(each_animation_loops_smoothly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
