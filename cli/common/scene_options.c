#include "common/scene_options.h"
#include "common/report.h"
#include "common/values.h"

enum { STATEMENT_SIZE = 64, FULL_TURN = 360, MAX_SECONDS = 1000000000 };

const char *const projection_names[] = {
    "planar", "parallel", "cylindrical", "cylindrical-parallel", "spherical", "hybrid", NULL,
};

static bool take_statement(const char *statement, void *context)
{
    scene_choices *choices = context;
    return list_add(&choices->statements, statement);
}

static bool take_size(const char *value, void *context)
{
    scene_choices *choices = context;
    choices->has_size = true;
    int width = 0, height = 0;
    if (!read_size("--size", value, &width, &height))
        return false;
    char statement[STATEMENT_SIZE];
    snprintf(statement, sizeof statement, "image size=%dx%d", width, height);
    return take_statement(statement, choices);
}

static bool take_samples(const char *value, void *choices)
{
    static const char *const counts[] = {"1", "4", "16", NULL};
    int index = 0;
    if (!read_choice("--samples", value, counts, &index))
        return false;
    char statement[STATEMENT_SIZE];
    snprintf(statement, sizeof statement, "image samples=%s", counts[index]);
    return take_statement(statement, choices);
}

static bool take_transparent(const char *value, void *choices)
{
    (void)value;
    return take_statement("image background=#00000000", choices);
}

static bool take_projection(const char *value, void *choices)
{
    int index = 0;
    if (!read_choice("--projection", value, projection_names, &index))
        return false;
    char statement[STATEMENT_SIZE];
    snprintf(statement, sizeof statement, "camera projection=%s", projection_names[index]);
    return take_statement(statement, choices);
}

static bool take_fov(const char *value, void *choices)
{
    double degrees = 0;
    if (!read_positive("--fov", value, FULL_TURN, &degrees))
        return false;
    char statement[STATEMENT_SIZE];
    snprintf(statement, sizeof statement, "camera fov=%.9g", degrees);
    return take_statement(statement, choices);
}

static bool take_file_camera(const char *value, void *context)
{
    scene_choices *choices = context;
    choices->file_camera = value ? value : "1";
    return true;
}

static bool take_file_lights(const char *value, void *context)
{
    (void)value;
    scene_choices *choices = context;
    choices->file_lights = true;
    return true;
}

static bool take_time(const char *value, void *context)
{
    scene_choices *choices = context;
    choices->has_time = true;
    return read_number("--time", value, -MAX_SECONDS, MAX_SECONDS, &choices->time);
}

static bool take_animation(const char *value, void *context)
{
    scene_choices *choices = context;
    choices->animation = value;
    return true;
}

static bool take_skeleton(const char *value, void *context)
{
    static const char *const views[] = {"off", "alone", "overlay", NULL};
    scene_choices *choices = context;
    int index = 0;
    if (!read_choice("--skeleton", value, views, &index))
        return false;
    choices->has_skeleton = true;
    choices->skeleton = (velo_skeleton_view)index;
    return true;
}

static bool take_encoding(const char *value, void *context)
{
    scene_choices *choices = context;
    choices->encoding = value;
    return true;
}

static bool take_allowed_folder(const char *value, void *context)
{
    scene_choices *choices = context;
    return list_add(&choices->allowed_folders, value);
}

enum { READING_OPTIONS = 2 }; /* They are the last. */

static const option_spec specs[] = {
    {"size", 0, "WxH", "the picture's size in pixels, such as 1280x720", take_size},
    {"samples", 0, "N", "1, 4 or 16 to a pixel; more make edges smoother", take_samples},
    {"transparent", 0, NULL, "leave the background clear", take_transparent},
    {"projection", 0, "NAME",
     "planar, parallel, cylindrical, cylindrical-parallel,\nspherical or hybrid", take_projection},
    {"fov", 0, "DEGREES",
     "the horizontal field of view: under 180 on a flat\nscreen, up to 360 on a curved one",
     take_fov},
    {"file-camera", 0, "[=NAME]",
     "look through a model file's own camera: the first,\nor the one of that name or number",
     take_file_camera},
    {"file-lights", 0, NULL, "use a model file's own lights", take_file_lights},
    {"time", 0, "SECONDS", "the moment to draw, or at which a film starts", take_time},
    {"animation", 0, "NAME",
     "the clip to play, of those that `velo info` lists\n(default: the first)", take_animation},
    {"skeleton", 0, "VIEW", "show bones as balls and lines: alone, overlay or off", take_skeleton},
    {"set", 0, "STATEMENT", "add a line to the end of the scene; may be repeated", take_statement},
    {"encoding", 0, "NAME",
     "of text that is not Unicode, such as Shift_JIS or GBK\n(default: Windows-1252)",
     take_encoding},
    {"allow-folder", 0, "FOLDER", "let models read the files in it; may be repeated",
     take_allowed_folder},
    {0},
};

option_group scene_options(scene_choices *choices)
{
    return (option_group){specs, choices};
}

option_group reading_options(scene_choices *choices)
{
    return (option_group){specs + COUNT_OF(specs) - 1 - READING_OPTIONS, choices};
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
    velo_settings *settings = velo_scene_settings(scene);
    if (choices->has_time)
        settings->time = choices->time;
    if (choices->has_skeleton)
        settings->skeleton = choices->skeleton;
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
