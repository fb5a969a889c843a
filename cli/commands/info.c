/* velo info: what a scene or a model holds. */
#include "common/report.h"
#include "common/scene_options.h"
#include "common/text.h"

enum { MOST_NAMES_IN_TEXT = 12, COUNTS = 10 };

typedef struct {
    const char *file;
    struct {
        const char *name;
        size_t value;
    } counts[COUNTS];
    float duration;
    velo_box bounds;
    velo_vec3 origin; /* which the file's own coordinates add to the bounds */
    const velo_settings *settings;
    const char *projection;
    const velo_node *root;
} summary;

static summary summarize(const char *file, velo_scene *scene, const velo_scene_info *info)
{
    return (summary){
        .file = file,
        .counts = {{"shapes", info->shapes},
                   {"triangles", info->triangles},
                   {"lines", info->lines},
                   {"points", info->points},
                   {"sprites", info->sprites},
                   {"vertices", info->vertices},
                   {"textures", info->textures},
                   {"lights", info->lights},
                   {"bones", info->bones},
                   {"animations", info->animations}},
        .duration = (float)info->duration,
        .bounds = info->bounds,
        .origin = velo_scene_origin(scene),
        .settings = velo_scene_settings(scene),
        .projection = projection_names[velo_scene_camera(scene)->projection],
        .root = velo_scene_root(scene),
    };
}

/* The next node in the order of the file: a child, or else the nearest sibling on the way up. */
static const velo_node *next_node(const velo_node *node)
{
    if (velo_node_first_child(node))
        return velo_node_first_child(node);
    while (node && !velo_node_next_sibling(node))
        node = velo_node_parent(node);
    return velo_node_next_sibling(node);
}

static const velo_node *next_named(const velo_node *node)
{
    do
        node = next_node(node);
    while (node && !*velo_node_name(node));
    return node;
}

static bool is_empty(velo_box box)
{
    return box.low.x > box.high.x;
}

static void print_text_names(const velo_node *root)
{
    size_t count = 0;
    for (const velo_node *node = next_named(root); node; node = next_named(node)) {
        if (count < MOST_NAMES_IN_TEXT) {
            fputs(count == 0 ? "names       " : ", ", stdout);
            print_plain(stdout, velo_node_name(node));
        }
        count++;
    }
    if (count > MOST_NAMES_IN_TEXT)
        printf(" and %zu more (--json lists them all)", count - MOST_NAMES_IN_TEXT);
    if (count > 0)
        putchar('\n');
}

static void print_text_clips(const velo_node *root)
{
    for (const velo_node *node = root; node; node = next_node(node)) {
        for (size_t i = 0; i < velo_node_animation_count(node); i++) {
            const velo_animation clip = velo_node_animation(node, i);
            fputs("clip        ", stdout);
            print_plain(stdout, clip.name);
            printf(", %g s\n", clip.duration);
        }
    }
}

/* Six digits, and as many more as the origin takes up. */
static void print_text_point(const char *before, velo_vec3 origin, velo_vec3 point)
{
    const int digits = 6 + (int)log10f(1 + velo_vec3_length(origin));
    printf("%s%.*g,%.*g,%.*g", before, digits, (double)origin.x + point.x, digits,
           (double)origin.y + point.y, digits, (double)origin.z + point.z);
}

static void print_text(const summary *s)
{
    fputs("file        ", stdout);
    print_plain(stdout, s->file);
    putchar('\n');
    for (int i = 0; i < COUNTS; i++)
        printf("%-11s %zu\n", s->counts[i].name, s->counts[i].value);
    print_text_clips(s->root);
    printf("duration    %g s\n", s->duration);

    const velo_vec3 low = s->bounds.low, high = s->bounds.high, size = velo_vec3_sub(high, low);
    if (is_empty(s->bounds)) {
        puts("bounds      none");
    } else {
        print_text_point("bounds      ", s->origin, low);
        print_text_point(" to ", s->origin, high);
        printf("\nextent      %g x %g x %g\n", size.x, size.y, size.z);
    }
    printf("size        %dx%d\n", s->settings->width, s->settings->height);
    printf("samples     %d\nprojection  %s\n", s->settings->samples, s->projection);
    print_text_names(s->root);
}

static void print_json_point(const char *before, velo_vec3 origin, velo_vec3 point)
{
    const float origins[] = {origin.x, origin.y, origin.z}, offsets[] = {point.x, point.y, point.z};
    fputs(before, stdout);
    for (int i = 0; i < 3; i++) {
        fputs(i == 0 ? "[" : ", ", stdout);
        print_json_offset(stdout, origins[i], offsets[i]);
    }
    putchar(']');
}

static void print_json_clips(const velo_node *root)
{
    const char *joint = "";
    fputs(", \"clips\": [", stdout);
    for (const velo_node *node = root; node; node = next_node(node)) {
        for (size_t i = 0; i < velo_node_animation_count(node); i++) {
            const velo_animation clip = velo_node_animation(node, i);
            printf("%s{\"name\": ", joint);
            print_json_string(stdout, clip.name);
            fputs(", \"duration\": ", stdout);
            print_json_number(stdout, clip.duration);
            putchar('}');
            joint = ", ";
        }
    }
    putchar(']');
}

static void print_json(const summary *s)
{
    fputs("{\"file\": ", stdout);
    print_json_string(stdout, s->file);
    for (int i = 0; i < COUNTS; i++)
        printf(", \"%s\": %zu", s->counts[i].name, s->counts[i].value);
    print_json_clips(s->root);
    fputs(", \"duration\": ", stdout);
    print_json_number(stdout, s->duration);

    if (is_empty(s->bounds)) {
        fputs(", \"bounds\": null", stdout);
    } else {
        print_json_point(", \"bounds\": [", s->origin, s->bounds.low);
        print_json_point(", ", s->origin, s->bounds.high);
        putchar(']');
    }
    printf(", \"size\": [%d, %d], \"samples\": %d, \"projection\": \"%s\", \"names\": [",
           s->settings->width, s->settings->height, s->settings->samples, s->projection);
    const velo_node *first = next_named(s->root);
    for (const velo_node *node = first; node; node = next_named(node)) {
        fputs(node == first ? "" : ", ", stdout);
        print_json_string(stdout, velo_node_name(node));
    }
    puts("]}");
}

static exit_status describe(const char *input, const scene_choices *choices, bool json)
{
    const velo_load_options options = load_options_for(choices);
    velo_error error = error_with_warnings();
    velo_scene *scene = velo_scene_load(input, &options, &error);
    velo_scene_info info;
    if (velo_scene_measure(scene, &info, &error)) {
        const summary s = summarize(input, scene, &info);
        if (json)
            print_json(&s);
        else
            print_text(&s);
    }
    velo_scene_free(scene);
    return report_outcome(&error);
}

static bool take_json(const char *value, void *json)
{
    (void)value;
    *(bool *)json = true;
    return true;
}

static exit_status run(int argc, char **argv)
{
    static const option_spec options[] = {
        {"json", 0, NULL, "print one JSON object, for programs", take_json},
        {0},
    };
    bool json = false;
    scene_choices choices = {0};
    command_line line = {.command = &info_command,
                         .groups = {{options, &json}, reading_options(&choices)}};
    if (parse_command_line(&line, argc, argv))
        line.status = describe(line.operands[0], &choices, json);
    free_scene_choices(&choices);
    return line.status;
}

const subcommand info_command = {
    .name = "info",
    .summary = "count what a scene or a model holds, and give its bounds",
    .operands = {"INPUT"},
    .description = "Reads a scene or a model, and prints what it holds. Every instance of a mesh\n"
                   "counts. The bounds are in world space, in the file's own units.\n",
    .examples = "  velo info teapot.obj\n"
                "  velo info room.velo --json | jq .triangles\n",
    .run = run,
};
