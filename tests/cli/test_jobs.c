/* Long jobs: warnings and full disks. */
#include "cli/film.h"

#include <string.h>

/* The ball is out of view in frames 1 and 3. */
static void a_warning_is_given_once(void **state)
{
    const outcome result =
        render_scene(*state, BALL_SCENE "at=0,0,9\n", "--turntable", "--frames=4", "-o%d.png");
    assert_exit(result, 0, "warning: frame 1: the picture is empty");
    assert_string_equal(strchr(result.err, '\n'), "\n");
    assert_exit(render_scene(*state, SQUARE_SCENE, "--frames=2", "-o%d.png"), 0, "all alike");
}

static void a_full_disk_stops_the_job_and_leaves_no_part(void **state)
{
    static const char *const outputs[] = {"-o%d.png", "-oa.y4m", "--sheet=10"};
    folder_write(*state, "a.velo", "image size=64x64\ntorus\n");
    for (size_t i = 0; i < VELO_COUNT(outputs); i++) {
        const invocation how = {
            .words = {VELO_PROGRAM, "render", "a.velo", "--turntable", outputs[i]},
            .file_limit = 200};
        const outcome result = assert_exit(run_program(*state, how), 1, "cannot write '");
        assert_string_equal(strchr(result.err, '\n'), "\n");
        assert_int_equal(folder_count(*state), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_warning_is_given_once),
        folder_test(a_full_disk_stops_the_job_and_leaves_no_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
