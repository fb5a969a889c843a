/* Which files a model may read, and what is said of those that it does not get. */
#include "formats/loading.h"

#include <string.h>

#define PAINTED THREE_VERTICES "vt 0 0\nusemtl m\nf 1/1 2/1 3/1\n"

/* Whether the model in downloads/ship/ gets the texture that it calls `name`. */
static bool is_given(loader *t, const char *name, const char *file,
                     const velo_load_options *options)
{
    long_text library = {0};
    append(&library, "newmtl m\nmap_Kd %s\n", name);
    folder_write(t->folder, "downloads/ship/a.mtl", library.items);
    free(library.items);
    folder_write(t->folder, "downloads/ship/a.obj", "mtllib a.mtl\n" PAINTED);
    try_loading_with(t, file ? file : "downloads/ship/a.obj", options);
    assert_ok(&t->error);
    assert_int_equal(t->warnings.count, info_of(t).textures == 0);
    return info_of(t).textures > 0;
}

static void put_image(loader *t, const char *name)
{
    folder_write(t->folder, name, ""); /* This makes its folders. */
    write_red_png(t, name);
}

static void assert_out_of_bounds(loader *t, const char *name)
{
    assert_that(!is_given(t, name, NULL, NULL), "the model read %s", name);
    assert_one_warning(t, name);
    assert_one_warning(t, "--allow-folder");
}

LOADER_TEST(a_model_reads_its_own_folder_and_textures_beside_that)
{
    put_image(t, "downloads/ship/maps/deep/a.png");
    put_image(t, "downloads/Textures/deep/b.png");
    assert_true(is_given(t, "maps/deep/a.png", NULL, NULL));
    assert_true(is_given(t, "../ship/maps/deep/a.png", NULL, NULL));
    assert_true(is_given(t, folder_path(t->folder, "downloads/ship/maps/deep/a.png"), NULL, NULL));
    assert_true(is_given(t, "..\\textures\\deep\\b.png", NULL, NULL));
}

LOADER_TEST(it_reads_nothing_else_by_any_spelling)
{
    static const char *const files[] = {"private.png",
                                        "downloads/near.png",
                                        "downloads/ship2/twin.png",
                                        "downloads/textures2/like.png",
                                        "textures/high.png",
                                        "downloads/other/textures/deep.png"};
    for (size_t i = 0; i < VELO_COUNT(files); i++) {
        put_image(t, files[i]);
        assert_out_of_bounds(t, folder_path(t->folder, files[i]));
    }
    assert_out_of_bounds(t, "../../private.png");
    assert_out_of_bounds(t, "..\\..\\PRIVATE.PNG");
    assert_out_of_bounds(t, "C:\\nowhere\\..\\near.png");
}

LOADER_TEST(a_link_does_not_lead_out)
{
    put_image(t, "home/private.png");
    put_image(t, "downloads/ship/own.png");
    make_symbolic_link("../../home/private.png", folder_path(t->folder, "downloads/ship/file.png"));
    make_symbolic_link("../../home", folder_path(t->folder, "downloads/ship/folder"));
    make_symbolic_link("../home", folder_path(t->folder, "downloads/textures"));
    make_symbolic_link("own.png", folder_path(t->folder, "downloads/ship/inside.png"));
    assert_out_of_bounds(t, "file.png");
    assert_out_of_bounds(t, "folder/private.png");
    assert_out_of_bounds(t, "private.png");
    assert_true(is_given(t, "inside.png", NULL, NULL));
}

LOADER_TEST(a_library_and_a_ply_texture_are_held_to_the_same_rule)
{
    folder_write(t->folder, "private.mtl", "newmtl m\nKd 0 1 0\n");
    const velo_node *part =
        velo_node_first_child(load_file(t, "ship/a.obj", "mtllib ../private.mtl\n" PAINTED));
    assert_near(velo_node_material(part)->color.r, 1, 0);
    assert_one_warning(t, "a.obj:1: the material library '../private.mtl' is outside");

    put_image(t, "private.png");
    load_file(
        t, "ship/a.ply",
        "ply\nformat ascii 1.0\ncomment TextureFile ../private.png\nelement vertex 1\n"
        "property int x\nproperty int y\nproperty int s\nproperty int t\nend_header\n0 0 0 0");
    assert_int_equal(info_of(t).textures, 0);
    assert_one_warning(t, "--allow-folder");

    make_symbolic_link("../private.mtl", folder_path(t->folder, "ship/b.mtl"));
    part = velo_node_first_child(load_file(t, "ship/b.obj", PAINTED));
    assert_near(velo_node_material(part)->color.r, 1, 0);
}

LOADER_TEST(a_copy_near_the_model_is_used_in_place_of_one_that_is_out_of_bounds)
{
    put_image(t, "art/hull.png");
    put_image(t, "downloads/ship/hull.png");
    assert_true(is_given(t, "../../art/hull.png", NULL, NULL));
}

LOADER_TEST(the_scene_and_the_options_allow_more_folders)
{
    put_image(t, "art/hull.png");
    folder_write(t->folder, "a.velo", "model file=downloads/ship/a.obj");
    folder_write(t->folder, "downloads/a.velo", "model file=ship/a.obj");
    assert_true(is_given(t, "../../art/hull.png", "a.velo", NULL));
    assert_false(is_given(t, "../../art/hull.png", "downloads/a.velo", NULL));

    const char *folder = folder_path(t->folder, "art/../art/");
    const velo_load_options options = {.allowed_folders = &folder, .allowed_folder_count = 1};
    assert_true(is_given(t, "../../art/hull.png", NULL, &options));
    folder = folder_path(t->folder, "atr");
    try_loading_with(t, "a.velo", &options);
    assert_failed(&t->error, VELO_ERROR_FILE, "atr' to allow");
}

LOADER_TEST(many_missing_textures_give_a_few_warnings_and_a_count)
{
    long_text library = {0}, model = {0};
    append(&model, THREE_VERTICES "vt 0 0\n");
    for (int i = 0; i < 80; i++) {
        append(&library, "newmtl m%d\nmap_Kd gone%d.png\n", i, i / 2);
        append(&model, "usemtl m%d\nf 1/1 2/1 3/1\n", i);
    }
    folder_write(t->folder, "a.mtl", library.items);
    load_obj(t, model.items);
    free(library.items);
    free(model.items);
    assert_int_equal(t->warnings.count, 6);
    assert_contains(t->warnings.text, "in all, 40 of the files");
}

static void note_file(const char *path, void *names)
{
    append(names, "%s ", velo_path_name(path));
}

LOADER_TEST(the_caller_hears_of_every_file_that_is_read)
{
    write_red_png(t, "a.png");
    folder_write(t->folder, "a.mtl", "newmtl m\nmap_Kd a.png");
    folder_write(t->folder, "a.obj", PAINTED);
    folder_write(t->folder, "a.stl", "vertex 0 0 0 vertex 1 0 0 vertex 0 1 0 endloop");
    folder_write(
        t->folder, "a.ply",
        "ply\nformat ascii\nelement vertex 1\nproperty int x\nproperty int y\nend_header\n0 0");
    folder_write(t->folder, "a.velo", "model file=a.obj\nmodel file=a.stl\nmodel file=a.ply");
    long_text names = {0};
    try_loading_with(t, "a.velo", &(velo_load_options){.on_file = note_file, .context = &names});
    assert_string_equal(names.items, "a.velo a.obj a.mtl a.png a.stl a.ply ");
    free(names.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_model_reads_its_own_folder_and_textures_beside_that),
        loader_test(it_reads_nothing_else_by_any_spelling),
        loader_test(a_link_does_not_lead_out),
        loader_test(a_library_and_a_ply_texture_are_held_to_the_same_rule),
        loader_test(a_copy_near_the_model_is_used_in_place_of_one_that_is_out_of_bounds),
        loader_test(the_scene_and_the_options_allow_more_folders),
        loader_test(many_missing_textures_give_a_few_warnings_and_a_count),
        loader_test(the_caller_hears_of_every_file_that_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
