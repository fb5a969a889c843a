/* Telling a trace what became of a triangle or a fragment. Nothing here changes the picture. */
#include "pipeline/triangle.h"

void velo_drawing_report(const velo_drawing *drawing, velo_trace_event event)
{
    const velo_pass *pass = drawing->pass;
    if (!pass->trace || (drawing->again && !event.fragment))
        return;
    const uint32_t *sources = drawing->shape->sources;
    event.light = pass->light;
    event.bounce = pass->bounce;
    event.shape = drawing->shape->node;
    event.triangle = sources ? sources[drawing->triangle] : drawing->triangle;
    event.sprite = drawing->shape->sprites != NULL;
    event.line = sources && !event.sprite;
    event.corners = drawing->in_view;
    event.recipe = event.surface ? &drawing->face.notes->recipe : NULL;
    pass->trace(&event, pass->trace_context);
}
