/* The options that change a scene as it is loaded. Most become a statement at the end of the file,
 * so of two that set the same thing, the later wins. */
#ifndef CLI_COMMON_SCENE_OPTIONS_H
#define CLI_COMMON_SCENE_OPTIONS_H

#include "common/list.h"
#include "common/options.h"

#include <velo/velo.h>

/* Start from {0}, and end with free_scene_choices. */
typedef struct {
    string_list statements, allowed_folders;
    const char *file_camera, *encoding;
    bool file_lights;
    bool has_size; /* --size was given */

    /* These are set in the loaded scene, and so win over any statement. */
    bool has_time, has_skeleton;
    double time;
    velo_skeleton_view skeleton;
    const char *animation; /* or NULL */
} scene_choices;

/* As scene files spell them, in the order of velo_projection. */
extern const char *const projection_names[];

option_group scene_options(scene_choices *choices);

/* Only those of them that say how files are read. */
option_group reading_options(scene_choices *choices);

/* They last as long as the choices do. */
velo_load_options load_options_for(const scene_choices *choices);

/* Sets what no statement carries, in a scene that was loaded with those options. */
bool apply_scene_choices(velo_scene *scene, const scene_choices *choices, velo_error *error);

void free_scene_choices(scene_choices *choices);

#endif
