/* velo explain: why a pixel has its colour, or where a point lands. */
#include "explain/explain.h"
#include "common/report.h"
#include "common/scene_options.h"
#include "common/terminal.h"
#include "common/values.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    bool has_pixel, has_point, json;
    int pixel[2];
    velo_vec3 point;
    scene_choices scene;
} explain_choices;

static bool take_pixel(const char *value, void *context)
{
    explain_choices *choices = context;
    choices->has_pixel = true;
    return read_pixel("--pixel", value, choices->pixel);
}

static bool take_point(const char *value, void *context)
{
    explain_choices *choices = context;
    choices->has_point = true;
    return read_point("--point", value, &choices->point);
}

static bool wants_color(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && obeys_escapes(stdout);
}

static void print_line(line_style style, int indent, const char *text, void *colored)
{
    static const char *const looks[] = {
        [LINE_HEADING] = "\033[1m", [LINE_PLAIN] = "",        [LINE_QUIET] = "\033[2m",
        [LINE_WON] = "\033[32m",    [LINE_LOST] = "\033[31m",
    };
    const bool color = *(const bool *)colored, heading = style == LINE_HEADING;
    printf("%s%*s%s", heading ? "\n" : "", heading ? 0 : 2 + 3 * indent, "",
           color ? looks[style] : "");
    print_plain(stdout, text);
    puts(color ? "\033[0m" : "");
}

static void explain_pixel(velo_scene *scene, const explain_choices *choices, velo_error *error)
{
    const velo_settings *settings = velo_scene_settings(scene);
    velo_pixel_history *history = velo_explain_pixel(scene, settings->width, settings->height,
                                                     choices->pixel[0], choices->pixel[1], error);
    if (history && choices->json) {
        print_pixel_json(history);
    } else if (history) {
        printf("Pixel %d,%d of a %dx%d picture\n", history->x, history->y, settings->width,
               settings->height);
        tell_history(history, print_line, &(bool){wants_color()});
    }
    velo_pixel_history_free(history);
}

static void explain_point(velo_scene *scene, const explain_choices *choices, velo_error *error)
{
    const velo_settings *settings = velo_scene_settings(scene);
    const velo_vec3 point = choices->point;
    velo_point_history history;
    if (!velo_explain_point(scene, settings->width, settings->height,
                            velo_vec3_sub(point, velo_scene_origin(scene)), &history, error))
        return;
    if (choices->json) {
        print_point_json(&history);
        return;
    }
    printf("World point (%g, %g, %g) in a %dx%d picture\n", point.x, point.y, point.z,
           settings->width, settings->height);
    tell_point(&history, print_line, &(bool){wants_color()});
}

static exit_status explain(const char *input, const explain_choices *choices)
{
    if (choices->has_pixel == choices->has_point) {
        report_error(choices->has_pixel ? "give --pixel or --point, not both"
                                        : "say what to explain: --pixel X,Y or --point X,Y,Z");
        return wrong_usage(&explain_command);
    }
    velo_error error = error_with_warnings();
    const velo_load_options options = load_options_for(&choices->scene);
    velo_scene *scene = velo_scene_load(input, &options, &error);
    if (apply_scene_choices(scene, &choices->scene, &error))
        (choices->has_pixel ? explain_pixel : explain_point)(scene, choices, &error);
    velo_scene_free(scene);
    return report_outcome(&error);
}

static exit_status run(int argc, char **argv)
{
    static const option_spec options[] = {
        {"pixel", 0, "X,Y", "the pixel to explain; 0,0 is at the top left", .take = take_pixel},
        {"point", 0, "X,Y,Z", "a point in the world, to follow to its pixel", .take = take_point},
        {"json", 0, NULL, "print one JSON object, for programs", take_switch,
         .offset = offsetof(explain_choices, json)},
        {0},
    };
    explain_choices choices = {0};
    command_line line = {.command = &explain_command,
                         .groups = {{options, &choices}, scene_options(&choices.scene)}};
    if (parse_command_line(&line, argc, argv))
        line.status = explain(line.operands[0], &choices);
    free_scene_choices(&choices.scene);
    return line.status;
}

const subcommand explain_command = {
    .name = "explain",
    .summary = "tell why a pixel has its colour, or where a point lands",
    .operands = {"INPUT"},
    .description = "With --pixel, lists each triangle there and why it won or lost, and then how\n"
                   "texture, lights, shadows and mirrors made the colour. With --point, follows a\n"
                   "point from the world to its pixel, with each matrix as OpenGL has it.\n",
    .examples = "  velo explain room.velo --pixel 320,240\n"
                "  velo explain room.velo --pixel 320,240 --set 'render hidden=zsort'\n"
                "  velo explain room.velo --point 1,0.5,-2\n"
                "  velo explain room.velo --pixel 320,240 --json | jq .color\n",
    .run = run,
};
