/* Faces that are wound the wrong way, stored twice, or given normals that point inward. Each model
 * must look as the tidy one does. */
#include "formats/loading.h"
#include "support/picture.h"
#include "support/random.h"

typedef struct {
    bool normals, grouped;
    float reversed, twinned, repeated; /* the share of the faces that are so */
} untidiness;

static void write_face(long_text *text, const uint32_t *indices, bool reversed, bool normals)
{
    append(text, "f");
    for (int k = 0; k < 3; k++) {
        const unsigned index = indices[reversed ? 2 - k : k] + 1;
        append(text, normals ? " %u//%u" : " %u", index, index);
    }
    append(text, "\n");
}

/* A twin comes before its face, so it would win a tie. It is of a material that must not show. */
static picture draw_ball(loader *t, untidiness how)
{
    velo_mesh *ball = velo_mesh_sphere(1, 16, NULL);
    const velo_mesh_data data = velo_mesh_arrays(ball);
    long_text text = {0};
    rng random = {12};
    append(&text, "mtllib a.mtl\n%s", how.grouped ? "s 1\n" : "");
    for (size_t i = 0; i < data.vertex_count; i++) {
        const velo_vec3 p = data.positions[i];
        append(&text, "v %.6f %.6f %.6f\nvn %.6f %.6f %.6f\n", p.x, p.y, p.z, p.x, p.y, p.z);
    }
    for (size_t i = 0; i < data.index_count; i += 3) {
        if (random_chance(&random, how.twinned)) {
            append(&text, "usemtl back\n");
            write_face(&text, data.indices + i, true, how.normals);
        }
        append(&text, "usemtl front\n");
        const bool reversed = random_chance(&random, how.reversed);
        for (int n = random_chance(&random, how.repeated) ? 2 : 1; n > 0; n--)
            write_face(&text, data.indices + i, reversed, how.normals);
    }
    velo_mesh_release(ball);
    folder_write(t->folder, "a.mtl",
                 "newmtl front\nKd 1 0.5 0\nKs 1 1 1\nNs 20\nnewmtl back\nKd 0 0 1");
    folder_write(t->folder, "a.obj", text.items);
    free(text.items);
    load_scene(t, "image size=64x64\ncamera eye=1.1,1.3,2\nmodel file=a.obj");
    return render(VELO_ENGINE_REFERENCE, t->scene);
}

LOADER_TEST(a_ball_looks_the_same_however_its_faces_are_stored)
{
    static const untidiness cases[] = {{.reversed = 1},    {.reversed = 0.4f},
                                       {.twinned = 1},     {.twinned = 0.5f},
                                       {.repeated = 0.5f}, {.twinned = 0.5f, .repeated = 0.5f}};
    for (int source = 0; source < 3; source++) {
        const untidiness tidy = {.normals = source == 1, .grouped = source == 2};
        const picture expected = draw_ball(t, tidy);
        assert_in_range(count_pixels(&expected, BLACK_PIXEL), 1000, 3000);
        for (size_t i = 0; i < VELO_COUNT(cases); i++) {
            untidiness how = cases[i];
            how.normals = tidy.normals;
            how.grouped = tidy.grouped;
            const picture drawn = draw_ball(t, how);
            assert_that(count_differences(&drawn, &expected, 1) == 0, "case %zu of source %d", i,
                        source);
        }
    }
}

#define SQUARE "mtllib a.mtl\nv -1 -1 0.3\nv 1 -1 0.1\nv 1 1 -0.3\nv -1 1 -0.1\n"

static void assert_sides(loader *t, const char *model, uint32_t front, uint32_t back)
{
    folder_write(t->folder, "a.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1");
    folder_write(t->folder, "a.obj", model);
    load_scene(
        t, "image size=32x32\nrender shading=unlit\ncamera eye=0.2,0.1,1 fov=40\nmodel file=a.obj");
    for (velo_engine engine = VELO_ENGINE_REFERENCE; engine <= VELO_ENGINE_FAST; engine++) {
        for (int side = 1; has_engine(engine) && side >= -1; side -= 2) {
            velo_scene_camera(t->scene)->eye.z = (float)side;
            const picture drawn = render(engine, t->scene);
            assert_int_equal(count_pixels(&drawn, side > 0 ? front : back), 32 * 32);
        }
    }
}

LOADER_TEST(each_side_shows_its_own_material_however_it_is_cut)
{
    assert_sides(t, SQUARE "usemtl red\nf 1 2 3 4\nusemtl blue\nf 3 2 1 4", RED_PIXEL, BLUE_PIXEL);
    assert_sides(t, SQUARE "usemtl blue\nf 4 2 1\nf 4 3 2\nusemtl red\nf 1 2 3\nf 1 3 4", RED_PIXEL,
                 BLUE_PIXEL);
    assert_sides(t, SQUARE "usemtl blue\nf 4 3 2 1\nusemtl red\nf 1 2 3\nf 1 3 4", RED_PIXEL,
                 BLUE_PIXEL);
}

LOADER_TEST(faces_that_only_lie_side_by_side_keep_both_sides)
{
    assert_sides(t, SQUARE "v 0 0 0\nusemtl red\nf 1 2 5\nf 3 2 5\nf 3 4 5\nf 1 4 5", RED_PIXEL,
                 RED_PIXEL);
}

LOADER_TEST(twins_stay_one_sided_in_a_copy_and_under_another_material)
{
    folder_write(t->folder, "a.obj", THREE_VERTICES "v 5 5 5\nf 1 2 3\nf 3 2 1\nf 1 2 4");
    const velo_node *part =
        velo_node_first_child(load_scene(t, "material m opacity=0.5\nmodel file=a.obj material=m"));
    assert_false(velo_node_material(part)->cull_back);
    assert_int_equal(mesh_of(part).index_count, 3);
    assert_true(velo_node_material(velo_node_next_sibling(part))->cull_back);
}

LOADER_TEST(normals_along_a_face_are_left_alone)
{
    const velo_node *grass = load_obj(t, THREE_VERTICES "vn 0 1 -0.001\nf 1//1 2//1 3//1");
    assert_vec3_near(corner_of(grass, 0).normal, velo_v3(0, 1, -0.001f), 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_ball_looks_the_same_however_its_faces_are_stored),
        loader_test(each_side_shows_its_own_material_however_it_is_cut),
        loader_test(faces_that_only_lie_side_by_side_keep_both_sides),
        loader_test(twins_stay_one_sided_in_a_copy_and_under_another_material),
        loader_test(normals_along_a_face_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
