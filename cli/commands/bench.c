/* velo bench: how long a frame takes, and where the time goes. */
#include "common/json.h"
#include "common/report.h"
#include "common/scene_options.h"
#include <system.h>

#include <stdlib.h>

/* The first frames also allocate memory and fill the caches, and are not counted. */
enum { WARM_UP_FRAMES = 2, MAX_FRAMES = 10000, STAGES = 6 };

static const char *const stage_names[STAGES] = {"prepare", "shadows", "find",
                                                "shade",   "paint",   "resolve"};

typedef struct {
    int frames;
    scene_choices scene;
    velo_renderer_options engine;
} bench_choices;

typedef struct {
    double frame_ms[MAX_FRAMES], stage_ms[STAGES][MAX_FRAMES];
    velo_render_stats last;
} timings;

static const option_spec bench_options[] = {
    {"frames", 0, "N", "how many frames to time (default: 20)", .low = 1, .high = MAX_FRAMES},
    {0},
};

static int compare_times(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

static bool time_frames(velo_scene *scene, const bench_choices *choices, timings *t,
                        velo_error *error)
{
    const velo_settings *settings = velo_scene_settings(scene);
    velo_renderer *renderer = velo_renderer_create(&choices->engine, error);
    velo_image *image = velo_image_create(settings->width, settings->height, error);
    bool drawn = true;
    for (int i = -WARM_UP_FRAMES; drawn && i < choices->frames; i++) {
        const double start = velo_now_ms();
        drawn = velo_render(renderer, scene, velo_image_pixels(image), error);
        error->on_warning = NULL; /* once is enough */
        if (i < 0)
            continue;
        t->frame_ms[i] = velo_now_ms() - start;
        const velo_render_stats s = t->last = velo_renderer_stats(renderer);
        const double stages[STAGES] = {s.prepare_ms, s.shadows_ms, s.find_ms,
                                       s.shade_ms,   s.paint_ms,   s.resolve_ms};
        for (int stage = 0; stage < STAGES; stage++)
            t->stage_ms[stage][i] = stages[stage];
    }
    velo_image_free(image);
    velo_renderer_free(renderer);
    return drawn;
}

static void print_timings(timings *t, int frames, const velo_settings *settings)
{
    const velo_render_stats *s = &t->last;
    const char *engine = s->engine == VELO_ENGINE_FAST ? "fast" : "reference";
    const double frame_ms = median(t->frame_ms, frames);
    printf("picture    %dx%d, samples=%d\n", settings->width, settings->height, settings->samples);
    printf("engine     %s, threads: %d, lanes: %d\n", engine, s->threads, s->lanes);
    printf("triangles  %zu in the scene, %zu drawn in all passes and tiles\n", s->triangles,
           s->triangles_drawn);
    printf("frame      %.2f ms, the median of %d\n\n", frame_ms, frames);
    puts("stage      ms, summed over the threads");
    for (int i = 0; i < STAGES; i++)
        printf("%-10s %8.2f\n", stage_names[i], median(t->stage_ms[i], frames));

    putchar('\n');
    json_open(NULL, '{');
    json_milliseconds("ms_per_frame", frame_ms);
    json_integer("frames", frames);
    json_string("engine", engine);
    json_integer("threads", s->threads);
    json_integer("lanes", s->lanes);
    json_integer("shapes", (long long)s->shapes);
    json_integer("triangles", (long long)s->triangles);
    json_integer("triangles_drawn", (long long)s->triangles_drawn);
    json_integer("mirror_passes", (long long)s->mirror_passes);
    json_open("stages_ms", '{');
    for (int i = 0; i < STAGES; i++)
        json_milliseconds(stage_names[i], median(t->stage_ms[i], frames));
    json_close('}');
    json_close('}');
}

static exit_status bench(const char *input, const bench_choices *choices)
{
    static timings t; /* too large for the stack */
    velo_error error = error_with_warnings();
    const velo_load_options options = load_options_for(&choices->scene);
    velo_scene *scene = velo_scene_load(input, &options, &error);
    if (apply_scene_choices(scene, &choices->scene, &error) &&
        time_frames(scene, choices, &t, &error))
        print_timings(&t, choices->frames, velo_scene_settings(scene));
    velo_scene_free(scene);
    return report_outcome(&error);
}

static exit_status run(int argc, char **argv)
{
    bench_choices choices = {.frames = 20, .engine = velo_renderer_options_defaults()};
    command_line line = {.command = &bench_command,
                         .groups = {{bench_options, &choices.frames},
                                    scene_options(&choices.scene),
                                    engine_options(&choices.engine)}};
    if (parse_command_line(&line, argc, argv))
        line.status = bench(line.operands[0], &choices);
    free_scene_choices(&choices.scene);
    return line.status;
}

const subcommand bench_command = {
    .name = "bench",
    .summary = "time the drawing of a scene or a model",
    .operands = {"INPUT"},
    .description =
        "Draws the same frame many times, and prints the median time of the frame and of\n"
        "each stage. A frame is all the work from the loaded scene to 8-bit pixels in\n"
        "memory; nothing is carried over from the one before. The last line is JSON.\n",
    .examples = "  velo bench room.velo\n"
                "  velo bench bunny.obj --size 1920x1080 --threads 1 --frames 100\n"
                "  velo bench room.velo --engine reference --frames 1\n",
    .run = run,
};
