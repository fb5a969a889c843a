/* Where the lab's scene comes from: a file that is watched, or the built-in scene. */
#ifndef CLI_LAB_SOURCE_H
#define CLI_LAB_SOURCE_H

#include "common/scene_options.h"

#include <system.h>

typedef struct {
    const char *path; /* NULL for the built-in scene */
    const scene_choices *choices;
    velo_scene *scene;       /* the last that loaded */
    velo_error problem;      /* why the file as it is now does not */
    velo_file_facts as_read; /* the file when it was last tried */
} scene_source;

/* Tries to load it, and returns the new scene, or NULL with the problem noted. */
velo_scene *source_load(scene_source *source, velo_renderer *renderer);

/* Whether the file has been saved since it was last tried. */
bool source_has_changed(const scene_source *source);

/* builtin_scene.c. The options' statements come after the scene's own. */
velo_scene *load_builtin_scene(velo_load_options options, velo_error *error);

#endif
