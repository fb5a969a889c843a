#include "formats/loading.h"

#include "image/texture.h"

#include <stdio.h>
#include <string.h>

int loader_set_up(void **state)
{
    void *folder = NULL;
    if (folder_set_up(&folder) != 0)
        return -1;
    loader *t = *state = velo_allocate(1, sizeof *t, NULL);
    if (!t)
        return -1;
    t->folder = folder;
    return 0;
}

int loader_tear_down(void **state)
{
    loader *t = *state;
    void *folder = t->folder;
    velo_scene_free(t->scene);
    free(t);
    return folder_tear_down(&folder);
}

void try_loading_with(loader *t, const char *name, const velo_load_options *options)
{
    velo_scene_free(t->scene);
    t->error = error_with_log(&t->warnings);
    t->scene = velo_scene_load(folder_path(t->folder, name), options, &t->error);
    assert_int_equal(t->scene != NULL, t->error.code == VELO_OK);
}

void try_loading(loader *t, const char *name, const char *statement)
{
    try_loading_with(
        t, name,
        &(velo_load_options){.statements = &statement, .statement_count = statement != NULL});
}

velo_node *load_file(loader *t, const char *name, const char *text)
{
    folder_write(t->folder, name, text);
    try_loading(t, name, NULL);
    assert_ok(&t->error);
    return velo_node_first_child(velo_scene_root(t->scene));
}

velo_node *load_scene(loader *t, const char *text)
{
    return load_file(t, "a.velo", text);
}

velo_node *load_obj(loader *t, const char *text)
{
    return velo_node_first_child(load_file(t, "a.obj", text));
}

void assert_refused(loader *t, const char *name, const refusal *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        folder_write(t->folder, name, cases[i].text);
        try_loading(t, name, NULL);
        assert_that(!t->scene, "this was accepted: %.200s", cases[i].text);
        assert_contains(t->error.message, cases[i].place);
        assert_contains(t->error.message, cases[i].complaint);
    }
}

void assert_one_warning(const loader *t, const char *part)
{
    assert_that(t->warnings.count == 1, "%d warnings: %s", t->warnings.count, t->warnings.text);
    assert_contains(t->warnings.text, part);
}

void write_png(loader *t, const char *name, const uint32_t *pixels, int width)
{
    uint8_t rgba[64];
    assert_in_range(width, 1, sizeof rgba / 4);
    for (int i = 0; i < 4 * width; i++)
        rgba[i] = (uint8_t)(pixels[i / 4] >> (24 - 8 * (i % 4)));
    velo_error error = {0};
    velo_pixels_save_png((velo_pixels){rgba, width, 1, sizeof rgba},
                         folder_write(t->folder, name, ""), &error);
    assert_ok(&error);
}

void write_red_png(loader *t, const char *name)
{
    write_png(t, name, (uint32_t[]){0xff0000ff}, 1);
}

velo_color texel(const velo_material *material, int x)
{
    assert_that(material->texture, "the material has no texture");
    return velo_texel_color(*velo_texel_at(material->texture, 0, x, 0));
}

velo_mesh_data mesh_of(const velo_node *shape)
{
    assert_non_null(velo_node_mesh(shape));
    return velo_mesh_arrays(velo_node_mesh(shape));
}

velo_vertex corner_of(const velo_node *shape, size_t n)
{
    const velo_mesh_data mesh = mesh_of(shape);
    assert_that(n < mesh.index_count, "the mesh has only %zu corners", mesh.index_count);
    const uint32_t i = mesh.indices[n];
    return (velo_vertex){mesh.positions[i], mesh.normals ? mesh.normals[i] : (velo_vec3){0},
                         mesh.uvs ? mesh.uvs[i] : (velo_vec2){0},
                         mesh.colors ? mesh.colors[i] : (velo_color){0}};
}

velo_scene_info info_of(const loader *t)
{
    velo_scene_info info = {0};
    assert_true(velo_scene_measure(t->scene, &info, NULL));
    return info;
}

void append(long_text *text, const char *format, ...)
{
    enum { ROOM = 256 };
    assert_that(velo_array_reserve(text, text->count + ROOM, NULL), "out of memory");
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text->items + text->count, ROOM, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, ROOM - 1);
    text->count += (size_t)length;
}
