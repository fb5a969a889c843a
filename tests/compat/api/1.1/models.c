/* The options for reading files, point clouds, and the origin of a far scene. */
#include "../1.0/program.h"

static void count_file(const char *path, void *count)
{
    *(int *)count += path[0] != '\0';
}

TEST(a_far_cloud_is_brought_to_the_origin)
{
    FILE *file = fopen("cloud.obj", "w");
    assert_non_null(file);
    fputs("usemtl \xb1\xed\nv 500000.25 0 0\nv 500001.75 0 0\np 1 2\n", file);
    fclose(file);

    int files = 0;
    const char *const folders[] = {"."};
    velo_load_options options = velo_load_options_defaults();
    options.on_file = count_file;
    options.context = &files;
    options.encoding = "GBK";
    options.allowed_folders = folders;
    options.allowed_folder_count = COUNT(folders);
    velo_scene *scene = velo_scene_load("cloud.obj", &options, NULL);
    remove("cloud.obj");
    assert_null(velo_file_in_assimp());

    velo_scene_info info;
    assert_true(velo_scene_measure(scene, &info, NULL));
    assert_true(files == 1 && info.points == 2);
    assert_true(velo_scene_origin(scene).x == 500001 && info.bounds.high.x == 0.75F);
    const velo_node *cloud = velo_node_find(velo_scene_root(scene), "\u8868");
    assert_int_equal(velo_mesh_arrays(velo_node_mesh(cloud)).primitive, VELO_PRIMITIVE_POINTS);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_far_cloud_is_brought_to_the_origin)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
