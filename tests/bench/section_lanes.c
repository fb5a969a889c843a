/* What a processor without AVX2 loses. */
#include "scenes.h"

void bench_lanes(void)
{
    printf("| scene    | baseline | lanes |  widest | lanes | ratio |\n"
           "|----------|---------:|------:|--------:|------:|------:|\n");
    for (int i = 0; i < WORKLOAD_COUNT; i++) {
        velo_scene *scene = workloads[i].build();
        easel baseline = baseline_easel(scene), widest = tuned_easel(scene, 0);
        contestant both[] = {easel_contestant(&baseline), easel_contestant(&widest)};
        race(both, 2, 1);
        printf("| %-8s | %8.2f | %5d | %7.2f | %5d | %5.2f |\n", workloads[i].name, both[0].ms,
               velo_renderer_stats(baseline.renderer).lanes, both[1].ms,
               velo_renderer_stats(widest.renderer).lanes, both[0].ms / both[1].ms);
        easel_free(&baseline);
        easel_free(&widest);
        velo_scene_free(scene);
    }
}
