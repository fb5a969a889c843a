/* Loading the scene, and noticing when its file is saved. */
#include "common/report.h"
#include "lab/lab.h"

/* Some editors remove the old file before they write the new, so a missing one is waited for. */
bool source_has_changed(const scene_source *source)
{
    velo_file_facts now;
    const velo_file_facts *then = &source->as_read;
    return source->path && velo_file_examine(source->path, &now) &&
           (now.changed != then->changed || now.size != then->size || now.number != then->number);
}

velo_scene *source_load(scene_source *source, velo_renderer *renderer)
{
    if (source->path && !velo_file_examine(source->path, &source->as_read))
        source->as_read = (velo_file_facts){0};
    velo_error *error = &source->problem;
    *error = error_with_warnings();
    const velo_load_options options = load_options_for(source->choices);
    velo_scene *scene = source->path ? velo_scene_load(source->path, &options, error)
                                     : load_builtin_scene(options, error);
    velo_camera placed;
    if (scene && apply_scene_choices(scene, source->choices, error) &&
        velo_precompute(renderer, scene, error) &&
        velo_scene_place_camera(scene, velo_scene_settings(scene)->width,
                                velo_scene_settings(scene)->height, &placed, error))
        return scene;
    velo_scene_free(scene);
    return NULL;
}
