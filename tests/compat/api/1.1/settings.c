/* The table of settings. */
#include "../1.0/program.h"

static double value_after(const velo_setting *row, const char *text)
{
    char line[128];
    snprintf(line, sizeof line, "%s %s=%s", row->statement, row->key, text);
    velo_scene *scene = velo_scene_from_statements((const char *[]){line}, 1, NULL);
    assert_non_null(scene);
    const double value = velo_settings_get(velo_scene_settings(scene), row);
    velo_scene_free(scene);
    return value;
}

TEST(every_row_is_a_key_of_scene_files)
{
    size_t count = 0;
    for (const velo_setting *row; (row = velo_setting_at(count)) != NULL; count++) {
        assert_ptr_equal(velo_setting_find(row->key), row);
        assert_true(row->offset < sizeof(velo_settings) && *row->help);
        int choices = 0;
        for (; row->kind == VELO_SETTING_CHOICE && row->choices[choices]; choices++)
            assert_true(value_after(row, row->choices[choices]) == row->low + choices);
        if (row->kind == VELO_SETTING_CHOICE)
            assert_true(row->high == row->low + choices - 1);
        else if (row->kind == VELO_SETTING_COLOR)
            assert_true(value_after(row, "#ff0000") == 0);
        else
            assert_true(value_after(row, "16") == 16);
    }
    assert_in_range(count, 1, VELO_MAX_SETTINGS);
    assert_null(velo_setting_find("no such key"));
}

TEST(a_row_sets_its_field)
{
    const velo_setting *size = velo_setting_find("shadow-size"), *time = velo_setting_find("time"),
                       *bias = velo_setting_find("shadow-bias");
    const velo_setting_kind kind = size->kind;
    assert_true(kind == VELO_SETTING_INTEGER && bias->kind == VELO_SETTING_NUMBER &&
                time->kind == VELO_SETTING_SECONDS);
    velo_settings settings = velo_settings_defaults();
    velo_settings_set(&settings, size, 512);
    velo_settings_set(&settings, bias, 2.5);
    velo_settings_set(&settings, time, 0.1);
    assert_true(settings.shadow_size == 512 && settings.shadow_bias == 2.5F);
    assert_true(settings.time == 0.1);

    assert_true(size->label && size->shortcut && size->factor > 1 && time->flag && bias->step > 0);
    assert_true(size->contrast >= size->low && size->slider_high <= size->high);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_row_is_a_key_of_scene_files),
                                       cmocka_unit_test(a_row_sets_its_field)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
