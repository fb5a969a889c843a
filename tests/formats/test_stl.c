/* STL files, as text and binary. */
#include "formats/loading.h"
#include "support/picture.h"

#include <math.h>
#include <string.h>

#define VERTICES "vertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"
#define FACET "facet normal 1 0 0\nouter loop\n" VERTICES "endloop\nendfacet\n"

static velo_node *first_part(const loader *t)
{
    assert_ok(&t->error);
    return velo_node_first_child(velo_node_first_child(velo_scene_root(t->scene)));
}

static void assert_is_the_triangle(const loader *t)
{
    assert_int_equal(info_of(t).triangles, 1);
    assert_vec3_near(corner_of(first_part(t), 1).position, velo_v3(1, 0, 0), 0);
    assert_vec3_near(corner_of(first_part(t), 2).position, velo_v3(0, 1, 0), 0);
    assert_vec3_near(corner_of(first_part(t), 0).normal, velo_v3(0, 0, 1), 0);
}

/* ---- Text ---- */

LOADER_TEST(one_triangle_may_be_written_in_many_ways)
{
    static const char *const texts[] = {
        "solid\n" FACET "endsolid",
        "\ufeff\n  solid my vertex facet\n" FACET "endsolid my vertex facet\n\x1a",
        "SOLID A\r\n FACET NORMAL -nan nan 0\r\n  OUTER LOOP\r\n\tVERTEX 0.0E+00 0 -0\r\n"
        "VERTEX 1,0 0,0 0,0\r\nVERTEX +0 1. 0\r\nENDLOOP\r\nENDFACET\r\nENDSOLID A\r\n",
        "solid a facet normal 0 0 1 outer loop vertex 0 0 0 vertex 1 0 0 vertex 0 1 0 endloop "
        "endfacet endsolid a",
        "solid a\nfacet normal 0 0 1\nouter loop\n" VERTICES "end loop\nend facet\nend solid a\n",
        FACET,
    };
    for (size_t i = 0; i < VELO_COUNT(texts); i++) {
        load_file(t, "a.stl", texts[i]);
        assert_is_the_triangle(t);
        assert_int_equal(t->warnings.count, 0);
    }
}

LOADER_TEST(text_may_be_utf16)
{
    static const char text[] = "solid\n" FACET "endsolid";
    char wide[2 * sizeof text] = "\xff\xfe";
    for (size_t i = 0; text[i]; i++)
        wide[2 + 2 * i] = text[i];
    folder_write_bytes(t->folder, "a.stl", wide, sizeof wide);
    try_loading(t, "a.stl", NULL);
    assert_is_the_triangle(t);
}

LOADER_TEST(each_solid_is_a_shape_with_its_name)
{
    const velo_node *model = load_file(
        t, "a.stl", "solid lid\n" FACET "endsolid\nsolid big box\n" FACET FACET "endsolid");
    assert_int_equal(mesh_of(velo_node_find(model, "lid")).index_count, 3);
    assert_int_equal(mesh_of(velo_node_find(model, "big box")).index_count, 6);
}

LOADER_TEST(a_surface_is_smooth_where_it_bends_gently_whatever_its_normals_say)
{
    for (int slope = 10; slope <= 45; slope += 35) {
        const double angle = slope * VELO_PI / 180;
        long_text roof = {0};
        for (int side = -1; side <= 1; side += 2)
            append(&roof,
                   "facet normal 0 0 0 outer loop vertex 0 %d 0 vertex 0 %d 0 vertex %.9f 0 %.9f "
                   "endloop endfacet\n",
                   side, -side, side * cos(angle), -sin(angle));
        load_file(t, "a.stl", roof.items);
        free(roof.items);
        assert_vec3_near(corner_of(first_part(t), 3).normal,
                         slope == 10 ? velo_v3(0, 0, 1) : velo_v3(sin(angle), 0, cos(angle)), 1e-6);
    }
}

LOADER_TEST(a_bare_model_is_seen_with_z_up_and_keeps_its_coordinates)
{
    load_file(t, "a.stl", FACET);
    assert_vec3_near(velo_scene_camera(t->scene)->up, velo_v3(0, 0, 1), 0);
    assert_vec3_near(info_of(t).bounds.high, velo_v3(1, 1, 0), 0);
    try_loading(t, "a.stl", "camera up=0,1,0");
    assert_vec3_near(velo_scene_camera(t->scene)->up, velo_v3(0, 1, 0), 0);
    load_scene(t, "model file=a.stl");
    assert_vec3_near(velo_scene_camera(t->scene)->up, velo_v3(0, 1, 0), 0);
}

/* ---- Binary ---- */

enum { FIRST_FACET = 84, FACET_SIZE = 50 };

typedef struct {
    uint8_t bytes[FIRST_FACET + 3 * FACET_SIZE];
    size_t size;
} binary_file;

/* The same triangle, once for each of the 16-bit colours. */
static binary_file binary(const char *header, const unsigned *colors, size_t count)
{
    binary_file file = {.size = FIRST_FACET + count * FACET_SIZE};
    memcpy(file.bytes, header, strlen(header));
    file.bytes[80] = (uint8_t)count;
    for (size_t i = 0; i < count; i++) {
        uint8_t *facet = file.bytes + FIRST_FACET + i * FACET_SIZE;
        facet[26] = facet[42] = 0x80; /* 1 is 0x3f800000. */
        facet[27] = facet[43] = 0x3f;
        facet[48] = (uint8_t)colors[i];
        facet[49] = (uint8_t)(colors[i] >> 8);
    }
    return file;
}

static void load_binary(loader *t, binary_file file)
{
    folder_write_bytes(t->folder, "A.STL", file.bytes, file.size);
    try_loading(t, "A.STL", NULL);
}

LOADER_TEST(binary_may_start_as_text_does_and_end_with_more_bytes)
{
    for (size_t more = 0; more < FACET_SIZE; more += 7) {
        binary_file file = binary("solid a\nfacet normal 0 0 1\n", (unsigned[]){0}, 1);
        file.size += more;
        load_binary(t, file);
        assert_is_the_triangle(t);
        assert_int_equal(t->warnings.count, 0);
        assert_null(mesh_of(first_part(t)).colors);
    }
}

LOADER_TEST(a_count_of_zero_is_filled_in_and_one_that_is_too_low_gets_a_warning)
{
    binary_file file = binary("", (unsigned[]){0, 0}, 2);
    file.bytes[80] = 0;
    load_binary(t, file);
    assert_int_equal(info_of(t).triangles, 2);
    file.bytes[80] = 1;
    load_binary(t, file);
    assert_one_warning(t, "the 50 bytes after them are skipped");
}

LOADER_TEST(colours_follow_either_custom)
{
    const velo_color object = {decode_srgb(0x40 / 255.0), 1, 1, 1};
    const struct {
        const char *header;
        unsigned bits[2];
        velo_color expected[2];
    } cases[] = {
        {"", {0x8000 | 31, 31}, {{0, 0, 1, 1}, {1, 1, 1, 1}}},
        {"", {0x8000 | 10 << 10, 0xffff}, {{decode_srgb(10 / 31.0), 0, 0, 1}, {1, 1, 1, 1}}},
        {"x COLOR=\x40\xff\xff\xff", {31, 0x8000}, {{1, 0, 0, 1}, object}},
        {"COLOR=\x40\xff\xff\xff", {31 << 5, 0}, {{0, 1, 0, 1}, {0, 0, 0, 1}}},
        {"COLOR=\x40\xff\xff\xff", {0, 0}, {object, object}},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        load_binary(t, binary(cases[i].header, cases[i].bits, 2));
        for (size_t corner = 0; corner < 6; corner++)
            assert_color_near(corner_of(first_part(t), corner).color, cases[i].expected[corner / 3],
                              1e-6);
    }
}

/* ---- Bad files ---- */

LOADER_TEST(a_file_is_refused_or_warned_of_wherever_it_is_cut_off)
{
    static const char text[] = "solid a\n" FACET FACET "endsolid";
    for (size_t kept = 0; kept < strlen(text); kept++) {
        folder_write_bytes(t->folder, "a.stl", text, kept);
        try_loading(t, "a.stl", NULL);
        assert_contains(t->scene ? t->warnings.text : t->error.message, "cut off");
    }
    binary_file file = binary("made by a test", (unsigned[]){0, 0}, 2);
    while (file.size-- > 0) {
        load_binary(t, file);
        assert_failed(&t->error, VELO_ERROR_INVALID, "cut off");
    }
}

LOADER_TEST(bad_files_are_refused)
{
    static const refusal cases[] = {
        {"<html>", "a.stl", "web page"},
        {"v 0 0 0", "a.stl", "not an STL file"},
        {"solid\nvertex 0 nan 0", "a.stl:2: ", "'nan'"},
        {"solid\nvertex 0 0 0\nvertx 1 0 0\nvertex 0 1 0\nendloop", "a.stl:5: ", "but has 2"},
    };
    assert_refused(t, "a.stl", cases, VELO_COUNT(cases));

    binary_file file = binary("", (unsigned[]){0}, 1);
    file.bytes[FIRST_FACET + 27] = 0x7f; /* infinity */
    load_binary(t, file);
    assert_failed(&t->error, VELO_ERROR_INVALID, "a vertex at inf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(one_triangle_may_be_written_in_many_ways),
        loader_test(text_may_be_utf16),
        loader_test(each_solid_is_a_shape_with_its_name),
        loader_test(a_surface_is_smooth_where_it_bends_gently_whatever_its_normals_say),
        loader_test(a_bare_model_is_seen_with_z_up_and_keeps_its_coordinates),
        loader_test(binary_may_start_as_text_does_and_end_with_more_bytes),
        loader_test(a_count_of_zero_is_filled_in_and_one_that_is_too_low_gets_a_warning),
        loader_test(colours_follow_either_custom),
        loader_test(a_file_is_refused_or_warned_of_wherever_it_is_cut_off),
        loader_test(bad_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
