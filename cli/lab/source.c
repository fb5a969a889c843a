#include "source.h"

#include "../report.h"

/* A file can be saved twice within a second, so finer times are used where there are any. */
static long nanoseconds_of(const struct stat *file)
{
#if defined(__linux__)
    return file->st_mtim.tv_nsec;
#else
    (void)file;
    return 0;
#endif
}

bool source_has_changed(const scene_source *source)
{
    /* Some editors remove the old file before they write the new, so a missing one is waited for.
     */
    struct stat now;
    const struct stat *then = &source->as_read;
    return source->path && stat(source->path, &now) == 0 &&
           (now.st_mtime != then->st_mtime || nanoseconds_of(&now) != nanoseconds_of(then) ||
            now.st_size != then->st_size || now.st_ino != then->st_ino);
}

velo_scene *source_load(scene_source *source, velo_renderer *renderer)
{
    if (source->path && stat(source->path, &source->as_read) != 0)
        source->as_read = (struct stat){0};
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
