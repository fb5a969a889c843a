#include "common/report.h"
#include "figure/panes.h"

#include <stdlib.h>

velo_scene *load_variant(const figure_request *request, const char *statement, velo_error *error)
{
    velo_load_options options = *request->load;
    const char **statements = allocate((options.statement_count + 1) * sizeof *statements, error);
    if (!statements)
        return NULL;
    for (size_t i = 0; i < options.statement_count; i++)
        statements[i] = options.statements[i];
    statements[options.statement_count++] = statement;
    options.statements = statements;

    velo_scene *scene = velo_scene_load(request->input, &options, error);
    free(statements);
    if (apply_scene_choices(scene, request->scene, error))
        return scene;
    velo_scene_free(scene);
    return NULL;
}

bool share_camera(velo_scene *variant, velo_scene *first, int width, int height, velo_error *error)
{
    const velo_camera *given = velo_scene_camera(first);
    velo_camera *camera = velo_scene_camera(variant), placed;
    if (!given->auto_frame || !camera->auto_frame)
        return true;
    if (!velo_scene_place_camera(first, width, height, &placed, error))
        return false;
    velo_camera_look_at(camera, placed.eye, placed.target);

    /* Framing also fits the lens to the scene. That holds for all that the statement left alone. */
    if (camera->near_depth == given->near_depth) {
        camera->near_depth = placed.near_depth;
        if (given->zoom == VELO_ZOOM_FRUSTUM)
            camera->frustum = placed.frustum;
    }
    if (camera->width == given->width)
        camera->width = placed.width;
    if (camera->height == given->height)
        camera->height = placed.height;
    if (camera->screen == given->screen)
        camera->screen = placed.screen;
    return true;
}

/* A statement can only add to the end of the tree, so a node keeps its place in it. */
const velo_node *counterpart(velo_scene *variant, const velo_node *node)
{
    const velo_node *parent = velo_node_parent(node);
    if (!parent)
        return node ? velo_scene_root(variant) : NULL;
    const velo_node *twin = velo_node_first_child(counterpart(variant, parent));
    for (const velo_node *elder = velo_node_first_child(parent); elder != node;
         elder = velo_node_next_sibling(elder))
        twin = velo_node_next_sibling(twin);
    return twin;
}
