/* The command, with a stand-in for Assimp that crashes. */
#include "cli/run.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

TEST(a_crash_in_assimp_names_the_file_and_is_a_failure)
{
    static const char *const names[] = {"fault.fbx", "abort.fbx", "overflow.fbx"};
    for (size_t i = 0; i < VELO_COUNT(names); i++) {
        folder_write(*state, names[i], "a model");
        const outcome result = assert_exit(run_velo(*state, "info", names[i]), 1, "Assimp crashed");
        assert_contains(result.err, names[i]);
    }
}

TEST(every_command_names_the_model_and_not_its_scene)
{
    folder_write(*state, "fault.fbx", "a model");
    folder_write(*state, "a.velo", "model file=fault.fbx\n");
    assert_exit(run_velo(*state, "render", "a.velo"), 1, "fault.fbx': Assimp crashed");
    assert_exit(run_velo(*state, "bench", "a.velo"), 1, "fault.fbx': Assimp crashed");
    assert_exit(run_velo(*state, "explain", "a.velo", "--pixel", "1,1"), 1, "Assimp crashed");
    assert_int_equal(folder_count(*state), 2);
}

/* Once the pipe has opened, the command is past its start, and waits for its scene. */
TEST(a_crash_elsewhere_is_not_taken_for_bad_input)
{
    const char *pipe = folder_path(*state, "a.velo");
    make_named_pipe(pipe);
    const int log = open(folder_write(*state, "log", ""), O_WRONLY);
    const invocation how = {.words = {VELO_PROGRAM, "info", "a.velo"}};
    const pid_t program = start_program(*state, how, log, log);
    const int scene = open(pipe, O_WRONLY);
    kill(program, SIGABRT);
    assert_int_equal(wait_for_status(program), 128 + SIGABRT);
    close(scene);
    close(log);
    assert_null(strstr(folder_read(*state, "log", NULL), "Assimp"));
}

TEST(an_assimp_with_other_structs_is_refused)
{
    folder_write(*state, "fault.fbx", "a model");
    set_variable("NEWER_ASSIMP", "yes");
    const outcome result = run_velo(*state, "info", "fault.fbx");
    set_variable("NEWER_ASSIMP", NULL);
    assert_exit(result, 1, "whose structs may differ");
}

int main(void)
{
    set_variable("LD_LIBRARY_PATH", STAND_IN_FOLDER);
    const struct CMUnitTest tests[] = {
        folder_test(a_crash_in_assimp_names_the_file_and_is_a_failure),
        folder_test(every_command_names_the_model_and_not_its_scene),
        folder_test(a_crash_elsewhere_is_not_taken_for_bad_input),
        folder_test(an_assimp_with_other_structs_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
