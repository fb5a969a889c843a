/* Loading should be quicker than Assimp's, and take time and memory in proportion to the file. */
#include "files.h"

#include <time.h>

#ifdef BENCH_HAS_ASSIMP
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#endif

enum { ROUNDS = 3, TRIANGLES = 2000000 };

/* One way to load one file. */
typedef struct {
    void (*load)(const char *path); /* frees nothing, since its process ends straight afterwards */
    file_writer write;
    int count;

    file_name name;
    double ms, megabytes;
} trial;

static void write_file(void *context)
{
    trial *each = context;
    each->name = each->write(each->count);
}

static trial prepare(void (*load)(const char *path), file_writer write, int count)
{
    trial each = {.load = load, .write = write, .count = count};
    ask_apart(write_file, &each, sizeof each);
    return each;
}

/* Every loader has one thread, so the processor's time is the wait on an idle machine. */
static void load_once(void *context)
{
    trial *each = context;
    const double held = peak_megabytes();
    const clock_t start = clock();
    each->load(each->name.text);
    each->ms = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
    each->megabytes = peak_megabytes() - held;
}

/* Each load has a new process, as a user's has, and so must get all its memory from the system. */
static void take_turns(trial *trials, int count)
{
    double ms[MOST_CONTESTANTS][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++) {
            ask_apart(load_once, &trials[i], sizeof trials[i]);
            ms[i][round] = trials[i].ms;
        }
    for (int i = 0; i < count; i++)
        trials[i].ms = median(ms[i], ROUNDS);
}

static void load_with_velo(const char *path)
{
    velo_error error = {0};
    velo_scene_load(path, NULL, &error);
    insist(&error);
}

/* ---- Beside Assimp ---- */

#ifdef BENCH_HAS_ASSIMP
static void import(const char *path, unsigned steps)
{
    if (!aiImportFile(path, steps))
        give_up("Assimp cannot read '%s': %s", path, aiGetErrorString());
}

static void import_raw(const char *path)
{
    import(path, 0);
}

/* The least that gives what velo's load does: indexed triangles, with normals. */
static void import_indexed(const char *path)
{
    import(path,
           aiProcess_Triangulate | aiProcess_JoinIdenticalVertices | aiProcess_GenSmoothNormals);
}

static void compare_with_assimp(const char *content, file_writer write)
{
    static const char *const loaders[] = {"velo", "Assimp, raw", "Assimp, indexed"};
    const trial velo = prepare(load_with_velo, write, TRIANGLES);
    trial all[] = {
        velo, {.load = import_raw, .name = velo.name}, {.load = import_indexed, .name = velo.name}};
    take_turns(all, 2);
    ask_apart(load_once, &all[2], sizeof all[2]); /* It is so slow that once is enough. */
    for (size_t i = 0; i < VELO_COUNT(all); i++)
        printf("| %-23s | %-15s | %5.0f | %5.2f | %7.0f |\n", content, loaders[i], all[i].ms,
               all[i].ms / all[0].ms, all[i].megabytes);
}

static void print_assimp_table(void)
{
    printf("| 2,000,000 triangles in  | loader          |  time | ratio | peak MB |\n"
           "|-------------------------|-----------------|------:|------:|--------:|\n");
    compare_with_assimp("OBJ", write_bare_triangles);
    compare_with_assimp("OBJ, uvs and normals", write_full_triangles);
    compare_with_assimp("PLY, text", write_text_ply);
    compare_with_assimp("PLY, binary", write_binary_ply);
    compare_with_assimp("STL, text", write_text_stl);
    compare_with_assimp("STL, binary", write_binary_stl);
}
#else
static void print_assimp_table(void)
{
    printf("This build has no Assimp to compare with; install libassimp-dev.\n");
}
#endif

/* ---- At ten times the size ---- */

static void compare_sizes(const char *name, file_writer write, int count)
{
    trial both[] = {prepare(load_with_velo, write, count / 10),
                    prepare(load_with_velo, write, count)};
    take_turns(both, 2);
    printf("| %-24s | %7d | %6.1f | %6.1f | %5.1f | %9.1f | %8.1f | %5.1f |\n", name, count,
           both[0].ms, both[1].ms, both[1].ms / both[0].ms, both[0].megabytes, both[1].megabytes,
           both[1].megabytes / both[0].megabytes);
}

static void print_tables(void)
{
    print_assimp_table();
    printf(
        "\n| ten times the            |      to | before |  after | ratio | MB before | MB after "
        "| ratio |\n"
        "|--------------------------|--------:|-------:|-------:|------:|----------:|---------:"
        "|------:|\n");
    compare_sizes("triangles", write_bare_triangles, TRIANGLES);
    compare_sizes("corners of a star", write_star_corners, 100000);
    compare_sizes("corners of a spiral", write_spiral_corners, 100000);
    compare_sizes("materials of a model", write_obj_materials, 100000);
    compare_sizes("materials of a scene", write_scene_materials, 100000);
    compare_sizes("shapes of a scene", write_scene_shapes, 100000);
    compare_sizes("keys in one line", write_keys_in_a_line, 1000000);
    compare_sizes("lines continued into one", write_continued_lines, 1000000);
}

void bench_load(void)
{
    if (!run_in_temporary_folder(print_tables))
        give_up("loading could not be measured");
}
