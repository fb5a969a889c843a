/* Painting a layer: list, sort, and hand the engine one run of the same shape after another. */
#include "base/clock.h"
#include "lens/frustum.h"
#include "render/strokes/outline.h"
#include "render/strokes/pen.h"

enum { LONGEST_RUN = 256 };

static int run_at(const velo_strokes *strokes, size_t start, uint32_t numbers[LONGEST_RUN])
{
    const velo_stroke *first = &strokes->items[start];
    int count = 0;
    for (; count < LONGEST_RUN && start + count < strokes->count; count++) {
        if (first[count].shape != first->shape || first[count].kind != first->kind)
            break;
        numbers[count] = first[count].number;
    }
    return count;
}

void velo_paint_strokes(velo_worker *worker, const velo_pass *pass, size_t start)
{
    const velo_layer *reflected = velo_reflected_layer(worker, pass);
    const velo_shape *last_mirror = NULL;
    uint32_t numbers[LONGEST_RUN];
    for (size_t next = start; next < worker->strokes.count;) {
        const velo_stroke first = worker->strokes.items[next];
        const velo_run run = {&pass->shapes->items[first.shape], numbers,
                              .count = run_at(&worker->strokes, next, numbers)};
        next += (size_t)run.count;
        if (first.kind == VELO_STROKE_OUTLINE)
            velo_paint_outlines(worker, pass, &run);
        if (first.kind == VELO_STROKE_LINES)
            velo_paint_lines(worker, pass, &run);
        if (first.kind == VELO_STROKE_SPRITE)
            velo_paint_sprites(worker, pass, &run);
        if (first.kind != VELO_STROKE_FACE)
            continue;
        /* Painted mirrors may overlap, so each gets its reflection just before its turn. */
        if (reflected && (run.shape->roles & VELO_ROLE_MIRROR) && run.shape != last_mirror) {
            velo_lap(&worker->clock, &worker->stats.paint_ms);
            velo_draw_reflection(worker, pass, run.shape);
            last_mirror = run.shape;
        }
        velo_paint_run(worker, pass, &run, reflected);
    }
    worker->strokes.count = start;
}

/* A sum is the same in any order, so light that is only added needs no sorting. */
static bool all_add(const velo_pass *pass, const velo_strokes *strokes, size_t start)
{
    for (size_t i = start; i < strokes->count; i++) {
        const velo_stroke *stroke = &strokes->items[i];
        const velo_shape *shape = &pass->shapes->items[stroke->shape];
        const bool inked = stroke->kind != VELO_STROKE_FACE &&
                           shape->mesh->data.primitive == VELO_PRIMITIVE_TRIANGLES;
        if (inked || shape->material.blend != VELO_BLEND_ADD)
            return false;
    }
    return true;
}

void velo_plan_painting(velo_worker *worker, const velo_pass *pass)
{
    const velo_frame *frame = worker->frame;
    if (frame->painted.count == 0)
        return;
    /* Whoever asks about one pixel wants to hear of what the near plane cuts away, too. */
    velo_lens lens = pass->viewport->lens;
    lens.near_depth = worker->shortlist ? -INFINITY : lens.near_depth;
    /* A line just outside the layer can still reach into it by its width. */
    const velo_frustum frustum =
        velo_frustum_of(&lens, worker->layers[pass->bounce].rect, frame->widest_line * frame->side);
    velo_strokes *strokes = &worker->strokes;
    const size_t start = strokes->count;
    if (!velo_list_strokes(strokes, frame, pass, &frustum, &worker->error) ||
        !velo_array_reserve(&worker->spare_strokes, strokes->count, &worker->error))
        strokes->count = start;
    if (strokes->count == start)
        return;
    if (!all_add(pass, strokes, start))
        velo_sort_strokes(strokes->items + start, worker->spare_strokes.items,
                          strokes->count - start);
    if (strokes->count > worker->most_strokes)
        worker->most_strokes = strokes->count;
}
