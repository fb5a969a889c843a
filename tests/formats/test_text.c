/* The ways in which a text file can be saved. */
#include "formats/loading.h"

#include <string.h>
#include <uchar.h>

static void assert_loads_as(loader *t, const void *bytes, size_t size, const char *name)
{
    folder_write_bytes(t->folder, "a.velo", bytes, size);
    try_loading(t, "a.velo", NULL);
    assert_ok(&t->error);
    const velo_node *box = velo_node_find(velo_scene_root(t->scene), name);
    assert_that(box, "no node is named '%s'", name);
    assert_vec3_near(velo_node_bounds(box).low, velo_v3(-2.5f, -0.5f, -0.5f), 0);
}

LOADER_TEST(every_line_end_counts_as_one_line)
{
    static const refusal cases[] = {
        {"box\n\nbox\nbad", "a.velo:4: ", "bad"},
        {"box\r\n\r\nbox\r\nbad", "a.velo:4: ", "bad"},
        {"box\r\rbox\rbad\r", "a.velo:4: ", "bad"},
        {"box\r\r\n\r\r\nbox\r\r\nbad", "a.velo:4: ", "bad"},
        {"box\r\n\nbox\rbad\n", "a.velo:4: ", "bad"},
        {"# a\v\vbox\vbad", "a.velo:4: ", "bad"},
        {"box\u2028\u2029box\xc2\x85 bad", "a.velo:4: ", "bad"},
    };
    assert_refused(t, "a.velo", cases, VELO_COUNT(cases));
}

LOADER_TEST(utf8_is_read_with_or_without_a_mark)
{
    const char *text = "\ufeffbox name=caf\u00e9\U0001f600 at=-2,0,0";
    assert_loads_as(t, text, strlen(text), "caf\u00e9\U0001f600");
    assert_loads_as(t, text + 3, strlen(text) - 3, "caf\u00e9\U0001f600");
}

static void assert_wide_text_loads(loader *t, const char32_t *units, size_t count, size_t width)
{
    for (int big_endian = 0; big_endian <= 1; big_endian++) {
        uint8_t bytes[256];
        for (size_t i = 0; i < count * width; i++)
            bytes[i] =
                (uint8_t)(units[i / width] >> 8 * (big_endian ? width - 1 - i % width : i % width));
        assert_loads_as(t, bytes, count * width, "\u00e9\U0001f600");
    }
}

LOADER_TEST(utf16_and_utf32_are_read_in_both_byte_orders)
{
    static const char32_t pairs[] = U"\ufeffbox name=\u00e9\xd83d\xde00 at=\u22122,0,0\r\n";
    static const char32_t whole[] = U"\ufeffbox name=\u00e9\U0001f600 at=\u22122,0,0\r\n";
    assert_wide_text_loads(t, pairs, VELO_COUNT(pairs) - 1, 2);
    assert_wide_text_loads(t, pairs + 1, VELO_COUNT(pairs) - 2, 2);
    assert_wide_text_loads(t, whole, VELO_COUNT(whole) - 1, 4);
}

LOADER_TEST(windows_1252_is_read)
{
    const char *text = "box\xa0name=\x93un caf\xe9\x94 at=\x96"
                       "2,0,0";
    assert_loads_as(t, text, strlen(text), "un caf\u00e9");
}

LOADER_TEST(stray_bytes_leave_the_rest_of_a_file_in_utf8)
{
    const char *text = "# \x81\xe9\nbox name=\u6728\xe9 at=-2,0,0";
    assert_loads_as(t, text, strlen(text), "\u6728\u00e9");
}

/* The second byte of this character is a backslash in ASCII. */
#define SHIFT_JIS_NAME "\x95\x5c.png"

LOADER_TEST(another_encoding_is_read_if_it_is_named)
{
    static const char *const cases[][2] = {{"Shift_JIS", SHIFT_JIS_NAME},
                                           {"Shift_JIS", ".\\" SHIFT_JIS_NAME},
                                           {"gbk", "\xb1\xed.png"},
                                           {"gbk", "\u8868.png"}};
    write_red_png(t, "\u8868.png");
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        long_text text = {0};
        append(&text, "material m texture=%s\nbox material=m", cases[i][1]);
        folder_write(t->folder, "a.velo", text.items);
        free(text.items);
        try_loading_with(t, "a.velo", &(velo_load_options){.encoding = cases[i][0]});
        assert_ok(&t->error);
        assert_int_equal(info_of(t).textures, 1);
    }
    try_loading_with(t, "a.velo", &(velo_load_options){.encoding = "Klingon"});
    assert_failed(&t->error, VELO_ERROR_UNSUPPORTED, "no encoding 'Klingon'");
}

LOADER_TEST(a_name_that_is_not_found_blames_the_encoding_only_if_that_may_be_the_cause)
{
    static const refusal scene = {"material m texture=" SHIFT_JIS_NAME, "a.velo:1: ", "--encoding"};
    assert_refused(t, "a.velo", &scene, 1);
    folder_write(t->folder, "a.mtl", "newmtl m\nmap_Kd " SHIFT_JIS_NAME);
    load_obj(t, THREE_VERTICES "usemtl m\nf 1 2 3");
    assert_one_warning(t, "read as Windows-1252");
    load_obj(t, "mtllib \x95.mtl\n" THREE_VERTICES "f 1 2 3");
    assert_one_warning(t, "--encoding");

    static const char *const innocent[] = {"# \x95\nmodel file=gone.obj", "model file=\u8868.obj"};
    for (size_t i = 0; i < VELO_COUNT(innocent); i++) {
        assert_refused(t, "a.velo", &(refusal){innocent[i], "a.velo:", "no file"}, 1);
        assert_null(strstr(t->error.message, "encoding"));
    }
}

LOADER_TEST(pasted_characters_are_understood_but_stay_in_names)
{
    static const char *const texts[] = {
        "box\u00a0name=\u201ca \u2013 b\u2019s\u201d\u2009at=\u22122,0,0",
        "\u200bbox name=\u201ea \u2013 b\u2019s\u201c at=\u20132,\u00a00,0\u200b",
        "\tbox\tname='a \u2013 b\u2019s'\tat=-2,0,0\t# it's a note",
    };
    for (size_t i = 0; i < VELO_COUNT(texts); i++)
        assert_loads_as(t, texts[i], strlen(texts[i]), "a \u2013 b\u2019s");
}

LOADER_TEST(padding_at_the_end_is_ignored)
{
    static const char text[] = "box name=b at=-2,0,0\r\n\x1a\0\r\n\0";
    assert_loads_as(t, text, sizeof text, "b");
    static const char field[] = "box at=-2,0,0 name=b\0\0\0\r\nbox";
    assert_loads_as(t, field, sizeof field, "b");
}

LOADER_TEST(other_kinds_of_file_are_named)
{
    static const refusal cases[] = {
        {"\n\n<!DOCTYPE html>\n<html>", "a.obj", "web page"},
        {"{\\rtf1\\ansi v 0 0 0}", "a.obj", "plain text"},
        {"version https://git-lfs.github.com/spec/v1\nsize 9\n", "a.obj", "git lfs pull"},
        {"PK\3\4", "a.obj", "zip"},
    };
    assert_refused(t, "a.obj", cases, VELO_COUNT(cases));

    folder_write_bytes(t->folder, "a.velo", "box\n\0box\n", 9);
    try_loading(t, "a.velo", NULL);
    assert_failed(&t->error, VELO_ERROR_INVALID, "not a text file");
}

LOADER_TEST(a_line_past_the_limit_is_refused)
{
    const size_t size = VELO_MAX_LINE_BYTES + 8;
    char *text = test_malloc(size);
    memset(text, '#', size);
    text[0] = '\n';
    folder_write_bytes(t->folder, "a.velo", text, size);
    test_free(text);
    try_loading(t, "a.velo", NULL);
    assert_failed(&t->error, VELO_ERROR_LIMIT, "a.velo:2: the line is longer");
}

LOADER_TEST(messages_hold_no_control_characters)
{
    static const refusal escape = {"box\x1b[2J", "a.velo:1: ", "'box?[2J'"};
    assert_refused(t, "a.velo", &escape, 1);
}

LOADER_TEST(the_name_tells_a_model_from_a_scene)
{
    static const char *const models[] = {"m.obj", "M.OBJ", "m.obj.txt", "m.velo.obj"};
    static const char *const scenes[] = {"s.VELO", "s.velo.txt", "s.txt", "v1.2/scene"};
    for (size_t i = 0; i < VELO_COUNT(models); i++) {
        load_file(t, models[i], THREE_VERTICES "f 1 2 3");
        assert_int_equal(info_of(t).triangles, 1);
        load_file(t, scenes[i], "box");
        assert_int_equal(info_of(t).triangles, 12);
    }
    static const refusal library = {"newmtl a", "m.mtl", "open the OBJ"};
    assert_refused(t, "m.mtl", &library, 1);
    try_loading(t, "nowhere.velo", NULL);
    assert_failed(&t->error, VELO_ERROR_FILE, "nowhere.velo");
}

LOADER_TEST(ligatures_from_a_pdf_are_read_as_their_letters)
{
    write_red_png(t, "old floor-1.png");
    const velo_material *m = velo_node_material(
        load_scene(t, "material m shading=\ufb02at \ufb01lter=nearest interpolation=a\ufb03ne "
                      "texture=\"old\u00a0\ufb02oor\u20131.png\"\nbox material=m"));
    assert_true(m->shading == VELO_SHADING_FLAT && m->filter == VELO_FILTER_NEAREST && m->affine);
    assert_color_near(texel(m, 0), (velo_color){1, 0, 0, 1}, 1e-4);

    /* A file that really has such a name comes first. */
    write_png(t, "old\u00a0\ufb02oor\u20131.png", (uint32_t[]){0x00ff00ff}, 1);
    try_loading(t, "a.velo", NULL);
    m = velo_node_material(velo_node_first_child(velo_scene_root(t->scene)));
    assert_color_near(texel(m, 0), (velo_color){0, 1, 0, 1}, 1e-4);
}

LOADER_TEST(a_point_may_be_written_as_in_maths_or_in_a_program)
{
    static const char *const texts[] = {
        "box at=(-2, 0, 0) name=b",          "box at = [ -2,0,0 ], name=\"b\";",
        "box at=-2, 0, 0, name=b;",          "box name=b; at=-2\uff0c0\uff0c0",
        "box name=b at=-2,0,0# on the left", "box name=b at=-2,0,0 rotate=0\u00b0,0\u00ba,0\u25e6",
    };
    for (size_t i = 0; i < VELO_COUNT(texts); i++)
        assert_loads_as(t, texts[i], strlen(texts[i]), "b");
}

LOADER_TEST(a_name_keeps_its_brackets_and_hashes)
{
    static const char *const cases[][2] = {
        {"box name=(1) at=-2,0,0", "(1)"},
        {"box name=(1,2).b at=-2,0,0", "(1,2).b"},
        {"box name=C# at=-2,0,0", "C#"},
        {"box at=-2,0,0 name=C# # note", "C#"},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++)
        assert_loads_as(t, cases[i][0], strlen(cases[i][0]), cases[i][1]);
    const velo_node *box = load_scene(t, "box material=oak#2\nmaterial oak#2 opacity=0.5");
    assert_near(velo_node_material(box)->opacity, 0.5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(every_line_end_counts_as_one_line),
        loader_test(utf8_is_read_with_or_without_a_mark),
        loader_test(utf16_and_utf32_are_read_in_both_byte_orders),
        loader_test(windows_1252_is_read),
        loader_test(pasted_characters_are_understood_but_stay_in_names),
        loader_test(padding_at_the_end_is_ignored),
        loader_test(other_kinds_of_file_are_named),
        loader_test(a_line_past_the_limit_is_refused),
        loader_test(messages_hold_no_control_characters),
        loader_test(the_name_tells_a_model_from_a_scene),
        loader_test(ligatures_from_a_pdf_are_read_as_their_letters),
        loader_test(a_point_may_be_written_as_in_maths_or_in_a_program),
        loader_test(a_name_keeps_its_brackets_and_hashes),
        loader_test(stray_bytes_leave_the_rest_of_a_file_in_utf8),
        loader_test(another_encoding_is_read_if_it_is_named),
        loader_test(a_name_that_is_not_found_blames_the_encoding_only_if_that_may_be_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
