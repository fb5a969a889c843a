/* A light's shadow map, as a picture. The faces of a cube map are laid side by side. */
#include "inspect/buffers/buffers.h"
#include "scene/scene.h"

#include <stdio.h>

velo_rect velo_square_place(int width, int height, int number, int count)
{
    int columns = 1, side = 0;
    for (int tried = 1; tried <= count; tried++) {
        const int fits = velo_min_int(width / tried, height / (count / tried));
        if (count % tried == 0 && fits > side) {
            columns = tried;
            side = fits;
        }
    }
    const int gap = count > 1 && side >= 64 ? 2 : 0;
    const int left = (width - columns * side) / 2 + number % columns * side;
    const int top = (height - count / columns * side) / 2 + number / columns * side;
    return (velo_rect){left + gap, top + gap, left + side - gap, top + side - gap};
}

void velo_shadow_title(char *title, size_t size, const velo_frame *frame, const velo_lamp *lamp)
{
    static const char *const kinds[] = {
        [VELO_LIGHT_SUN] = "sun", [VELO_LIGHT_POINT] = "point", [VELO_LIGHT_SPOT] = "spot"};
    const char *name = lamp->node ? velo_node_name(lamp->node) : "";
    if (*name)
        snprintf(title, size, "Shadow map of '%.*s'", velo_short_length(name), name);
    else
        snprintf(title, size, "Shadow map of light %d (%s)", (int)(lamp - frame->lamps.items) + 1,
                 kinds[lamp->light.kind]);
}

const char *velo_face_name(int face)
{
    static const char *const names[VELO_CUBE_FACES] = {"+x", "-x", "+y", "-y", "+z", "-z"};
    return names[face];
}

static void copy_face(const velo_buffer_job *job, const velo_shadow_map *map, int face,
                      velo_rect place)
{
    const int side = place.right - place.left, size = map->lens.width;
    velo_rgb_fill(job->pixels, place, VELO_RGB_NOTHING);
    for (int y = 0; y < side; y++) {
        const int row = velo_nearest_texel(y, 0, side, size);
        float *depths = (float *)job->grid + velo_job_index(job, place.left, place.top + y);
        for (int x = 0; x < side; x++)
            depths[x] = velo_depth_of_nearness(
                &map->lens,
                velo_shadow_texel(map, face, velo_nearest_texel(x, 0, side, size), row));
    }
}

static bool show_map_of(velo_buffer_job *job, const velo_lamp *lamp)
{
    velo_frame *frame = job->frame;
    const velo_shadow_map *map = &lamp->shadow;
    for (size_t i = 0; i < frame->lamps.count; i++)
        if (&frame->lamps.items[i] != lamp)
            frame->lamps.items[i].shadow.face_count = 0;
    if (!velo_job_clear_depths(job) ||
        !velo_draw_shadow_maps(&job->workers, frame, &(velo_render_stats){0}, job->error))
        return false;

    const velo_pixels pixels = job->pixels;
    velo_rgb_fill(pixels, (velo_rect){0, 0, pixels.width, pixels.height}, VELO_RGB_MARGIN);
    velo_rect places[VELO_CUBE_FACES];
    for (int face = 0; face < map->face_count; face++) {
        places[face] = velo_square_place(pixels.width, pixels.height, face, map->face_count);
        copy_face(job, map, face, places[face]);
    }
    velo_shadow_title(job->legend.title, sizeof job->legend.title, frame, lamp);
    velo_job_color_depths(job, &map->lens);
    if (job->legend.count == 0)
        velo_legend_add(&job->legend, VELO_RGB_NOTHING, "nothing in it");
    for (int face = 0; map->face_count > 1 && face < map->face_count; face++)
        velo_tag_draw(velo_face_name(face), job->font, places[face].left, places[face].top, pixels);
    return true;
}

/* Counts the shadow maps, and finds the light that has one of them: NULL if it is the rig's. */
static size_t list_shadow_maps(const velo_scene *scene, size_t index, const velo_node **light)
{
    const int forced = scene->settings.force.shadows;
    size_t maps = 0;
    *light = NULL;
    if (forced == false)
        return 0;
    for (const velo_node *node = &scene->root; node; node = velo_node_walk(node, &scene->root)) {
        if (node->kind != VELO_NODE_LIGHT || !velo_node_shows(node))
            continue;
        if ((forced == true || node->light.shadow) && maps++ == index)
            *light = node;
    }
    return forced == true && velo_uses_rig(scene) ? VELO_RIG_LIGHTS : maps;
}

size_t velo_scene_shadow_map_count(const velo_scene *scene)
{
    const velo_node *light;
    return scene ? list_shadow_maps(scene, 0, &light) : 0;
}

bool velo_show_shadow_map(velo_buffer_job *job, const velo_scene *scene, size_t index)
{
    const velo_node *light;
    const size_t count = list_shadow_maps(scene, index, &light);
    if (count == 0)
        return velo_fail(job->error, VELO_ERROR_INVALID, "there is no shadow map; %s",
                         scene->settings.force.shadows == false
                             ? "shadows are forced off, so turn them on"
                             : "give a light shadow=yes");
    if (index >= count)
        return velo_fail(job->error, VELO_ERROR_INVALID,
                         "there is no such shadow map; the scene has only %zu, so choose an "
                         "earlier one, or give another light shadow=yes",
                         count);
    const velo_frame *frame = job->frame;
    for (size_t i = 0; i < frame->lamps.count; i++)
        if (light ? frame->lamps.items[i].node == light : i == index)
            return show_map_of(job, &frame->lamps.items[i]);
    return velo_fail(job->error, VELO_ERROR_INVALID,
                     "that shadow map's light is in a level of detail that is not drawn; move the "
                     "camera to where it is");
}
