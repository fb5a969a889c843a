/* The statements ambient and light. */
#include "formats/scene_file/scene_file.h"
#include "scene/scene.h"

#include <float.h>
#include <stdio.h>
#include <velo/limits.h>

static const velo_key ambient_keys[] = {
    {"color", velo_read_color, .offset = offsetof(velo_scene_reader, ambient_color)},
    {"intensity", velo_read_number, .offset = offsetof(velo_scene_reader, ambient_intensity)},
    {0},
};

VELO_STATEMENT(velo_do_ambient)
{
    if (!velo_read_keys(statement, ambient_keys, reader, reader->error))
        return false;
    const velo_color color = reader->ambient_color;
    const float intensity = reader->ambient_intensity;
    if (!velo_check_range("intensity", intensity, 0, FLT_MAX, reader->error))
        return false;
    velo_settings *settings = velo_scene_settings(reader->scene);
    settings->auto_light = false;
    settings->ambient =
        (velo_color){color.r * intensity, color.g * intensity, color.b * intensity, 1};
    return true;
}

typedef struct {
    velo_light light;
    const char *name;
} light_values;

#define LIGHT(name) .offset = offsetof(light_values, light.name)

static const velo_key light_keys[] = {
    {"color", velo_read_color, LIGHT(color)},
    {"intensity", velo_read_number, LIGHT(intensity)},
    {"shadow", velo_read_yes_no, LIGHT(shadow)},
    {"name", velo_read_text, .offset = offsetof(light_values, name)},
    {0},
};

static const velo_key sun_keys[] = {
    {"direction", velo_read_vec3, LIGHT(direction)},
    {.more = light_keys},
};

static const velo_key point_keys[] = {
    {"position", velo_read_vec3, LIGHT(position)},
    {"falloff", velo_read_choice, LIGHT(falloff), VELO_CHOICES("none", "square")},
    {.more = light_keys},
};

static const velo_key spot_keys[] = {
    {"direction", velo_read_vec3, LIGHT(direction)},
    {"angle", velo_read_angle, LIGHT(angle)},
    {"softness", velo_read_number, LIGHT(softness)},
    {.more = point_keys},
};

static const velo_key kind_key = {.name = "light", VELO_CHOICES("sun", "point", "spot")};
static const velo_key *const keys_of_kind[] = {sun_keys, point_keys, spot_keys};

static bool read_light(const velo_statement *statement, light_values *values, velo_error *error)
{
    if (!velo_read_choice(statement->word, &kind_key, &values->light.kind, error)) {
        velo_error_prefix(error, "light %.60s ", statement->word);
        return false;
    }
    /* So that a message can say "light sun has no key 'position'". */
    char keyword[sizeof "light point"];
    snprintf(keyword, sizeof keyword, "light %s", kind_key.choices[values->light.kind]);
    velo_statement named = *statement;
    named.keyword = keyword;
    return velo_read_keys(&named, keys_of_kind[values->light.kind], values, error) &&
           velo_check_light(&values->light, error);
}

bool velo_count_lights(velo_scene_reader *reader, size_t added)
{
    reader->lights += added;
    return reader->lights <= VELO_MAX_LIGHTS ||
           velo_fail(reader->error, VELO_ERROR_LIMIT,
                     "the scene has more than the limit of %d lights; use fewer and brighter",
                     VELO_MAX_LIGHTS);
}

VELO_STATEMENT(velo_do_light)
{
    light_values values = {.light = velo_light_defaults()};
    if (!read_light(statement, &values, reader->error) || !velo_count_lights(reader, 1))
        return false;
    reader->shadow_squares += velo_shadow_squares(&values.light);
    if (!velo_check_shadow_squares(reader->shadow_squares,
                                   velo_scene_settings(reader->scene)->shadow_size, reader->error))
        return false;
    velo_node *node = velo_node_add_light(reader->group, &values.light, reader->error);
    if (!node)
        return false;
    static const char *const keywords[] = {"sun", "point light", "spot"};
    node->keyword = keywords[values.light.kind];
    node->line = (int)statement->place.line;
    return (!values.name || velo_node_set_name(node, values.name, reader->error)) &&
           velo_add_mover(&reader->movers, values.name, (velo_mover){.node = node}, reader->error);
}
