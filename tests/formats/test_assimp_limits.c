/* Small files that would have Assimp fill the memory, and memory that runs out before it starts. */
#include "formats/rigged.h"
#include "formats/samples.h"
#include "support/allocations.h"

#include <string.h>

/* A triangle becomes 3 quads, and each further level makes four of each. So 13 levels make 101
 * million triangles, and 12 make 25 million. */
LOADER_TEST(subdivision_counts_against_the_limit_on_triangles)
{
    load_file(t, "a.ac", AC3D_HEAD(1) AC3D_TRIANGLE("subdiv 2\n"));
    assert_int_equal(info_of(t).triangles, 24);
    static const refusal cases[] = {
        {AC3D_HEAD(1) AC3D_TRIANGLE("subdiv 13\n"), "'subdiv 13'", "50000000 triangles"},
        {AC3D_HEAD(1) AC3D_TRIANGLE("subdiv 4000000000\n"), "subdiv", "50000000 triangles"},
        {AC3D_HEAD(2) AC3D_TRIANGLE("subdiv 12\n") AC3D_TRIANGLE("subdiv 12\n"), "subdiv", "limit"},
    };
    assert_refused(t, "a.ac", cases, VELO_COUNT(cases));
}

static void assert_count_is_refused(loader *t, const char *name, const char *text)
{
    assert_refused(t, name, &(refusal){text, name, "count of 900000000"}, 1);
}

LOADER_TEST(a_count_that_the_file_cannot_hold_is_refused)
{
    assert_count_is_refused(t, "a.ac", AC3D_HEAD(900000000));
    assert_count_is_refused(t, "a.ac", AC3D_HEAD(1) "OBJECT poly\nnumsurf 900000000\n");
    assert_count_is_refused(t, "a.off", "OFF\n900000000 1 0\n");
    assert_count_is_refused(t, "a.x", X_HEAD "Mesh { 900000000; }");
    assert_count_is_refused(t, "a.x", X_HEAD "Mesh a { 1; 0;0;0;; 900000000; }");
    assert_count_is_refused(t, "a.x", X_HEAD X_TRIANGLE "MeshNormals { 900000000; } }");
    assert_count_is_refused(t, "a.dae", "<COLLADA><vertex_weights count='900000000'/></COLLADA>");

    static const char binary[] = "xof 0303bin 0032\1\0\4\0\0\0Mesh\12\0\6\0\1\0\0\0\0\xe9\xa4\x35";
    folder_write_bytes(t->folder, "a.x", binary, sizeof binary - 1);
    try_loading(t, "a.x", NULL);
    assert_failed(&t->error, VELO_ERROR_INVALID, "count of 900000000");
}

LOADER_TEST(an_fbx_array_that_the_file_cannot_hold_is_refused)
{
    const long_text file = make_fbx("Objects;{\nVertices;d0,0,0\n}\n", FBX_BINARY);
    size_t at = 0;
    while (memcmp(file.items + at, "Verticesd", 9) != 0)
        at++;
    file.items[at + 12] = 0x10; /* the top byte of its count */
    folder_write_bytes(t->folder, "a.fbx", file.items, file.count);
    free(file.items);
    try_loading(t, "a.fbx", NULL);
    assert_failed(&t->error, VELO_ERROR_INVALID, "malformed");
}

/* Each of forty parts holds the next twice. */
LOADER_TEST(instances_that_multiply_are_refused)
{
    long_text dae = {0}, threemf = {0}, objects = {0}, links = {0};
    append(&dae, "<COLLADA><library_nodes>");
    append(&threemf, "<model>");
    append(&objects, "Objects;{\n");
    for (int i = 1; i <= 40; i++) {
        append(&dae, "<node id='n%d'><instance_node url='#n%d'/>", i, i + 1);
        append(&dae, "<node><instance_node url='#n%d'/></node></node>", i + 1);
        append(&threemf, "<object id='%d'><component objectid='%d'/>", i, i + 1);
        append(&threemf, "<component objectid='%d'/></object>", i + 1);
        append(&objects, "Model;L%d;SModel::a;SNull\n", i);
        append(&links, "C;SOO;L%d;L%d\nC;SOO;L%d;L%d\n", i, i - 1, i, i - 1);
    }
    append(&dae, "</library_nodes></COLLADA>");
    assert_refused(t, "a.dae", &(refusal){dae.items, "a.dae", "1000000 nodes"}, 1);

    append(&threemf, "</model>");
    const long_text zip = make_3mf(&(archive_part){"a.model", threemf.items}, 1, false);
    folder_write_bytes(t->folder, "a.3mf", zip.items, zip.count);
    try_loading(t, "a.3mf", NULL);
    assert_failed(&t->error, VELO_ERROR_LIMIT, "1000000 nodes");

    append(&objects, "}\nConnections;{\n");
    append_bytes(&objects, links.items, links.count);
    append(&objects, "}\n");
    load_fbx(t, objects.items, FBX_TEXT, NULL);
    assert_failed(&t->error, VELO_ERROR_LIMIT, "1000000 nodes");
    const long_text texts[] = {dae, threemf, objects, links, zip};
    for (size_t i = 0; i < VELO_COUNT(texts); i++)
        free(texts[i].items);
}

LOADER_TEST(a_node_that_holds_itself_is_refused)
{
    const refusal loop = {COLLADA("", "", "<node id='a'><instance_node url='#a'/></node>"), "a.dae",
                          "holds itself"};
    assert_refused(t, "a.dae", &loop, 1);
    load_file(t, "a.dae", COLLADA("", "", "<node id='a'><node id='a'/></node>"));
}

/* Frees the bytes. */
static void assert_memory_may_run_out(loader *t, const char *name, long_text file)
{
    const char *path = folder_write_bytes(t->folder, name, file.items, file.count);
    free(file.items);
    for (size_t nth = 1, seen = 1; seen >= nth - 1; nth++) {
        velo_error error = {0};
        fail_allocation(nth);
        velo_scene *scene = velo_scene_load(path, NULL, &error);
        seen = allocations_seen();
        watch_allocations();
        assert_that(scene || (seen >= nth && error.code == VELO_ERROR_MEMORY),
                    "allocation %zu for %s gave '%s'", nth, name, error.message);
        velo_scene_free(scene);
    }
}

LOADER_TEST(any_allocation_may_fail_while_a_file_is_prepared)
{
    const char *text = COLLADA("", "<library_cameras><camera id='c'/></library_cameras>", "");
    long_text dae = {0};
    append_bytes(&dae, text, strlen(text));
    assert_memory_may_run_out(t, "a.dae", dae);
    assert_memory_may_run_out(t, "a.fbx", make_fbx(FBX_SAMPLE, FBX_BINARY));
    assert_memory_may_run_out(t, "a.3mf",
                              make_3mf(&(archive_part){"a.model", THREEMF_SAMPLE}, 1, false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(subdivision_counts_against_the_limit_on_triangles),
        loader_test(a_count_that_the_file_cannot_hold_is_refused),
        loader_test(an_fbx_array_that_the_file_cannot_hold_is_refused),
        loader_test(instances_that_multiply_are_refused),
        loader_test(a_node_that_holds_itself_is_refused),
        loader_test(any_allocation_may_fail_while_a_file_is_prepared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
