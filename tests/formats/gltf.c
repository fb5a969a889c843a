#include "formats/gltf.h"

#include "scene/scene.h"

#include <string.h>

static const float data[] = {
    0,   0,    0, 1,    0,   0,    0, 1,    0,                  /* positions */
    0,   0,    1, 0,    0.5, 0.25,                              /* uvs */
    2,   3,    2, 3,    2,   3,                                 /* more uvs */
    0.5, 0.25, 1, 0.75, 0.5, 0.25, 1, 0.75, 0.5, 0.25, 1, 0.75, /* colours */
};

void append_bytes(long_text *bytes, const void *more, size_t size)
{
    for (size_t i = 0; i < size; i++)
        assert_that(velo_array_push(bytes, ((const char *)more)[i], NULL), "out of memory");
}

void append_integer(long_text *bytes, uint32_t value, size_t size)
{
    const uint8_t little[4] = {value & 255, value >> 8 & 255, value >> 16 & 255, value >> 24};
    append_bytes(bytes, little, size);
}

void append_floats(long_text *bytes, const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        append_integer(bytes, bits, sizeof bits);
    }
}

/* The data is a whole number of threes, so there is no padding. */
static void append_base64(long_text *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    long_text bytes = {0};
    append_floats(&bytes, data, VELO_COUNT(data));
    for (size_t i = 0; i + 3 <= bytes.count; i += 3) {
        const uint8_t *b = (const uint8_t *)bytes.items + i;
        for (int shift = 18; shift >= 0; shift -= 6)
            append(text, "%c", digits[(b[0] << 16 | b[1] << 8 | b[2]) >> shift & 63]);
    }
    free(bytes.items);
}

void double_the_quotes(char *json)
{
    for (char *quote = json; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
}

/* Without an image, the data goes into a URI. */
static long_text make_json(const char *json, size_t image_size)
{
    static const struct {
        int offset, count, size;
    } accessors[] = {{0, 3, 3}, {36, 3, 2}, {60, 3, 2}, {84, 3, 4}, {0, 2, 3}};
    long_text text = {0};
    append(&text, "{'asset': {'version': '2.0'}, 'scene': 0, 'accessors': [");
    for (size_t i = 0; i < VELO_COUNT(accessors); i++)
        append(&text,
               "%s{'bufferView': 0, 'componentType': 5126, 'byteOffset': %d, 'count': %d, "
               "'type': 'VEC%d'}",
               i ? ", " : "", accessors[i].offset, accessors[i].count, accessors[i].size);
    append(&text, "], 'bufferViews': [{'buffer': 0, 'byteLength': %zu}", sizeof data);
    if (image_size)
        append(&text, ", {'buffer': 0, 'byteOffset': %zu, 'byteLength': %zu}", sizeof data,
               image_size);
    append(&text, "], 'buffers': [{'byteLength': %zu", sizeof data + image_size);
    if (!image_size) {
        append(&text, ", 'uri': 'data:application/octet-stream;base64,");
        append_base64(&text);
        append(&text, "'");
    }
    append(&text, "}], ");
    append_bytes(&text, json, strlen(json));
    append(&text, "}");
    double_the_quotes(text.items);
    return text;
}

void write_gltf(loader *t, const char *json)
{
    const long_text text = make_json(json, 0);
    folder_write(t->folder, "a.gltf", text.items);
    free(text.items);
}

/* Frees the content. */
static void append_chunk(long_text *file, const char *type, long_text content, char padding)
{
    while (content.count % 4 != 0)
        append_bytes(&content, &padding, 1);
    append_integer(file, (uint32_t)content.count, 4);
    append_bytes(file, type, 4);
    append_bytes(file, content.items, content.count);
    free(content.items);
}

void write_glb(loader *t, const char *json, const char *image)
{
    size_t image_size;
    const char *image_bytes = folder_read(t->folder, image, &image_size);
    long_text binary = {0}, chunks = {0}, file = {0};
    append_floats(&binary, data, VELO_COUNT(data));
    append_bytes(&binary, image_bytes, image_size);
    append_chunk(&chunks, "JSON", make_json(json, image_size), ' ');
    append_chunk(&chunks, "BIN", binary, '\0');

    append(&file, "glTF");
    append_integer(&file, 2, 4);
    append_integer(&file, 12 + (uint32_t)chunks.count, 4);
    append_bytes(&file, chunks.items, chunks.count);
    folder_write_bytes(t->folder, "a.glb", file.items, file.count);
    free(chunks.items);
    free(file.items);
}

velo_node *load_gltf(loader *t, const char *json)
{
    write_gltf(t, json);
    try_loading(t, "a.gltf", NULL);
    return nth_shape(t, 0);
}

velo_node *nth_shape(loader *t, int n)
{
    assert_ok(&t->error);
    velo_node *root = velo_scene_root(t->scene);
    for (velo_node *node = root; node; node = velo_node_walk(node, root))
        if (velo_node_mesh(node) && n-- == 0)
            return node;
    fail_at(HERE, "the scene has too few shapes");
}

velo_vec3 world_corner(const velo_node *shape, size_t n)
{
    return velo_mat4_point(velo_node_world_transform(shape), corner_of(shape, n).position);
}
