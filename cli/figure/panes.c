#include "figure/panes.h"
#include "common/report.h"

#include <stdlib.h>
#include <string.h>

/* Counts the shadow maps in the order of the tree, up to that of the light with a name. */
static bool find_shadow_map(velo_node *node, const char *name, bool forced, size_t *index)
{
    const velo_light *light = velo_node_light(node);
    const bool has_map = light && (forced || light->shadow);
    if (has_map && strcmp(velo_node_name(node), name) == 0)
        return true;
    *index += has_map;
    for (velo_node *child = velo_node_first_child(node); child;
         child = velo_node_next_sibling(child))
        if (find_shadow_map(child, name, forced, index))
            return true;
    return false;
}

static bool choose_shadow_map(velo_scene *scene, const char *light, size_t *index,
                              velo_error *error)
{
    const size_t count = velo_scene_shadow_map_count(scene);
    if (!light || count == 0) /* The library says what to do about a scene without any. */
        return true;
    const bool forced = velo_scene_settings(scene)->force.shadows == true;
    if (*light && find_shadow_map(velo_scene_root(scene), light, forced, index))
        return true;
    char *end = NULL;
    *index = strtoul(light, &end, 10) - 1;
    return (!*end && *index < count) ||
           record_failure(error,
                          "--buffer shadow:%s needs the name of a light that casts shadows, or a "
                          "number from 1 to %zu",
                          light, count);
}

bool draw_picture_pane(velo_renderer *renderer, velo_scene *scene, const figure_choices *choices,
                       velo_font *font, velo_pixels pane, velo_error *error)
{
    if (!choices->has_buffer)
        return velo_render(renderer, scene, pane, error);
    size_t index = 0;
    return choose_shadow_map(scene, choices->light, &index, error) &&
           velo_render_buffer(renderer, scene, choices->buffer, index, font, pane, error);
}

static bool pick_at(velo_outside_options *options, const velo_scene *scene, velo_pixels picture,
                    int x, int y, velo_error *error)
{
    velo_pixel_history *history =
        velo_explain_pixel(scene, picture.width, picture.height, x, y, error);
    if (!history)
        return false;
    options->shape = history->shape;
    options->triangle = history->triangle;
    velo_pixel_history_free(history);
    return true;
}

static bool pick_triangle(velo_outside_options *options, const velo_scene *scene,
                          const figure_choices *choices, velo_pixels picture, velo_error *error)
{
    static const velo_vec2 likely[] = {{0.5f, 0.5f}, {0.4f, 0.5f}, {0.6f, 0.5f}, {0.5f, 0.65f},
                                       {0.3f, 0.6f}, {0.7f, 0.6f}, {0.5f, 0.35f}};
    if (!choices->has_pick) {
        for (size_t i = 0; i < COUNT_OF(likely) && !options->shape; i++)
            if (!pick_at(options, scene, picture, (int)(likely[i].x * picture.width),
                         (int)(likely[i].y * picture.height), error))
                return false;
        return true;
    }
    const int x = choices->pick[0], y = choices->pick[1];
    if (x < 0 || y < 0 || x >= picture.width || y >= picture.height)
        return record_failure(error, "--pick %d,%d is outside the picture, which is %dx%d here", x,
                              y, picture.width, picture.height);
    if (!pick_at(options, scene, picture, x, y, error))
        return false;
    if (!options->shape)
        report_warning("--pick %d,%d is on the background, so no rays are drawn", x, y);
    return true;
}

bool plan_outside(velo_outside_options *options, const velo_scene *scene,
                  const figure_choices *choices, figure_cell cell, velo_error *error)
{
    *options = velo_outside_options_defaults();
    velo_camera *observer = &options->observer;
    if (!velo_scene_place_observer(scene, cell.picture, cell.outside, observer, error))
        return false;
    if (choices->has_observer)
        observer->eye = choices->observer;
    if (choices->has_observer_target)
        observer->target = choices->observer_target;
    return choices->no_pick || pick_triangle(options, scene, choices, cell.picture, error);
}
