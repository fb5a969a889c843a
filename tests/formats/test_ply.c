/* PLY files, as text and binary. */
#include "formats/loading.h"
#include "support/picture.h"

#include <string.h>

#define TEXT "ply\nformat ascii 1.0\n"
#define XYZ "property float x\nproperty float y\nproperty float z\n"
#define RGB "property uchar red\nproperty uchar green\nproperty uchar blue\n"
#define INDICES "property list uchar int vertex_indices\n"
#define SQUARE "element vertex 4\n" XYZ
#define CORNERS "end_header\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n"
#define ONE_FACE TEXT SQUARE "element face 1\n" INDICES CORNERS

static velo_node *load_ply(loader *t, const char *text)
{
    return velo_node_first_child(load_file(t, "a.ply", text));
}

/* Along +z, so that a triangle which faces the other way counts as negative. */
static double signed_area(const velo_node *part)
{
    double area = 0;
    for (size_t i = 0; i < mesh_of(part).index_count; i += 3) {
        const velo_vec3 a = corner_of(part, i).position;
        area += velo_vec3_cross(velo_vec3_sub(corner_of(part, i + 1).position, a),
                                velo_vec3_sub(corner_of(part, i + 2).position, a))
                    .z /
                2;
    }
    return area;
}

LOADER_TEST(a_square_may_be_written_in_many_ways)
{
    static const char *const texts[] = {
        ONE_FACE "4 0 1 2 3",
        "\ufeff" ONE_FACE "4 0 1 2 3\n\n",
        "PLY\r\nFORMAT ASCII 1.0\r\ncomment end_header comes last\r\nobj_info x\r\nELEMENT VERTEX "
        "4\r\n"
        "PROPERTY FLOAT32 X\r\nproperty double Y\r\nproperty int z\r\nelement face 2\r\n"
        "property list uint8 uint32 vertex_index\r\nEND_HEADER \r\n"
        "0 0 0 \r\n\r\n1,0\t0 0\r\n1e0 1. -0\r\n0 1 0\r\n3 0 1 2\r\n3.0 0 2 3\r\n",
        TEXT "element face 1\nproperty int flags\n" INDICES
             "element camera 1\nproperty list int float k\n"
             "element vertex 4\nproperty float quality\nproperty float z\nproperty float y\n"
             "property float x\nelement empty 99999999\nend_header\n"
             "7 4 0 1 2 3\n2 5 5\nnan 0 0 0\n9 0 0 1\n9 0 1 1\n9 0 1 0\n",
        TEXT SQUARE "element tristrips 1\nproperty list int int vertex_indices\n" CORNERS
                    "4 0 1 3 2",
        TEXT SQUARE "element tristrips 1\nproperty list int int vertex_indices\n" CORNERS
                    "10 0 1 2 -1 2 2 2 3 0 -1",
    };
    for (size_t i = 0; i < VELO_COUNT(texts); i++) {
        assert_near(signed_area(load_ply(t, texts[i])), 1, 0);
        assert_int_equal(info_of(t).triangles, 2);
        assert_int_equal(t->warnings.count, 0);
    }
}

LOADER_TEST(a_concave_face_keeps_its_area)
{
    const velo_node *dart =
        load_ply(t, TEXT SQUARE "element face 1\n" INDICES
                                "end_header\n0 0 0\n2 1 0\n4 0 0\n2 4 0\n4 0 1 2 3\n");
    assert_near(signed_area(dart), 8 - 2, 0);
    assert_vec3_near(corner_of(dart, 0).normal, velo_v3(0, 0, 1), 0);
}

/* ---- Binary ---- */

static void put(long_text *file, bool big_endian, size_t size, uint64_t bits)
{
    for (size_t i = 0; i < size; i++)
        assert_true(
            velo_array_push(file, (char)(bits >> 8 * (big_endian ? size - 1 - i : i)), NULL));
}

/* Its first byte of data is a line feed in little-endian order. */
static long_text binary_triangle(bool big_endian, const char *line_end)
{
    static const char *const lines[] = {"element vertex 3",
                                        "property short x",
                                        "property float y",
                                        "property double z",
                                        "element face 1",
                                        "property list ushort uint vertex_indices",
                                        "property list uchar char unused",
                                        "end_header"};
    long_text file = {0};
    append(&file, "ply%sformat binary_%s_endian 1.0%s", line_end, big_endian ? "big" : "little",
           line_end);
    for (size_t i = 0; i < VELO_COUNT(lines); i++)
        append(&file, "%s%s", lines[i], line_end);
    for (int i = 0; i < 3; i++) {
        put(&file, big_endian, 2, (uint64_t)(10 - 300 * i));
        put(&file, big_endian, 4, i == 2 ? 0xbfc00000 : 0);         /* -1.5 */
        put(&file, big_endian, 8, i == 1 ? 0x4004000000000000 : 0); /* 2.5 */
    }
    put(&file, big_endian, 2, 3);
    for (uint64_t i = 0; i < 3; i++)
        put(&file, big_endian, 4, i);
    put(&file, big_endian, 2, 0x0101);
    return file;
}

LOADER_TEST(binary_has_either_byte_order_and_any_line_end)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < 6; i++) {
        long_text file = binary_triangle(i % 2, line_ends[i / 2]);
        put(&file, false, 2, '\n');
        folder_write_bytes(t->folder, "A.PLY", file.items, file.count);
        free(file.items);
        try_loading(t, "A.PLY", NULL);
        assert_ok(&t->error);
        assert_int_equal(t->warnings.count, 0);
        const velo_node *part =
            velo_node_first_child(velo_node_first_child(velo_scene_root(t->scene)));
        assert_vec3_near(corner_of(part, 0).position, velo_v3(10, 0, 0), 0);
        assert_vec3_near(corner_of(part, 1).position, velo_v3(-290, 0, 2.5f), 0);
        assert_vec3_near(corner_of(part, 2).position, velo_v3(-590, -1.5f, 0), 0);
    }
}

static void assert_refused_wherever_cut(loader *t, const char *bytes, size_t size)
{
    for (size_t kept = strlen("ply"); kept < size; kept++) {
        folder_write_bytes(t->folder, "a.ply", bytes, kept);
        try_loading(t, "a.ply", NULL);
        assert_failed(&t->error, VELO_ERROR_INVALID, "cut off");
    }
}

LOADER_TEST(a_file_is_refused_wherever_it_is_cut_off)
{
    static const char text[] = ONE_FACE "4 0 1 2 3";
    assert_refused_wherever_cut(t, text, strlen(text));
    const long_text file = binary_triangle(false, "\n");
    assert_refused_wherever_cut(t, file.items, file.count);
    free(file.items);
}

/* ---- Colours and textures ---- */

LOADER_TEST(vertex_colours_are_srgb_in_the_range_of_their_type)
{
    static const struct {
        const char *type, *color;
        double red;
    } cases[] = {{"uchar", "51 0 255", 0.2},
                 {"float", "0.2 0 1", 0.2},
                 {"float", "51 0 255", 0.2},
                 {"ushort", "13107 0 65535", 0.2},
                 {"uchar", "1 0 1", 1 / 255.0}};
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        const char *type = cases[i].type;
        long_text text = {0};
        append(&text,
               TEXT "element vertex 1\n" XYZ "property %s diffuse_red\nproperty %s diffuse_green\n"
                    "property %s diffuse_blue\nproperty %s alpha\nend_header\n0 0 0 %s 0",
               type, type, type, type, cases[i].color);
        const velo_color color = corner_of(load_ply(t, text.items), 0).color;
        free(text.items);
        assert_near(color.r, decode_srgb(cases[i].red), 1e-6);
        assert_near(color.a, 1, 0);
    }
}

LOADER_TEST(each_face_keeps_its_own_colour)
{
    const velo_node *part = load_ply(t, TEXT SQUARE "element face 2\n" INDICES RGB CORNERS
                                                    "3 0 1 2 255 0 0\n3 0 2 3 0 0 128\n");
    for (size_t i = 0; i < 3; i++) {
        assert_color_near(corner_of(part, i).color, (velo_color){1, 0, 0, 1}, 0);
        assert_color_near(corner_of(part, 3 + i).color,
                          (velo_color){0, 0, decode_srgb(128 / 255.0), 1}, 1e-6);
    }
}

LOADER_TEST(a_material_gives_its_colour)
{
    const velo_node *part =
        load_ply(t, TEXT SQUARE "element face 1\n" INDICES "property int material_index\n"
                                "element material 2\n" RGB CORNERS "3 0 1 2 1\n255 0 0\n0 255 0\n");
    assert_color_near(velo_node_material(part)->color, (velo_color){0, 1, 0, 1}, 0);
}

LOADER_TEST(faces_choose_their_uvs_and_their_texture)
{
    write_red_png(t, "old wall.png");
    write_png(t, "b.png", (uint32_t[]){0x0000ffff}, 1);
    const velo_node *part =
        load_ply(t, TEXT "comment TextureFile old wall.png \ncomment texturefile b.png\n" SQUARE
                         "element face 2\n" INDICES
                         "property list uchar float texcoord\nproperty int texnumber\n" CORNERS
                         "3 0 1 2 6 0 0 1 0 0.25 0.5 0\n3 0 2 3 6 0 0 0.75 1 0 1 1\n");
    assert_color_near(texel(velo_node_material(part), 0), (velo_color){1, 0, 0, 1}, 1e-4);
    assert_vec2_near(corner_of(part, 2).uv, velo_v2(0.25f, 0.5f), 0);
    part = velo_node_next_sibling(part);
    assert_color_near(texel(velo_node_material(part), 0), (velo_color){0, 0, 1, 1}, 1e-4);
    assert_vec2_near(corner_of(part, 1).uv, velo_v2(0.75f, 1), 0);
}

LOADER_TEST(vertices_have_uvs_and_normals)
{
    const velo_node *part = load_ply(
        t, TEXT "comment TextureFile gone.png\nelement vertex 3\n" XYZ
                "property float nx\nproperty float ny\n"
                "property float nz\nproperty float s\nproperty float t\nelement face 1\n" INDICES
                "end_header\n0 0 0 3 0 4 0.5 0.25\n1 0 0 0 0 1 0 0\n0 1 0 0 0 1 0 0\n3 0 1 2\n");
    assert_vec3_near(corner_of(part, 0).normal, velo_v3(0.6f, 0, 0.8f), 1e-6);
    assert_vec2_near(corner_of(part, 0).uv, velo_v2(0.5f, 0.25f), 0);
    assert_one_warning(t, "a.ply:3: the texture 'gone.png' is missing");
}

/* ---- Points and lines ---- */

LOADER_TEST(vertices_alone_are_a_cloud_without_those_that_are_not_finite)
{
    const velo_node *part = load_ply(t, TEXT "element vertex 3\n" XYZ "element face 0\n" INDICES
                                             "end_header\n1 2 3\nnan -nan(ind) 1.#QNAN\n4 5 6\n");
    assert_int_equal(mesh_of(part).primitive, VELO_PRIMITIVE_POINTS);
    assert_int_equal(info_of(t).points, 2);
    assert_vec3_near(corner_of(part, 1).position, velo_v3(4, 5, 6), 0);
    assert_int_equal(t->warnings.count, 0);
}

LOADER_TEST(a_large_bare_cloud_gets_the_normals_of_its_surface)
{
    enum { COUNT = 4000 };
    long_text text = {0};
    append(&text, TEXT "element vertex %d\n" XYZ "end_header\n", COUNT);
    for (int i = 0; i < COUNT; i++) { /* evenly over a sphere, by the golden angle */
        const double z = (2 * i + 1.0) / COUNT - 1, angle = i * VELO_PI * (3 - sqrt(5));
        append(&text, "%f %f %f\n", sqrt(1 - z * z) * cos(angle), sqrt(1 - z * z) * sin(angle), z);
    }
    const velo_node *cloud = load_ply(t, text.items);
    free(text.items);
    for (size_t i = 0; i < COUNT; i++) {
        const velo_vertex point = corner_of(cloud, i);
        assert_near(fabsf(velo_vec3_dot(point.normal, point.position)), 1,
                    1 - cosf(velo_radians(10)));
    }
}

LOADER_TEST(edges_are_lines)
{
    const velo_node *part =
        load_ply(t, TEXT SQUARE "element edge 1\nproperty int vertex1\n"
                                "property int vertex2\n" RGB CORNERS "1 3 0 255 0\n");
    assert_int_equal(info_of(t).lines, 1);
    assert_vec3_near(corner_of(part, 1).position, velo_v3(0, 1, 0), 0);
    assert_color_near(corner_of(part, 0).color, (velo_color){0, 1, 0, 1}, 0);
}

/* ---- Bad files ---- */

LOADER_TEST(what_the_header_does_not_count_gets_a_warning)
{
    load_ply(t, ONE_FACE "3 0 1 2\n3 0 2 3\n");
    assert_one_warning(t, "a.ply:15: '3 0 2 3' is skipped");
}

LOADER_TEST(bad_files_are_refused)
{
    static const refusal cases[] = {
        {"", "a.ply", "empty"},
        {"solid a", "a.ply", "not a PLY file"},
        {"<!DOCTYPE html>", "a.ply", "web page"},
        {"ply\nend_header\n", "a.ply", "format ascii"},
        {"ply\nformat binary 1.0\nend_header\n", "a.ply:2: ", "'binary'"},
        {TEXT "end_header\n", "a.ply", "no vertices"},
        {TEXT "property float x\nend_header\n", "a.ply:3: ", "must follow an element"},
        {TEXT "element vertex -1\nend_header\n", "a.ply:3: ", "a count"},
        {TEXT "element vertex 1\nproperty real x\nend_header\n", "a.ply:4: ", "'real'"},
        {TEXT "element vertex 1\nproperty float a\nend_header\n0", "a.ply", "x, y and z"},
        {TEXT SQUARE SQUARE "end_header\n", "a.ply:7: ", "second"},
        {TEXT SQUARE "element face 1\nproperty int a\n" CORNERS "0", "a.ply", "vertex_indices"},
        {ONE_FACE "3 0 1 4", "a.ply:14: ", "no vertex 4"},
        {ONE_FACE "3 0 1 -1", "a.ply:14: ", "no vertex -1"},
        {ONE_FACE "3 0 1 1.5", "a.ply:14: ", "no vertex 1.5"},
        {ONE_FACE "-3 0 1 2", "a.ply:14: ", "-3 numbers"},
        {ONE_FACE "3 0 one 2", "a.ply:14: ", "'one'"},
        {TEXT "element vertex 1\n" XYZ "element face 1\n" INDICES "end_header\nnan 0 0\n3 0 0 0",
         "a.ply", "a vertex at"},
    };
    assert_refused(t, "a.ply", cases, VELO_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_square_may_be_written_in_many_ways),
        loader_test(a_concave_face_keeps_its_area),
        loader_test(binary_has_either_byte_order_and_any_line_end),
        loader_test(a_file_is_refused_wherever_it_is_cut_off),
        loader_test(vertex_colours_are_srgb_in_the_range_of_their_type),
        loader_test(each_face_keeps_its_own_colour),
        loader_test(a_material_gives_its_colour),
        loader_test(faces_choose_their_uvs_and_their_texture),
        loader_test(vertices_have_uvs_and_normals),
        loader_test(vertices_alone_are_a_cloud_without_those_that_are_not_finite),
        loader_test(edges_are_lines),
        loader_test(what_the_header_does_not_count_gets_a_warning),
        loader_test(bad_files_are_refused),
        loader_test(a_large_bare_cloud_gets_the_normals_of_its_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
