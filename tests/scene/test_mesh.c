#include "support/check.h"

static const velo_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}};

TEST(a_mesh_copies_its_arrays_and_numbers_its_vertices)
{
    velo_vec2 uvs[] = {{0, 0}, {0.5F, 0.25F}, {0, 1}};
    velo_mesh *mesh = velo_mesh_create(
        &(velo_mesh_data){.vertex_count = 3, .positions = corners, .uvs = uvs}, NULL);
    uvs[1].x = 9;
    const velo_mesh_data data = velo_mesh_arrays(mesh);
    assert_int_equal(data.primitive, VELO_PRIMITIVE_TRIANGLES);
    assert_int_equal(data.index_count, 3);
    for (int i = 0; i < 3; i++)
        assert_vec3_near(data.positions[data.indices[i]], corners[i], 0);
    assert_vec2_near(data.uvs[1], velo_v2(0.5F, 0.25F), 0);
    velo_mesh_release(mesh);
}

static void check_refused(velo_mesh_data data, const char *reason)
{
    velo_error error = {0};
    assert_null(velo_mesh_create(&data, &error));
    assert_failed(&error, VELO_ERROR_INVALID, reason);
}

TEST(indices_must_be_in_range_and_complete)
{
    const uint32_t indices[] = {0, 1, 77};
    check_refused(
        (velo_mesh_data){
            .vertex_count = 4, .positions = corners, .index_count = 3, .indices = indices},
        "77");
    check_refused((velo_mesh_data){.vertex_count = 4, .positions = corners}, "4");
    check_refused((velo_mesh_data){.primitive = VELO_PRIMITIVE_LINES,
                                   .vertex_count = 3,
                                   .positions = corners},
                  "3");
    check_refused((velo_mesh_data){.vertex_count = 3}, "positions");
}

TEST(every_number_must_be_finite)
{
    const float wild[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < VELO_COUNT(wild); i++) {
        const velo_vec3 vectors[3] = {[2].z = wild[i]};
        const velo_vec2 uvs[3] = {[2].y = wild[i]};
        const velo_color colors[3] = {[2].a = wild[i]};
        check_refused((velo_mesh_data){.vertex_count = 3, .positions = vectors}, "finite");
        check_refused((velo_mesh_data){.vertex_count = 3, .positions = corners, .normals = vectors},
                      "finite");
        check_refused((velo_mesh_data){.vertex_count = 3, .positions = corners, .uvs = uvs},
                      "finite");
        check_refused((velo_mesh_data){.vertex_count = 3, .positions = corners, .colors = colors},
                      "finite");
    }
}

TEST(a_mesh_past_the_limit_is_refused_before_it_is_read)
{
    velo_error error = {0};
    const velo_mesh_data data = {.vertex_count = 3 * (VELO_MAX_MESH_TRIANGLES + (size_t)1),
                                 .positions = corners};
    assert_null(velo_mesh_create(&data, &error));
    assert_int_equal(error.code, VELO_ERROR_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_copies_its_arrays_and_numbers_its_vertices),
        cmocka_unit_test(indices_must_be_in_range_and_complete),
        cmocka_unit_test(every_number_must_be_finite),
        cmocka_unit_test(a_mesh_past_the_limit_is_refused_before_it_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
