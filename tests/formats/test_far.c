/* Models in survey coordinates, where a float moves in steps of half a unit. */
#include "formats/loading.h"
#include "support/picture.h"

static const double survey[3] = {452000.37, 5411000.81, 230.5}, home[3] = {0, 0, 0};

/* A ring of radius 1, with a vertex at 0,0,0 that no face uses. */
static void write_ring(loader *t, const char *name, const double at[3], double right)
{
    velo_mesh *ring = velo_mesh_torus(0.75f, 0.25f, 16, NULL);
    const velo_mesh_data data = velo_mesh_arrays(ring);
    long_text text = {0};
    for (size_t i = 0; i < data.vertex_count; i++) {
        const velo_vec3 p = data.positions[i];
        append(&text, "v %.7f %.7f %.7f\n", at[0] + right + p.x, at[1] + p.y, at[2] + p.z);
    }
    append(&text, "v 0 0 0\n");
    for (size_t i = 0; i < data.index_count; i += 3)
        append(&text, "f %u %u %u\n", data.indices[i] + 1, data.indices[i + 1] + 1,
               data.indices[i + 2] + 1);
    folder_write(t->folder, name, text.items);
    free(text.items);
    velo_mesh_release(ring);
}

/* Each @ in the scene stands for `at`, moved by the three numbers that follow it. */
static picture draw_at(loader *t, const char *scene, const double at[3])
{
    write_ring(t, "a.obj", at, 0);
    write_ring(t, "b.obj", at, 1.3);
    long_text text = {0};
    for (char *next = (char *)scene; *next;) {
        if (*next != '@') {
            append(&text, "%c", *next++);
            continue;
        }
        for (int axis = 0; axis < 3; axis++)
            append(&text, axis ? ",%.7f" : "%.7f", at[axis] + strtod(next + 1, &next));
    }
    folder_write(t->folder, "a.velo", *scene ? text.items : "");
    free(text.items);
    try_loading(t, *scene ? "a.velo" : "a.obj", "image size=96x64");
    assert_ok(&t->error);
    return render(VELO_ENGINE_REFERENCE, t->scene);
}

LOADER_TEST(a_far_model_looks_as_it_does_at_the_origin)
{
    static const char *const scenes[] = {
        "",
        "model file=a.obj\nmodel file=b.obj color=#f80",
        "group rotate=-90,20,0 scale=0.3\nmodel file=a.obj\nmodel file=b.obj\nend",
        "camera eye=0,2,3\nmodel file=a.obj fit=2.7 rotate=10,20,30",
        ("camera eye=@0.1,1.7,3.2 target=@0.6,0.1,0\nlight sun direction=1,-1,0.2\n"
         "model file=a.obj\nmodel file=b.obj"),
        "model file=a.obj\nkey camera time=0 eye=@0.1,1.7,2.2 target=@0.1,0.1,0",
        "camera eye=@0.1,1.7,2.2 target=@0,0,0\nmodel file=a.obj\nbox",
    };
    for (size_t i = 0; i < VELO_COUNT(scenes); i++) {
        const bool has_box = i + 1 == VELO_COUNT(scenes);
        const picture expected = draw_at(
            t, has_box ? "camera eye=@0.1,1.7,2.2 target=@0,0,0\nmodel file=a.obj" : scenes[i],
            home);
        assert_vec3_near(velo_scene_origin(t->scene), velo_v3(0, 0, 0), 0);
        assert_in_range(count_pixels(&expected, pixel_at(&expected, 0, 0)), 1000, 96 * 64 - 500);
        const picture drawn = draw_at(t, scenes[i], survey);
        const int differing = count_differences(&drawn, &expected, 2);
        assert_that(differing <= 2, "%d pixels differ in: %s", differing, scenes[i]);
    }
}

LOADER_TEST(the_origin_and_the_bounds_add_up_to_the_coordinates_of_the_file)
{
    draw_at(t, "", survey);
    const velo_vec3 origin = velo_scene_origin(t->scene), high = info_of(t).bounds.high;
    assert_near((double)origin.x + high.x, survey[0] + 1, 1e-6);
    assert_near((double)origin.y + high.y, survey[1] + 0.25, 1e-6);
    assert_near((double)origin.z + high.z, survey[2] + 1, 1e-6);
}

LOADER_TEST(a_program_that_adds_a_far_model_keeps_its_own_coordinates_and_the_detail)
{
    write_ring(t, "a.obj", survey, 0);
    load_scene(t, "");
    velo_node *model =
        velo_node_add_model(velo_scene_root(t->scene), folder_path(t->folder, "a.obj"), &t->error);
    assert_near(velo_node_bounds(model).high.y, survey[1] + 0.25, 0.5);
    velo_node_set_transform(model, velo_mat4_translation(velo_v3(-452000, -5411000, 0)));
    assert_vec3_near(velo_node_bounds(model).high, velo_v3(1.37f, 1.06f, 231.5f), 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_far_model_looks_as_it_does_at_the_origin),
        loader_test(the_origin_and_the_bounds_add_up_to_the_coordinates_of_the_file),
        loader_test(a_program_that_adds_a_far_model_keeps_its_own_coordinates_and_the_detail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
