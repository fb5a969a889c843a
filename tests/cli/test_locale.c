/* Numbers are read and written with a point, also where the locale has a comma. */
#include "cli/run.h"

#include <locale.h>
#include <string.h>

static bool use_if_comma(const char *name)
{
    if (!setlocale(LC_NUMERIC, name) || strcmp(localeconv()->decimal_point, ",") != 0)
        return false;
    set_variable("LC_ALL", name);
    return true;
}

/* Where none is installed, glibc's localedef can make one from its sources. */
static bool use_comma_locale(temp_folder *folder)
{
    if (use_if_comma("de_DE.UTF-8") || use_if_comma("fr_FR.UTF-8") || use_if_comma("German"))
        return true;
    const char *script = "localedef -i de_DE -f ISO-8859-1 ./comma";
    run_program(folder, (invocation){.words = {"/bin/sh", "-c", script}});
    set_variable("LOCPATH", folder_path(folder, ""));
    return use_if_comma("comma");
}

static void a_decimal_comma_changes_nothing(void **state)
{
    if (!use_comma_locale(*state))
        skip();
    folder_write(*state, "a.mtl", "newmtl m\nd 0.25\n");
    folder_write(*state, "a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1.5 0 0\nv 0 2,5 0\nf 1 2 3");
    const char *path = folder_write(*state, "a.velo", "model file=a.obj at=0.25,0,1e-1");

    velo_error error = {0};
    velo_scene *scene = velo_scene_load(path, NULL, &error);
    assert_ok(&error);
    velo_node *root = velo_scene_root(scene);
    assert_vec3_near(velo_node_bounds(root).high, velo_v3(1.75f, 2.5f, 0.1f), 0);
    assert_near(velo_node_material(velo_node_find(root, "m"))->opacity, 0.25, 0);
    velo_scene_free(scene);

    assert_contains(assert_done(run_velo(*state, "info", "a.velo", "--json")).out,
                    "\"bounds\": [[0.25, 0, 0.1], [1.75, 2.5, 0.1]]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {folder_test(a_decimal_comma_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
