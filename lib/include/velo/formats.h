/* Scene files and model files. Paths are UTF-8. */
#ifndef VELO_FORMATS_H
#define VELO_FORMATS_H

#include <velo/scene.h>

/* Options for loading a file. Nothing that they point to is kept after the call. */
typedef struct {
    /* Statements of the scene format, read as if they stood at the end of the file. */
    const char *const *statements;
    size_t statement_count;

    /* For a model file: one of its own cameras, by name or by number from "1", or NULL to frame the
     * model; and whether its own lights replace the automatic ones. */
    const char *file_camera;
    bool file_lights;

    /* If set, `on_file` is called with the path of each file before it is read, and `on_image` with
     * that of each image file. The path is valid only during the call. */
    void (*on_image)(const char *path, void *context);
    void *context;
    void (*on_file)(const char *path, void *context);

    /* The encoding of text that is not Unicode, by a name that iconv knows, such as "Shift_JIS".
     * NULL means Windows-1252. */
    const char *encoding;

    /* A model may read files within its own folder, a "textures" folder beside that, the folder of
     * the scene file that names it, and these. Any other file is left out, with a warning. */
    const char *const *allowed_folders;
    size_t allowed_folder_count;
} velo_load_options;

/* Options that add nothing to the file. A model is framed and lit automatically. */
VELO_API velo_load_options velo_load_options_defaults(void);

/* Reads a scene file, or a model file, which is then framed, lit and antialiased. The options may
 * be NULL. Free the scene with velo_scene_free. */
VELO_API velo_scene *velo_scene_load(const char *path, const velo_load_options *options,
                                     velo_error *error);

/* Makes a scene from statements of the scene format. Their paths start from the current folder. */
VELO_API velo_scene *velo_scene_from_statements(const char *const *statements, size_t count,
                                                velo_error *error);

/* Reads a model file into a new last child of `parent`, and returns that child. */
VELO_API velo_node *velo_node_add_model(velo_node *parent, const char *path, velo_error *error);

/* The path of the model that Assimp is reading in this thread, or else NULL. Assimp can crash on a
 * bad file, and a signal handler may call this to tell such a crash from any other. */
VELO_API const char *velo_file_in_assimp(void);

#endif
