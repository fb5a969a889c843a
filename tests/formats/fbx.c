#include "formats/fbx.h"

#include <string.h>

typedef struct {
    const char *at;
    fbx_form form;
    long_text file;
} writer;

static void put_integer(writer *w, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        append_integer(&w->file, (uint32_t)(value >> 8 * i & 0xff), 1);
}

static void patch_integer(writer *w, size_t at, uint64_t value)
{
    for (size_t i = 0; i < 4; i++)
        w->file.items[at + i] = (char)(value >> 8 * i);
}

static void put_number(writer *w, char type, const char *text)
{
    const double wide = strtod(text, NULL);
    const float single = (float)wide;
    if (type == 'D' || type == 'd')
        append_bytes(&w->file, &wide, sizeof wide);
    else if (type == 'f')
        append_floats(&w->file, &single, 1);
    else
        put_integer(w, (uint64_t)strtoll(text, NULL, 10), type == 'L' || type == 'l' ? 8 : 4);
}

static size_t count_items(const char *text, size_t length)
{
    size_t count = 1;
    for (size_t i = 0; i < length; i++)
        count += text[i] == ',';
    return count;
}

/* "Model::arm" becomes "arm", a zero, a one and "Model". */
static void put_string(writer *w, const char *text, size_t length)
{
    const char *colons = memchr(text, ':', length);
    const size_t class = colons ? (size_t)(colons - text) : length;
    put_integer(w, length, 4);
    if (colons) {
        append_bytes(&w->file, colons + 2, length - class - 2);
        append_bytes(&w->file, "\0\1", 2);
    }
    append_bytes(&w->file, text, class);
}

static void put_binary_value(writer *w, char type, const char *text, size_t length)
{
    append_bytes(&w->file, &type, 1);
    if (type == 'S') {
        put_string(w, text, length);
    } else if (type < 'a') {
        put_number(w, type, text);
    } else {
        const size_t count = count_items(text, length);
        put_integer(w, count, 8); /* The upper half says that it is not compressed. */
        put_integer(w, count * (type == 'd' || type == 'l' ? 8 : 4), 4);
        for (size_t i = 0; i < count; i++, text += strcspn(text, ",\n") + 1)
            put_number(w, type, text);
    }
}

static void put_text_value(writer *w, char type, const char *text, size_t length, bool first)
{
    append(&w->file, first ? " " : ", ");
    if (type >= 'a')
        append(&w->file, "*%zu {\na: %.*s\n}", count_items(text, length), (int)length, text);
    else
        append(&w->file, type == 'S' ? "\"%.*s\"" : "%.*s", (int)length, text);
}

static size_t put_values(writer *w)
{
    size_t count = 0;
    for (; w->at[0] == ';' && w->at[1] != '{'; count++) {
        const size_t length = strcspn(w->at + 2, ";\n");
        if (w->form == FBX_TEXT)
            put_text_value(w, w->at[1], w->at + 2, length, count == 0);
        else
            put_binary_value(w, w->at[1], w->at + 2, length);
        w->at += 2 + length;
    }
    return count;
}

static void put_records(writer *w);

static void put_record(writer *w)
{
    const size_t start = w->file.count, word = w->form == FBX_WIDE_BINARY ? 8 : 4;
    const size_t length = strcspn(w->at, ";");
    for (size_t i = 0; w->form != FBX_TEXT && i <= 3 * word; i++)
        put_integer(w, i == 3 * word ? length : 0, 1);
    append(&w->file, w->form == FBX_TEXT ? "%.*s:" : "%.*s", (int)length, w->at);
    w->at += length;
    const size_t values = w->file.count, count = put_values(w), values_end = w->file.count;
    const bool has_inner = *w->at == ';';
    w->at += has_inner ? 3 : 1;
    if (w->form == FBX_TEXT)
        append(&w->file, has_inner ? " {\n" : "\n");
    if (has_inner) {
        put_records(w);
        w->at += 2;
        append(&w->file, w->form == FBX_TEXT ? "}\n" : "%s", "");
    }
    if (w->form != FBX_TEXT) {
        patch_integer(w, start, w->file.count);
        patch_integer(w, start + word, count);
        patch_integer(w, start + 2 * word, values_end - values);
    }
}

static void put_records(writer *w)
{
    while (*w->at && *w->at != '}')
        put_record(w);
    for (int i = 0; w->form != FBX_TEXT && i < (w->form == FBX_BINARY ? 13 : 25); i++)
        put_integer(w, 0, 1);
}

long_text make_fbx(const char *description, fbx_form form)
{
    writer w = {.at = description, .form = form};
    if (form == FBX_TEXT) {
        append(&w.file, "; FBX 7.4.0 project file\n");
    } else {
        append_bytes(&w.file, "Kaydara FBX Binary  \0\x1a", 23);
        put_integer(&w, form == FBX_BINARY ? 7400 : 7500, 4);
    }
    put_records(&w);
    return w.file;
}

void load_fbx(loader *t, const char *description, fbx_form form, const velo_load_options *options)
{
    const long_text file = make_fbx(description, form);
    const char *path = folder_write_bytes(t->folder, "a.fbx", file.items, file.count);
    free(file.items);
    velo_scene_free(t->scene);
    t->error = error_with_log(&t->warnings);
    t->scene = velo_scene_load(path, options, &t->error);
}
