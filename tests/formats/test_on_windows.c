/* Paths as only Windows has them. Files are made and looked for here by their UTF-16 names, since a
 * wrong conversion would find its own mistakes again. */
#include "formats/assimp/shared_library.h"
#include "formats/loading.h"
#include "formats/path.h"

#include <string.h>
#include <windows.h>

/* No code page has all of these, and the last takes two units of UTF-16. */
#define LETTERS "\xc3\xa9\xd0\xb6\xe6\x97\xa5\xf0\x9f\x8e\xa8"
#define WIDE_LETTERS L"\x00e9\x0436\x65e5\xd83c\xdfa8"

#define TRIANGLE_OBJ "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

static bool save_dot(const char *path, velo_error *error)
{
    return velo_pixels_save_png((velo_pixels){(uint8_t[4]){0}, 1, 1, 4}, path, error);
}

static size_t triangles_in(const char *path)
{
    velo_error error = {0};
    velo_scene *scene = velo_scene_load(path, NULL, &error);
    assert_ok(&error);
    velo_scene_info info;
    assert_true(velo_scene_measure(scene, &info, NULL));
    velo_scene_free(scene);
    return info.triangles;
}

TEST(names_are_utf8)
{
    folder_enter(*state);
    FILE *model = _wfopen(WIDE_LETTERS L".obj", L"wb");
    assert_that(model, "cannot make the model");
    fputs(TRIANGLE_OBJ, model);
    fclose(model);
    assert_int_equal(triangles_in(LETTERS ".obj"), 1);
    assert_int_equal(triangles_in(folder_write(*state, "a.velo", "model file=" LETTERS ".obj")), 1);

    assert_true(save_dot(LETTERS ".png", NULL));
    assert_int_not_equal(GetFileAttributesW(WIDE_LETTERS L".png"), INVALID_FILE_ATTRIBUTES);

    velo_error error = {0};
    assert_false(save_dot(folder_path(*state, "caf\xe9.png"), &error));
    assert_failed(&error, VELO_ERROR_FILE, "caf?.png");
}

TEST(backslashes_and_drives_end_folders)
{
    static const struct {
        const char *path, *name;
        bool absolute;
    } cases[] = {
        {"a.obj", "a.obj", false},          {"in\\a.obj", "a.obj", false},
        {"in\\deep/a.obj", "a.obj", false}, {"in/deep\\a.obj", "a.obj", false},
        {"C:\\a.obj", "a.obj", true},       {"c:/in/", "", true},
        {"C:a.obj", "a.obj", true},         {"\\in\\a.obj", "a.obj", true},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        assert_string_equal(velo_path_name(cases[i].path), cases[i].name);
        assert_int_equal(velo_path_is_absolute(cases[i].path), cases[i].absolute);
    }
    assert_string_equal(velo_path_extension("my.models\\teapot"), "");
}

TEST(a_scene_finds_files_beside_it_and_on_a_drive)
{
    char model[VELO_PATH_SIZE];
    assert_true(velo_path_resolve(folder_write(*state, "in/a.obj", TRIANGLE_OBJ), model));
    assert_memory_equal(model + 1, ":\\", 2);
    folder_write(*state, "in/a.velo", "model file=a.obj");
    assert_int_equal(triangles_in(folder_path(*state, "in\\a.velo")), 1);

    velo_path found;
    assert_true(velo_path_find("elsewhere\\a.velo", model, &found));
    assert_string_equal(found.text, model);
}

TEST(a_path_may_be_longer_than_max_path)
{
    char name[MAX_PATH + 16] = "";
    memset(name, 'a', MAX_PATH);
    name[100] = name[200] = '/';
    memcpy(name + MAX_PATH, ".obj", sizeof ".obj");
    assert_int_equal(triangles_in(folder_write(*state, name, TRIANGLE_OBJ)), 1);
    assert_true(save_dot(folder_path(*state, name), NULL));
    assert_memory_equal(folder_read(*state, name, NULL), "\x89PNG", 4);
}

TEST(a_device_is_written_to_but_not_taken_for_a_file)
{
    folder_enter(*state);
    assert_true(save_dot("NUL", NULL));
    assert_int_equal(folder_count(*state), 0);
    velo_path found;
    assert_false(velo_path_find("", "NUL", &found));
    assert_false(velo_path_find("", "CON", &found));
}

/* Unlike POSIX, Windows lets a program that has a file open keep others from replacing it. */
TEST(a_file_that_is_in_use_is_kept)
{
    folder_write(*state, "a.png", "precious");
    folder_enter(*state);
    HANDLE user =
        CreateFileW(L"a.png", GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    velo_error error = {0};
    save_dot("a.png", &error);
    CloseHandle(user);
    assert_failed(&error, VELO_ERROR_FILE, "cannot write 'a.png'");
    assert_string_equal(folder_read(*state, "a.png", NULL), "precious");
    assert_int_equal(folder_count(*state), 1);
}

TEST(a_function_is_found_in_a_dll)
{
    assert_null(velo_shared_library_open("libabsent-0.dll"));
    void *library = velo_shared_library_open("kernel32.dll");
    DWORD(WINAPI * process_id)(void);
    assert_false(velo_shared_library_find(library, "aiImportFile", &process_id));
    assert_true(velo_shared_library_find(library, "GetCurrentProcessId", &process_id));
    assert_int_equal(process_id(), GetCurrentProcessId());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(names_are_utf8),
        cmocka_unit_test(backslashes_and_drives_end_folders),
        folder_test(a_scene_finds_files_beside_it_and_on_a_drive),
        folder_test(a_path_may_be_longer_than_max_path),
        folder_test(a_device_is_written_to_but_not_taken_for_a_file),
        folder_test(a_file_that_is_in_use_is_kept),
        cmocka_unit_test(a_function_is_found_in_a_dll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
