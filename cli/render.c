/* velo render: a scene or a model to a PNG. */
#include "engine_options.h"
#include "output.h"
#include "report.h"
#include "scene_options.h"
#include "text.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct {
    const char *output; /* or NULL */
    scene_choices scene;
    velo_renderer_options engine;
} render_choices;

static const option_spec output_options[] = {
    {"output", 'o', "FILE", "the PNG to write (default: INPUT's name with .png,\nin this folder)",
     take_png_path},
    {0},
};

static void draw_and_save(velo_scene *scene, const velo_renderer_options *engine,
                          const char *output, velo_error *error)
{
    const velo_settings *settings = velo_scene_settings(scene);
    velo_renderer *renderer = velo_renderer_create(engine, error);
    velo_image *image = velo_image_create(settings->width, settings->height, error);
    const bool drawn = velo_render(renderer, scene, velo_image_pixels(image), error);
    velo_renderer_free(renderer); /* first, so that the encoder can have its memory */
    if (drawn)
        velo_pixels_save_png(velo_image_pixels(image), output, error);
    velo_image_free(image);
}

typedef struct {
    const char *output;
    bool safe;
} image_guard;

/* The texture of robot.obj is often robot.png, which is also the default name of its picture. */
static void guard_image(const char *path, void *context)
{
    image_guard *guard = context;
    guard->safe = guard->safe && check_not_input(guard->output, path);
}

/* Each page that is new from the system costs a fault. glibc hands large blocks back as soon as
 * they are freed; if it keeps them, drawing reuses the loader's pages, and saving the renderer's.
 */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

static exit_status render_to(const char *output, const char *input, const render_choices *choices)
{
    if (!check_not_input(output, input) || !check_writable(output))
        return STATUS_FAILED;
    keep_freed_memory();
    velo_error error = error_with_warnings();
    image_guard guard = {output, true};
    velo_load_options options = load_options_for(&choices->scene);
    options.on_image = guard_image;
    options.context = &guard;
    velo_scene *scene = velo_scene_load(input, &options, &error);
    if (guard.safe && apply_scene_choices(scene, &choices->scene, &error))
        draw_and_save(scene, &choices->engine, output, &error);
    velo_scene_free(scene);
    return report_outcome(&error) == STATUS_DONE && guard.safe ? STATUS_DONE : STATUS_FAILED;
}

static exit_status render(const char *input, const render_choices *choices)
{
    if (choices->output)
        return render_to(choices->output, input, choices);

    char output[PATH_SIZE];
    default_png_path(input, output);
    const exit_status status = render_to(output, input, choices);
    /* The user did not choose this name, and so needs to be told it. */
    if (status == STATUS_DONE) {
        fputs("Wrote ", stdout);
        print_plain(stdout, output);
        putchar('\n');
    }
    return status;
}

static exit_status run(int argc, char **argv)
{
    render_choices choices = {.engine = velo_renderer_options_defaults()};
    command_line line = {.command = &render_command,
                         .groups = {{output_options, &choices.output},
                                    scene_options(&choices.scene),
                                    engine_options(&choices.engine)}};
    if (parse_command_line(&line, argc, argv))
        line.status = render(line.operands[0], &choices);
    free_scene_choices(&choices.scene);
    return line.status;
}

const subcommand render_command = {
    .name = "render",
    .summary = "draw a scene or a model as a PNG",
    .operands = {"INPUT"},
    .description = "Draws a scene file (.velo) or a model file (.obj, .glb, .fbx and others) as a\n"
                   "PNG. A bare model is framed, lit and antialiased by itself.\n",
    .examples = "  velo render teapot.obj\n"
                "  velo render teapot.obj --size 512x512 --transparent -o icon.png\n"
                "  velo render room.velo --projection cylindrical --fov 360 --size 1600x400\n"
                "  velo render room.velo --set 'camera eye=0,2,6' --set 'render hidden=zsort'\n",
    .run = run,
};
