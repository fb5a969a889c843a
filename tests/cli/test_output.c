/* Where velo render writes, and what it leaves alone. */
#include "cli/run.h"

#include <string.h>

static void names_the_picture_after_the_input(void **state)
{
    folder_write(*state, "my.scenes/room.v2.velo", SQUARE_SCENE);
    for (int run = 0; run < 2; run++) {
        const outcome result = assert_done(run_velo(*state, "render", "my.scenes/room.v2.velo"));
        assert_string_equal(result.out, "Wrote room.v2.png\n");
    }
    assert_int_equal(rgba_in_file(*state, "room.v2.png", 4, 4), 0xff0000ff);
}

/* French, Russian and Japanese, which no one code page of Windows holds. */
#define LETTERS "\xc3\xa9\xd0\xb6\xe6\x97\xa5"

static void names_may_have_any_letters(void **state)
{
    folder_write(*state, LETTERS "/" LETTERS ".velo", SQUARE_SCENE);
    const char *input = LETTERS "/" LETTERS ".velo";
    const outcome result = assert_done(run_velo(*state, "render", input));
    assert_string_equal(result.out, "Wrote " LETTERS ".png\n");
    assert_int_equal(rgba_in_file(*state, LETTERS ".png", 4, 4), 0xff0000ff);

    const char *frames = "new " LETTERS "/%d.png", *video = LETTERS ".y4m";
    assert_done(run_velo(*state, "render", input, "--frames=1", "-o", frames));
    assert_int_equal(rgba_in_file(*state, "new " LETTERS "/0.png", 4, 4), 0xff0000ff);
    assert_done(run_velo(*state, "render", input, "--frames=1", "-o", video));
    assert_contains(folder_read(*state, video, NULL), "YUV4MPEG2");
}

static void never_overwrites_the_input(void **state)
{
    folder_write(*state, "scene.png", SQUARE_SCENE);
    make_hard_link(folder_path(*state, "scene.png"), folder_path(*state, "link.png"));
    assert_exit(run_velo(*state, "render", "scene.png", "-o", "./scene.png"), 1, "destroy");
    assert_exit(run_velo(*state, "render", "scene.png", "-o", "link.png"), 1, "destroy");
    assert_string_equal(folder_read(*state, "scene.png", NULL), SQUARE_SCENE);
}

static void never_overwrites_the_input_through_a_symbolic_link(void **state)
{
    folder_write(*state, "a.velo", SQUARE_SCENE);
    make_symbolic_link("a.velo", folder_path(*state, "link.png"));
    assert_exit(run_velo(*state, "render", "a.velo", "-o", "link.png"), 1, "destroy");
    assert_string_equal(folder_read(*state, "a.velo", NULL), SQUARE_SCENE);
}

static void never_overwrites_a_texture(void **state)
{
    folder_write(*state, "a.velo", SQUARE_SCENE);
    assert_done(run_velo(*state, "render", "a.velo", "-o", "robot.png"));
    folder_write(*state, "robot.velo", "material m texture=robot.png\nbox material=m\n");
    folder_write(*state, "robot.mtl", "newmtl m\nmap_Kd robot.png\n");
    folder_write(*state, "robot.obj",
                 "mtllib robot.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    assert_exit(run_velo(*state, "render", "robot.velo", "-orobot.png"), 1, "destroy");
    assert_exit(run_velo(*state, "render", "robot.obj", "-orobot.png"), 1, "destroy");
    assert_int_equal(rgba_in_file(*state, "robot.png", 0, 0), 0x0000ffff);
}

/* Links give the files names that every kind of output accepts. */
static void never_overwrites_a_model_or_its_materials(void **state)
{
    static const char *const files[][2] = {
        {"a.velo", "image size=8x8\nmodel file=part.obj\n"},
        {"part.obj", "mtllib part.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"},
        {"part.mtl", "newmtl m\nKd 1 0 0\n"},
    };
    static const char *const outputs[][3] = {
        {"1.png", "-o1.png", "--samples=1"}, {"1.png", "-o1.png", "--outside"},
        {"1.png", "-o1.png", "--sheet=2"},   {"1.png", "-o%d.png", "--turntable"},
        {"1.y4m", "-o1.y4m", "--turntable"},
    };
    for (size_t i = 0; i < VELO_COUNT(files); i++)
        folder_write(*state, files[i][0], files[i][1]);
    for (size_t i = 0; i < VELO_COUNT(files); i++) {
        for (size_t j = 0; j < VELO_COUNT(outputs); j++) {
            const char *link = folder_path(*state, outputs[j][0]);
            make_hard_link(folder_path(*state, files[i][0]), link);
            const char *turn = strstr(outputs[j][2], "sheet") ? "--turntable" : NULL;
            assert_exit(run_velo(*state, "render", "a.velo", outputs[j][1], outputs[j][2], turn), 1,
                        "destroy");
            assert_string_equal(folder_read(*state, outputs[j][0], NULL), files[i][1]);
            assert_true(remove_entry(link));
        }
    }
    assert_int_equal(folder_count(*state), VELO_COUNT(files));
}

static void refuses_the_extension_of_any_other_format(void **state)
{
    static const char *const names[] = {"part.dxf", "depth.NPY", "a.3ds", "a.png.gz",
                                        "a.c",      "a.sldprt",  "%d.npy"};
    folder_write(*state, "a.velo", SQUARE_SCENE);
    for (size_t i = 0; i < VELO_COUNT(names); i++) {
        assert_exit(run_velo(*state, "render", "a.velo", "-o", names[i]), 2, "will be a PNG");
        assert_exit(run_velo(*state, "diff", "a.png", "b.png", "-o", names[i]), 2, "will be a PNG");
    }
    assert_exit(run_velo(*state, "render", "a.velo", "--sheet=1", "-oa.npy"), 2, "will be a PNG");
    assert_int_equal(folder_count(*state), 1);
}

static void allows_a_name_that_names_no_format(void **state)
{
    static const char *const names[] = {"picture",   "a.PNG",       ".hidden",
                                        "v1.dxf/a",  "frame.0001",  "tmp.x8KqLm2ZpA",
                                        "a.png.tmp", "a.2026-01-31"};
    folder_write(*state, "v1.dxf/a.velo", SQUARE_SCENE);
    for (size_t i = 0; i < VELO_COUNT(names); i++) {
        assert_done(run_velo(*state, "render", "v1.dxf/a.velo", "-o", names[i]));
        assert_int_equal(rgba_in_file(*state, names[i], 4, 4), 0xff0000ff);
    }
}

/* The scene is bad too, so these messages show that the output was checked first. */
static void notices_a_bad_output_before_it_loads(void **state)
{
    folder_write(*state, "in/a.velo", "nonsense\n");
    assert_exit(run_velo(*state, "render", "in/a.velo", "-o", "out/a.png"), 1, "no folder 'out/'");
    assert_exit(run_velo(*state, "render", "in/a.velo", "-o", "in"), 1, "it is a folder");
    assert_exit(run_velo(*state, "render", "in/a.velo", "-o", "in/a.velo/a.png"), 1,
                "cannot write 'in/a.velo/a.png'");
}

static void a_full_disk_leaves_the_old_picture(void **state)
{
    folder_write(*state, "a.velo", "sphere\n");
    folder_write(*state, "a.png", "earlier work");
    const invocation how = {.words = {VELO_PROGRAM, "render", "a.velo", "--size=64x64", "-oa.png"},
                            .file_limit = 200};
    assert_exit(run_program(*state, how), 1, "cannot write 'a.png'");
    assert_string_equal(folder_read(*state, "a.png", NULL), "earlier work");
    assert_int_equal(folder_count(*state), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(names_the_picture_after_the_input),
        folder_test(names_may_have_any_letters),
        folder_test(never_overwrites_the_input),
        folder_test(never_overwrites_the_input_through_a_symbolic_link),
        folder_test(never_overwrites_a_texture),
        folder_test(never_overwrites_a_model_or_its_materials),
        folder_test(refuses_the_extension_of_any_other_format),
        folder_test(allows_a_name_that_names_no_format),
        folder_test(notices_a_bad_output_before_it_loads),
        folder_test(a_full_disk_leaves_the_old_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
