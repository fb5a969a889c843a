/* Past each limit in velo/limits.h, a file is refused at its line, and before memory is spent. */
#include "formats/loading.h"
#include "formats/obj/parser.h"
#include "scene/scene.h"
#include "support/allocations.h"

/* Far less than anything that is at a limit takes. */
enum { MODEST_BYTES = 4000000 };

static void load_modestly(loader *t, const char *name, const char *text)
{
    if (text)
        folder_write(t->folder, name, text);
    watch_allocations();
    try_loading(t, name, NULL);
    assert_in_range(largest_allocation(), 0, MODEST_BYTES);
}

static void assert_past_limit(loader *t, const char *name, refusal expected)
{
    load_modestly(t, name, expected.text);
    assert_contains(t->error.message, expected.place);
    assert_failed(&t->error, VELO_ERROR_LIMIT, expected.complaint);
}

LOADER_TEST(settings_can_reach_their_limits_but_not_pass_them)
{
    load_scene(t, "image size=32768x8192 samples=4\nrender bounces=16 shadow-size=16384");
    static const refusal cases[] = {
        {"\nimage size=1x32769", "a.velo:2: size=1x32769", "32768"},
        {"\nimage size=32768x8193", "a.velo:2: size=32768x8193", "268435456"},
        {"\nimage size=8192x8193 samples=16", "a.velo:2: size=8192x8193", "1073741824"},
        {"\nrender bounces=17", "a.velo:2: bounces=17", "16"},
        {"\nrender shadow-size=16385", "a.velo:2: shadow-size=16385", "16384"},
        {"sphere segments=4096\nrender bounces=17", "a.velo:2: bounces=17", "16"},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++)
        assert_past_limit(t, "a.velo", cases[i]);
}

/* `line` may stand `most` times after the first line, and no more. */
static void check_repeats(loader *t, const char *first, const char *line, int most,
                          const char *complaint)
{
    long_text text = {0}, place = {0};
    append(&text, "%s\n", first);
    for (int i = 0; i < most; i++)
        append(&text, "%s\n", line);
    load_scene(t, text.items);
    append(&text, "%s\n", line);
    append(&place, "a.velo:%d: ", most + 2);
    assert_past_limit(t, "a.velo", (refusal){text.items, place.items, complaint});
    free(text.items);
    free(place.items);
}

LOADER_TEST(a_total_is_refused_at_the_line_that_passes_it)
{
    check_repeats(t, "", "light point", VELO_MAX_LIGHTS, "256 lights");

    /* The limit is 4 squares of 16384 texels a side, or 256 of 2048. A cube has 6. */
    check_repeats(t, "render shadow-size=16384", "light sun shadow=yes", 4, "shadow-size=16384");
    check_repeats(t, "render shadow-size=16384", "light spot shadow=yes", 4, "shadow-size=16384");
    check_repeats(t, "", "light point shadow=yes", 256 / 6, "shadow-size=2048");
    check_repeats(t, "", "light spot angle=170 shadow=yes", 256 / 6, "shadow-size=2048");

    check_repeats(t, "", "torus segments=256", VELO_MAX_SCENE_TRIANGLES / (256 * 256),
                  "500000000 triangles");
}

/* Each grid has 2 x 4097 lines. */
LOADER_TEST(lines_count_as_triangles)
{
    long_text text = {0};
    const int tori = VELO_MAX_SCENE_TRIANGLES / (256 * 256);
    const int grids = (VELO_MAX_SCENE_TRIANGLES - tori * 256 * 256) / (2 * 4097) + 1;
    for (int i = 0; i < tori + grids; i++)
        append(&text, "%s\n", i < tori ? "torus segments=256" : "grid cells=4096");
    assert_past_limit(t, "a.velo", (refusal){text.items, "a.velo:", "500000000 triangles"});
    free(text.items);
}

/* It is only the header of a TGA of 16385x16384 pixels. */
LOADER_TEST(a_texture_is_refused_by_its_header)
{
    const uint8_t header[18] = {[2] = 2, [12] = 1, 64, 0, 64, 24};
    folder_write_bytes(t->folder, "huge.tga", header, sizeof header);
    static const refusal cases[] = {
        {"\nmaterial m texture=huge.tga", "a.velo:2: ", "huge.tga': a texture of 16385x16384"},
        {"\nmaterial m texture=huge.tga alpha=ignore", "a.velo:2: ", "huge.tga': a texture of"},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++)
        assert_past_limit(t, "a.velo", cases[i]);

    static const char *const libraries[] = {"newmtl m\nmap_Kd huge.tga",
                                            "newmtl m\nmap_d huge.tga"};
    for (size_t i = 0; i < VELO_COUNT(libraries); i++) {
        folder_write(t->folder, "a.mtl", libraries[i]);
        load_modestly(t, "a.obj", "mtllib a.mtl\nusemtl m\n" THREE_VERTICES "f 1 2 3");
        assert_ok(&t->error);
        assert_one_warning(t, "a.mtl:2: ");
        assert_one_warning(t, "at most 16384 a side");
    }
}

/* The file is one hole, and takes no room on the disk. */
static void write_hollow(loader *t, const char *name, int64_t size)
{
    lengthen_file(folder_write(t->folder, name, ""), size);
}

LOADER_TEST(a_file_is_refused_by_its_length)
{
    write_hollow(t, "long.velo", VELO_MAX_SCENE_BYTES + 1);
    assert_past_limit(t, "long.velo", (refusal){NULL, "long.velo", "256 MB"});
    write_hollow(t, "long.obj", VELO_MAX_FILE_BYTES + 1);
    assert_past_limit(t, "a.velo", (refusal){"\nmodel file=long.obj", "a.velo:2: ", "2000 MB"});
    write_hollow(t, "long.png", VELO_MAX_FILE_BYTES + 1);
    assert_past_limit(t, "a.velo",
                      (refusal){"\nmaterial m texture=long.png", "a.velo:2: ", "2000 MB"});

    write_hollow(t, "long.mtl", VELO_MAX_FILE_BYTES + 1);
    load_modestly(t, "a.obj", "mtllib long.mtl\n" THREE_VERTICES "f 1 2 3");
    assert_one_warning(t, "long.mtl' is longer than the limit of 2000 MB");
}

LOADER_TEST(ply_and_stl_are_refused_by_the_counts_in_their_headers)
{
    assert_past_limit(
        t, "a.ply", (refusal){"ply\nelement face 50000001\nend_header\n", "a.ply:2: ", "50000000"});
    assert_past_limit(
        t, "a.ply",
        (refusal){"ply\nelement vertex 150000001\nend_header\n", "a.ply:2: ", "150000000"});
    uint8_t stl[84] = {[80] = 0x81, 0xf0, 0xfa, 0x02}; /* 50,000,001 */
    folder_write_bytes(t->folder, "a.stl", stl, sizeof stl);
    assert_past_limit(t, "a.stl", (refusal){NULL, "a.stl", "limit of 50000000"});
    for (int i = 0; i < 2; i++) {
        write_hollow(t, i ? "long.ply" : "long.stl", VELO_MAX_FILE_BYTES + 1);
        assert_past_limit(t, i ? "long.ply" : "long.stl", (refusal){NULL, "long.", "2000 MB"});
    }
}

LOADER_TEST(a_count_takes_no_memory_until_the_file_bears_it_out)
{
    const uint8_t stl[84] = {[80] = 0x80, 0xf0, 0xfa, 0x02};
    folder_write_bytes(t->folder, "a.stl", stl, sizeof stl);
    load_modestly(t, "a.stl", NULL);
    assert_failed(&t->error, VELO_ERROR_INVALID, "cut off");
    load_modestly(t, "a.ply",
                  "ply\nformat binary_big_endian 1.0\nelement face 50000000\n"
                  "property list uint int vertex_indices\nend_header\n\x7f\x7f\x7f\x7f");
    assert_failed(&t->error, VELO_ERROR_INVALID, "cut off");
}

/* To reach the next two limits would take gigabytes, so their counts are given a start. */
TEST(an_obj_is_refused_at_the_face_that_passes_the_limit)
{
    velo_error error = {0};
    velo_obj obj = {.soup.primitives = VELO_MAX_MESH_TRIANGLES - 2};
    velo_obj_parser parser = {.obj = &obj, .soup = &obj.soup, .error = &error};
    assert_true(velo_obj_read_face(&parser, (char[]){"1 2 3 4"}));
    assert_false(velo_obj_read_face(&parser, (char[]){"1 2 3"}));
    assert_failed(&error, VELO_ERROR_LIMIT, "50000000 triangles");
    velo_soup_free(&obj.soup);
}

LOADER_TEST(a_scene_is_refused_the_node_that_passes_the_limit)
{
    velo_node *group = load_scene(t, "group\nend");
    t->scene->node_count = VELO_MAX_NODES - 1;
    assert_non_null(velo_node_add_group(group, &t->error));
    watch_allocations();
    assert_null(velo_node_add_group(group, &t->error));
    assert_int_equal(allocations_seen(), 0);
    assert_failed(&t->error, VELO_ERROR_LIMIT, "10000000 nodes");
}

/* Copies a scene's first node until it has `count`, as only a program can. */
static void assert_not_rendered(loader *t, const char *text, int count, const char *complaint)
{
    const velo_node *first = load_scene(t, text);
    for (int i = 1; i < count; i++)
        velo_node_add_copy(velo_scene_root(t->scene), first, &t->error);
    velo_scene_settings(t->scene)->width = velo_scene_settings(t->scene)->height = 8;
    watch_allocations();
    assert_false(velo_render_png(t->scene, folder_path(t->folder, "a.png"), &t->error));
    assert_in_range(largest_allocation(), 0, MODEST_BYTES);
    assert_failed(&t->error, VELO_ERROR_LIMIT, complaint);
}

LOADER_TEST(the_renderer_holds_a_program_to_the_same_totals)
{
    assert_not_rendered(t, "light point\nbox", VELO_MAX_LIGHTS + 1, "256 lights");
    assert_not_rendered(t, "light point shadow=yes\nbox", 256 / 6 + 1, "shadow-size=2048");
    assert_not_rendered(t, "torus segments=256", VELO_MAX_SCENE_TRIANGLES / (256 * 256) + 1,
                        "500000000 triangles");

    velo_renderer_options options = velo_renderer_options_defaults();
    options.threads = VELO_MAX_THREADS + 1;
    assert_null(velo_renderer_create(&options, &t->error));
    assert_contains(t->error.message, "threads=257");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(settings_can_reach_their_limits_but_not_pass_them),
        loader_test(a_total_is_refused_at_the_line_that_passes_it),
        loader_test(lines_count_as_triangles),
        loader_test(a_texture_is_refused_by_its_header),
        loader_test(a_file_is_refused_by_its_length),
        cmocka_unit_test(an_obj_is_refused_at_the_face_that_passes_the_limit),
        loader_test(a_scene_is_refused_the_node_that_passes_the_limit),
        loader_test(the_renderer_holds_a_program_to_the_same_totals),
        loader_test(ply_and_stl_are_refused_by_the_counts_in_their_headers),
        loader_test(a_count_takes_no_memory_until_the_file_bears_it_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
