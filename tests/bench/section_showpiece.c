/* The courtyard, with its shadows and its mirror, at the size of the lab's window. */
#include "bench.h"

static void print_row(const char *name, const char *statement)
{
    velo_load_options options = velo_load_options_defaults();
    options.statements = &statement;
    options.statement_count = 1;
    velo_error error = {0};
    velo_scene *scene = velo_scene_load(BENCH_SHOWPIECE, &options, &error);
    insist(&error);

    easel alone = tuned_easel(scene, 1), together = tuned_easel(scene, 0);
    contestant both[] = {easel_contestant(&alone), easel_contestant(&together)};
    race(both, 2, 2);
    printf("| %-11s | %8.2f | %7d | %5.2f | %5.2f | %15.0f |\n", name, both[0].ms,
           velo_renderer_stats(together.renderer).threads, both[1].ms, both[0].ms / both[1].ms,
           1000 / both[1].ms);
    easel_free(&alone);
    easel_free(&together);
    velo_scene_free(scene);
}

void bench_showpiece(void)
{
    printf("| screen      | 1 thread | threads |  time | ratio | frames a second |\n"
           "|-------------|---------:|--------:|------:|------:|----------------:|\n");
    print_row("planar", "camera projection=planar");
    print_row("cylindrical", "camera projection=cylindrical fov=360");
}
