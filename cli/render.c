/* velo render: a scene or a model to a PNG, or to a film. */
#include "engine_options.h"
#include "figure/figure.h"
#include "film/film.h"
#include "output.h"
#include "report.h"
#include "scene_options.h"
#include "text.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct {
    const char *output; /* or NULL */
    film_choices film;
    figure_choices figure;
    scene_choices scene;
    velo_renderer_options engine;
} render_choices;

/* What names are allowed depends on the other options, so it is checked later. */
static bool take_output(const char *value, void *output)
{
    *(const char **)output = value;
    return true;
}

static const option_spec output_options[] = {
    {"output", 'o', "FILE",
     "the PNG to write (default: INPUT's name with .png,\nin this folder); for a film, "
     "'frames/%04d.png',\nNAME.gif (the default), NAME.y4m, or - to pipe video",
     take_output},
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

/* The files that the scene was read from, and that must not be written over. The texture of
 * robot.obj is often robot.png, which is also the default name of its picture. */
typedef struct {
    string_list paths;
    bool complete;
} input_files;

static void note_input(const char *path, void *context)
{
    input_files *inputs = context;
    inputs->complete = inputs->complete && list_add(&inputs->paths, path);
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

static exit_status check_output(const char *output, const char *input,
                                const render_choices *choices)
{
    if (!check_figure_choices(&choices->figure, asks_for_film(&choices->film, choices->output)))
        return wrong_usage(&render_command);
    if (asks_for_film(&choices->film, choices->output))
        return check_film_output(&choices->film, output);
    if (!check_png_name(output))
        return wrong_usage(&render_command);
    return check_not_input(output, input) && check_writable(output) ? STATUS_DONE : STATUS_FAILED;
}

static exit_status render_scene(velo_scene *scene, const string_list *inputs, const char *output,
                                const render_choices *choices)
{
    if (asks_for_film(&choices->film, choices->output))
        return make_film(scene, inputs, &choices->film, &choices->engine, output);
    if (!check_not_inputs(output, inputs))
        return STATUS_FAILED;
    velo_error error = error_with_warnings();
    draw_and_save(scene, &choices->engine, output, &error);
    return report_outcome(&error);
}

/* A statement that is compared may name more images, so the output is checked last. */
static exit_status render_figure(velo_scene *scene, const figure_request *request,
                                 const input_files *inputs, const char *output, velo_error *error)
{
    velo_image *image = draw_figure(scene, request, error);
    const bool allowed = image && inputs->complete && check_not_inputs(output, &inputs->paths);
    const bool saved = allowed && velo_pixels_save_png(velo_image_pixels(image), output, error);
    velo_image_free(image);
    report_outcome(error);
    return saved ? STATUS_DONE : STATUS_FAILED;
}

static exit_status render_to(const char *output, const char *input, const render_choices *choices)
{
    exit_status status = check_output(output, input, choices);
    if (status != STATUS_DONE)
        return status;
    keep_freed_memory();
    input_files inputs = {.complete = true};
    note_input(input, &inputs);
    velo_load_options options = load_options_for(&choices->scene);
    options.on_image = note_input;
    options.context = &inputs;
    const figure_request figure = {input, &options, &choices->scene, &choices->figure,
                                   &choices->engine};

    string_list warnings = {0}; /* A comparison reads the file again. */
    velo_error error = error_with_new_warnings(&warnings);
    velo_scene *scene = velo_scene_load(input, &options, &error);
    if (!apply_scene_choices(scene, &choices->scene, &error))
        status = report_outcome(&error);
    else if (asks_for_figure(&choices->figure))
        status = render_figure(scene, &figure, &inputs, output, &error);
    else
        status =
            inputs.complete ? render_scene(scene, &inputs.paths, output, choices) : STATUS_FAILED;
    velo_scene_free(scene);
    free_list(&inputs.paths);
    free_list(&warnings);
    return status;
}

static const char *default_ending(const film_choices *film)
{
    return film->columns ? "-sheet.png" : asks_for_film(film, NULL) ? ".gif" : ".png";
}

static exit_status render(const char *input, const render_choices *choices)
{
    if (choices->output)
        return render_to(choices->output, input, choices);

    char output[PATH_SIZE];
    default_path(input, default_ending(&choices->film), output);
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
                                    figure_options(&choices.figure),
                                    film_options(&choices.film),
                                    engine_options(&choices.engine)}};
    if (parse_command_line(&line, argc, argv))
        line.status = render(line.operands[0], &choices);
    free_scene_choices(&choices.scene);
    free_figure_choices(&choices.figure);
    return line.status;
}

const subcommand render_command = {
    .name = "render",
    .summary = "draw a scene or a model as a PNG, a GIF or a video",
    .operands = {"INPUT"},
    .description = "Draws a scene file (.velo) or a model file (.obj, .glb, .fbx and others) as a\n"
                   "PNG or a film. A bare model is framed, lit and antialiased by itself.\n",
    .examples = "  velo render teapot.obj\n"
                "  velo render teapot.obj --size 512x512 --transparent -o icon.png\n"
                "  velo render room.velo --projection cylindrical --fov 360 --size 1600x400\n"
                "  velo render room.velo --set 'camera eye=0,2,6' --set 'render hidden=zsort'\n"
                "  velo render room.velo --compare 'camera projection=cylindrical' --outside\n"
                "  velo render teapot.obj --turntable -o turn.gif\n"
                "  velo render fox.glb --animation Run --frames 12 --sheet 4 --transparent\n"
                "  velo render walk.velo --frames 300 --fps 30 -o - | ffmpeg -i - walk.mp4\n",
    .run = run,
};
