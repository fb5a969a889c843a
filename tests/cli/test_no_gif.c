/* A build without cgif. */
#include "cli/film.h"

static void says_what_to_install(void **state)
{
    assert_exit(render_scene(*state, SQUARE_SCENE, "--turntable", "-o", "a.gif"), 1, "libcgif-dev");
    assert_int_equal(folder_count(*state), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {folder_test(says_what_to_install)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
