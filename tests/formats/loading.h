/* Writing a file and loading it, for the tests of formats/. */
#ifndef TESTS_FORMATS_LOADING_H
#define TESTS_FORMATS_LOADING_H

#include "support/folder.h"

/* What a test's *state points to. Each load frees the scene of the one before. */
typedef struct {
    temp_folder *folder;
    velo_scene *scene;
    velo_error error;
    warning_log warnings;
} loader;

#define loader_test(test) cmocka_unit_test_setup_teardown(test, loader_set_up, loader_tear_down)

int loader_set_up(void **state);
int loader_tear_down(void **state);

/* Begins a test in which `t` is the loader. */
#define LOADER_TEST(name)               \
    static void name##_body(loader *t); \
    static void name(void **state)      \
    {                                   \
        name##_body(*state);            \
    }                                   \
    static void name##_body(loader *t)

#define THREE_VERTICES "v 0 0 0\nv 1 0 0\nv 0 1 0\n"

/* Loads a file of the folder, which may fail. The statement may be NULL. */
void try_loading(loader *t, const char *name, const char *statement);
void try_loading_with(loader *t, const char *name, const velo_load_options *options);

/* Each writes a file, which must load, and returns the first child of the scene's root. */
velo_node *load_file(loader *t, const char *name, const char *text);
velo_node *load_scene(loader *t, const char *text);

/* Returns the first part of the model. */
velo_node *load_obj(loader *t, const char *text);

/* Each text must be refused with a message that holds both parts. */
typedef struct {
    const char *text, *place, *complaint;
} refusal;

void assert_refused(loader *t, const char *name, const refusal *cases, size_t count);

/* There must have been exactly one warning, which holds `part`. */
void assert_one_warning(const loader *t, const char *part);

/* Writes a PNG of one row. Its pixels are given as 0xrrggbbaa. */
void write_png(loader *t, const char *name, const uint32_t *pixels, int width);
void write_red_png(loader *t, const char *name);

/* A texel of the bottom row of the material's texture, premultiplied. */
velo_color texel(const velo_material *material, int x);

velo_mesh_data mesh_of(const velo_node *shape);

/* The nth corner of the shape's triangles. What the mesh lacks is zero. */
velo_vertex corner_of(const velo_node *shape, size_t n);

velo_scene_info info_of(const loader *t);

/* A text that is built piece by piece. Start from {0}, and free its items. */
typedef VELO_ARRAY(char) long_text;
void append(long_text *text, const char *format, ...) VELO_PRINTF(2);

#endif
