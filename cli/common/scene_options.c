#include "common/scene_options.h"
#include "common/report.h"
#include "common/values.h"

#include <stdarg.h>
#include <string.h>

enum { FULL_TURN = 360, LARGEST_NUMBER = 1000000000 };

const char *const *projection_names(void)
{
    static const char *names[64];
    for (size_t i = 0; i + 1 < COUNT_OF(names) && velo_projection_traits_of(i); i++)
        names[i] = velo_projection_traits_of(i)->name;
    return names;
}

FORMAT_AS_PRINTF(2)
static bool add_statement(scene_choices *choices, const char *format, ...)
{
    char statement[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(statement, sizeof statement, format, arguments);
    va_end(arguments);
    return list_add(&choices->statements, statement);
}

static bool read_setting(const velo_setting *row, const char *text, double *value)
{
    char option[64];
    snprintf(option, sizeof option, "--%s", row->key);
    if (!row->choices && row->kind != VELO_SETTING_INTEGER)
        return read_number(option, text, fmax(row->low, -LARGEST_NUMBER),
                           fmin(row->high, LARGEST_NUMBER), value);
    int whole = 0;
    if (row->choices && !read_choice(option, text, row->choices, &whole))
        return false;
    if (row->kind == VELO_SETTING_CHOICE)
        whole += (int)row->low;
    else if (!read_integer(option, text, (int)row->low, (int)row->high, &whole))
        return false;
    *value = whole;
    return true;
}

/* The loader checks the image's settings against each other, so those become statements. */
static bool take_setting(const char *text, void *place)
{
    setting_flag *flag = place;
    const velo_setting *row = flag->row;
    flag->overrides = strcmp(row->statement, "image") != 0;
    return read_setting(row, text, &flag->value) &&
           (flag->overrides || add_statement(flag->owner, "image %s=%s", row->key, text));
}

static bool take_size(const char *value, void *context)
{
    scene_choices *choices = context;
    choices->has_size = true;
    int width = 0, height = 0;
    return read_size("--size", value, &width, &height) &&
           add_statement(choices, "image size=%dx%d", width, height);
}

static bool take_transparent(const char *value, void *choices)
{
    (void)value;
    return add_statement(choices, "image background=#00000000");
}

static bool take_projection(const char *value, void *choices)
{
    int index = 0;
    return read_choice("--projection", value, projection_names(), &index) &&
           add_statement(choices, "camera projection=%s", projection_names()[index]);
}

static bool take_fov(const char *value, void *choices)
{
    double degrees = 0;
    return read_positive("--fov", value, FULL_TURN, &degrees) &&
           add_statement(choices, "camera fov=%.9g", degrees);
}

static bool take_file_camera(const char *value, void *place)
{
    return take_text(value ? value : "1", place);
}

#define FIELD(name) .offset = offsetof(scene_choices, name)

/* The help lists these, then the flags of the table of settings, and then last_options. */
static const option_spec first_options[] = {
    {"size", 0, "WxH", "the picture's size in pixels, such as 1280x720", .take = take_size},
    {"transparent", 0, NULL, "leave the background clear", .take = take_transparent},
    {"projection", 0, "NAME", "the screen and its rays", .take = take_projection},
    {"fov", 0, "DEGREES",
     "the horizontal field of view: under 180 on a flat screen, up to 360 on a curved one",
     .take = take_fov},
    {"file-camera", 0, "[=NAME]",
     "look through a model file's own camera: the first, or the one of that name or number",
     take_file_camera, FIELD(file_camera)},
    {"file-lights", 0, NULL, "use a model file's own lights", take_switch, FIELD(file_lights)},
    {"animation", 0, "NAME",
     "the clip to play, of those that `velo info` lists (default: the first)", take_text,
     FIELD(animation)},
};

static const option_spec last_options[] = {
    {"set", 0, "STATEMENT", "add a line to the end of the scene; may be repeated", take_item,
     FIELD(statements)},
    {"encoding", 0, "NAME",
     "of text that is not Unicode, such as Shift_JIS or GBK (default: Windows-1252)", take_text,
     FIELD(encoding)},
    {"allow-folder", 0, "FOLDER", "let models read the files in it; may be repeated", take_item,
     FIELD(allowed_folders)},
    {0},
};

option_group scene_options(scene_choices *choices)
{
    option_spec *next = choices->options;
    for (size_t i = 0; i < COUNT_OF(first_options); i++, next++) {
        *next = first_options[i];
        next->words = next->take == take_projection ? projection_names() : NULL;
    }
    for (size_t i = 0; velo_setting_at(i); i++) {
        const velo_setting *row = velo_setting_at(i);
        choices->flags[i] = (setting_flag){.row = row, .owner = choices};
        if (row->flag)
            *next++ = (option_spec){row->key,
                                    0,
                                    row->flag,
                                    row->help,
                                    take_setting,
                                    FIELD(flags) + i * sizeof(setting_flag),
                                    .words = row->choices};
    }
    memcpy(next, last_options, sizeof last_options);
    return (option_group){choices->options, choices};
}

option_group reading_options(scene_choices *choices)
{
    return (option_group){last_options + 1, choices}; /* all but --set */
}

velo_load_options load_options_for(const scene_choices *choices)
{
    velo_load_options options = velo_load_options_defaults();
    options.statements = (const char *const *)choices->statements.items;
    options.statement_count = choices->statements.count;
    options.file_camera = choices->file_camera;
    options.file_lights = choices->file_lights;
    options.encoding = choices->encoding;
    options.allowed_folders = (const char *const *)choices->allowed_folders.items;
    options.allowed_folder_count = choices->allowed_folders.count;
    return options;
}

bool apply_scene_choices(velo_scene *scene, const scene_choices *choices, velo_error *error)
{
    if (!scene)
        return false;
    for (const setting_flag *flag = choices->flags; flag < choices->flags + VELO_MAX_SETTINGS;
         flag++)
        if (flag->overrides)
            velo_settings_set(velo_scene_settings(scene), flag->row, flag->value);
    velo_playback playback = velo_playback_defaults();
    playback.animation = choices->animation;
    return !choices->animation || velo_node_play(velo_scene_root(scene), &playback, error);
}

void free_scene_choices(scene_choices *choices)
{
    free_list(&choices->statements);
    free_list(&choices->allowed_folders);
    *choices = (scene_choices){0};
}

static bool take_engine(const char *value, void *context)
{
    static const char *const names[] = {"fast", "reference", NULL};
    velo_renderer_options *choices = context;
    int index = 0;
    if (!read_choice("--engine", value, names, &index))
        return false;
    choices->engine = index == 0 ? VELO_ENGINE_FAST : VELO_ENGINE_REFERENCE;
    return true;
}

option_group engine_options(velo_renderer_options *choices)
{
    static const option_spec options[] = {
        {"engine", 0, "NAME", "fast or reference (default: the fastest built)",
         .take = take_engine},
        {"threads", 0, "N", "for the fast engine (default: 0, one to a processor)",
         .offset = offsetof(velo_renderer_options, threads), .low = 0, .high = VELO_MAX_THREADS},
        {"baseline", 0, NULL, "keep the fast engine from using AVX2", take_switch,
         .offset = offsetof(velo_renderer_options, baseline)},
        {0},
    };
    return (option_group){options, choices};
}
