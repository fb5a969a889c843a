#include "inspect/pixel/history.h"

#include "image/rect.h"
#include "scene/scene.h"

#include <string.h>

velo_view_history *velo_view_history_open(velo_view_history *older, velo_error *error)
{
    velo_view_history *view = velo_allocate(1, sizeof *view, error);
    if (view)
        *view = (velo_view_history){.holder = SIZE_MAX, .older = older};
    return view;
}

static velo_fragment_history entry_for(const velo_trace_event *event, const velo_fragment *fragment,
                                       const velo_lens *lens)
{
    return (velo_fragment_history){.shape = event->shape,
                                   .triangle = event->triangle,
                                   .line = event->line,
                                   .sprite = event->sprite,
                                   .baked = event->shape->bake != NULL,
                                   .weights = fragment->weights,
                                   .depth = velo_depth_of_nearness(lens, fragment->nearness),
                                   .centroid_depth =
                                       velo_lens_depth(lens, velo_centroid(event->corners))};
}

/* ---- Triangles that never reach the sample ---- */

static void keep_fragment(const velo_fragment *fragment, void *kept)
{
    *(velo_fragment *)kept = *fragment;
}

/* Runs the stages again with nothing to stop the triangle, to see if it lies over the sample. */
static bool would_cover(const velo_sample_place *place, const velo_vec3 vertices[3],
                        velo_fragment *fragment)
{
    const velo_viewport *open = place->open;
    const velo_layer *layer = place->layer;
    fragment->x = -1;
    if (velo_is_curved(open->lens.projection))
        velo_rasterize_curved(&open->lens, vertices, layer->rect, keep_fragment, fragment);
    for (int i = 0; i < open->screen_count; i++) {
        velo_fan fan;
        const velo_polygon polygon = velo_clip_triangle(&open->screens[i], vertices);
        velo_project_polygon(&fan, &polygon, &open->lens);
        for (int piece = 0; piece < fan.count; piece++)
            velo_rasterize_flat(fan.triangles[piece], layer->rect, keep_fragment, fragment);
    }
    return fragment->x >= 0 &&
           (!layer->limit ||
            fragment->nearness < layer->limit[velo_layer_index(layer, fragment->x, fragment->y)]);
}

/* Gives SHOWN if nothing stands in its way. */
static velo_fate obstacle(const velo_trace_event *event, const velo_sample_place *place,
                          float depth)
{
    const velo_viewport *viewport = place->viewport;
    if (event->outcome == VELO_TRIANGLE_CULLED)
        return VELO_FATE_CULLED;
    if (event->outcome == VELO_TRIANGLE_DROPPED)
        return VELO_FATE_DROPPED;
    if (depth < viewport->lens.near_depth)
        return VELO_FATE_TOO_NEAR;
    if (depth > viewport->lens.far_depth)
        return VELO_FATE_TOO_FAR;
    if (velo_rect_is_empty(velo_rect_overlap(viewport->visible, place->layer->rect)))
        return VELO_FATE_OUTSIDE_ANGLE;
    /* Rays from an axis are culled fragment by fragment, and nothing else is left to stop one. */
    return velo_traits(viewport->lens.projection)->axial ? VELO_FATE_CULLED : VELO_FATE_SHOWN;
}

static bool write_triangle(velo_view_history *view, const velo_trace_event *event,
                           const velo_sample_place *place, velo_error *error)
{
    view->settled = view->entries.count;
    velo_fragment fragment;
    if (!would_cover(place, event->corners, &fragment))
        return true;
    velo_fragment_history entry = entry_for(event, &fragment, &place->viewport->lens);
    entry.fate = obstacle(event, place, entry.depth);
    /* Baking culls the backs only because it has given each a face of its own. */
    const bool doubled = entry.baked && !entry.shape->material.cull_back;
    return entry.fate == VELO_FATE_SHOWN || (entry.fate == VELO_FATE_CULLED && doubled) ||
           velo_array_push(&view->entries, entry, error);
}

/* ---- Fragments ---- */

static bool write_color(velo_fragment_history *entry, const velo_trace_event *event,
                        const velo_sample_place *place, velo_error *error)
{
    const velo_recipe *recipe = event->recipe;
    velo_light_share *lights = velo_allocate(recipe->light_count, sizeof *lights, error);
    if (!lights)
        return false;
    memcpy(lights, recipe->lights, recipe->light_count * sizeof *lights);
    entry->surface = *event->surface;
    entry->recipe = *recipe;
    entry->recipe.lights = lights;
    entry->color = event->color;
    entry->fate = recipe->coverage < 1 ? VELO_FATE_BLENDED : VELO_FATE_SHOWN;
    if (recipe->bounced && place->reflection)
        entry->reflection = &place->reflection->sight;
    return true;
}

/* All that had a share in the colour so far loses it to the newest entry. */
static void defeat_earlier(velo_view_history *view, velo_fate fate)
{
    const size_t newest = view->entries.count - 1;
    for (size_t i = 0; i < newest; i++) {
        velo_fragment_history *entry = &view->entries.items[i];
        if (entry->fate <= VELO_FATE_BLENDED) {
            entry->fate = fate;
            entry->rival = newest;
        }
    }
}

static velo_fate first_fate(velo_outcome outcome)
{
    switch (outcome) {
    case VELO_FRAGMENT_MASKED:
        return VELO_FATE_BEHIND_MIRROR;
    case VELO_FRAGMENT_CUT_OUT:
        return VELO_FATE_CUT_OUT;
    case VELO_FRAGMENT_HIDDEN:
        return VELO_FATE_HIDDEN;
    default:
        return VELO_FATE_SHOWN;
    }
}

static bool write_fragment(velo_view_history *view, const velo_trace_event *event,
                           const velo_sample_place *place, velo_error *error)
{
    velo_fragment_history entry = entry_for(event, event->fragment, &place->viewport->lens);
    entry.fate = first_fate(event->outcome);
    const size_t number = view->entries.count = view->settled;
    entry.rival = entry.fate == VELO_FATE_HIDDEN && view->holder < number ? view->holder : number;
    if (!velo_array_push(&view->entries, entry, error))
        return false;
    view->settled++;

    const bool found = event->outcome == VELO_FRAGMENT_NEAREST;
    const bool painted = event->outcome == VELO_FRAGMENT_PAINTED;
    if (found || (painted && place->hides))
        view->holder = number;
    if (found || (painted && event->recipe->coverage >= 1))
        defeat_earlier(view, found ? VELO_FATE_BEATEN : VELO_FATE_PAINTED_OVER);
    return !painted || write_color(&view->entries.items[number], event, place, error);
}

bool velo_view_history_add(velo_view_history *view, const velo_trace_event *event,
                           const velo_sample_place *place, velo_error *error)
{
    if (event->outcome == VELO_FRAGMENT_SHADED)
        return write_color(&view->entries.items[view->holder], event, place, error);
    if (event->fragment)
        return write_fragment(view, event, place, error);
    return write_triangle(view, event, place, error);
}

void velo_view_history_close(velo_view_history *view)
{
    velo_sight *sight = &view->sight;
    sight->fragments = view->entries.items;
    sight->count = view->entries.count;
    sight->backdrop_shows = true;
    for (size_t i = 0; i < sight->count; i++) {
        if (sight->fragments[i].fate <= VELO_FATE_BLENDED)
            sight->front = &sight->fragments[i];
        sight->backdrop_shows &= sight->fragments[i].fate != VELO_FATE_SHOWN;
    }
}

void velo_view_history_free(velo_view_history *view)
{
    while (view) {
        velo_view_history *older = view->older;
        for (size_t i = 0; i < view->entries.count; i++)
            free((void *)view->entries.items[i].recipe.lights);
        free(view->entries.items);
        free(view);
        view = older;
    }
}
