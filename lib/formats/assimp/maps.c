/* A material's texture: where its image is, and how it lies on the surface. */
#include "formats/assimp/import.h"
#include "formats/path.h"
#include "formats/text/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* ---- Images ---- */

typedef struct {
    bool found;
    velo_path path;
    velo_packed_image packed;
} image_place;

static const char *after_folders(const char *path)
{
    const char *name = velo_path_name(path), *backslash = strrchr(name, '\\');
    return backslash ? backslash + 1 : name;
}

/* An image inside the file goes by its number, as in "*0", or by the name that it once had. */
static unsigned find_packed(const struct aiScene *scene, const char *name)
{
    if (name[0] == '*')
        return (unsigned)strtoul(name + 1, NULL, 10);
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        if (strcmp(scene->mTextures[i]->mFilename.data, name) == 0)
            return i;
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        if (strcmp(after_folders(scene->mTextures[i]->mFilename.data), after_folders(name)) == 0)
            return i;
    return scene->mNumTextures;
}

/* glTF and COLLADA name a file by a URI, in which a space is "%20". */
static struct aiString decode_uri(const char *uri)
{
    struct aiString plain = {0};
    while (*uri) {
        const bool escape = uri[0] == '%' && isxdigit((uint8_t)uri[1]) && isxdigit((uint8_t)uri[2]);
        const char digits[3] = {escape ? uri[1] : '\0', escape ? uri[2] : '\0'};
        plain.data[plain.length++] = escape ? (char)strtol(digits, NULL, 16) : *uri;
        uri += escape ? 3 : 1;
    }
    return plain;
}

static bool locate(const velo_import *import, const char *name, image_place *place)
{
    const unsigned number = find_packed(import->scene, name);
    if (number >= import->scene->mNumTextures)
        return velo_path_search(import->path, name, &place->path) ||
               velo_path_search(import->path, decode_uri(name).data, &place->path);

    /* Without a height, its width is the length of a PNG or JPEG file. */
    const struct aiTexture *image = import->scene->mTextures[number];
    place->packed = image->mHeight == 0
                        ? (velo_packed_image){image->pcData, .size = image->mWidth}
                        : (velo_packed_image){image->pcData, .width = (int)image->mWidth,
                                              .height = (int)image->mHeight};
    snprintf(place->path.text, sizeof place->path.text, "image %u in %s", number, import->path);
    return image->pcData != NULL;
}

static bool give_up_on(velo_import *import, const image_place *place)
{
    if (import->error->code == VELO_ERROR_MEMORY)
        return false;
    velo_error_prefix(import->error, "%s: ", import->path);
    return velo_forgive(import->error, "the model is shown without it") &&
           velo_names_add(&import->bad_images, place->path.text, import->error);
}

static bool find_image(velo_import *import, velo_properties from, enum aiTextureType type,
                       image_place *place)
{
    const struct aiString name = velo_property_text(from, AI_MATKEY_TEXTURE(type, 0));
    if (name.length == 0)
        return true;
    size_t number;
    const bool exists = locate(import, name.data, place);
    if (velo_names_find(&import->bad_images, place->path.text, &number))
        return true;
    place->found = exists;
    if (!exists)
        velo_error_set(import->error, VELO_ERROR_FILE, "the texture '%.300s' is missing",
                       name.data);
    return exists || give_up_on(import, place);
}

/* ---- Coordinates ---- */

/* KHR_texture_transform scales, turns and moves coordinates whose v runs down. Assimp hands over
 * a changed offset, from which the file's own is worked out again here. */
static velo_mat3 gltf_transform(velo_vec2 moved, velo_vec2 scale, float angle)
{
    const float c = cosf(angle), s = sinf(-angle);
    const velo_vec2 offset = {moved.x - scale.x * (s - c + 1) / 2,
                              scale.y * (s + c - 1) / 2 + 1 - scale.y - moved.y};
    const velo_mat3 flip = {{{1, 0, 0}, {0, -1, 1}, {0, 0, 1}}};
    const velo_mat3 own = {
        {{c * scale.x, s * scale.y, offset.x}, {-s * scale.x, c * scale.y, offset.y}, {0, 0, 1}}};
    return velo_mat3_mul(flip, velo_mat3_mul(own, flip));
}

static velo_mat3 uv_transform(const velo_import *import, velo_properties from,
                              enum aiTextureType type)
{
    float n[5];
    unsigned count = VELO_COUNT(n);
    if (from.assimp->get_floats(from.material, AI_MATKEY_UVTRANSFORM(type, 0), n, &count) !=
            aiReturn_SUCCESS ||
        count != VELO_COUNT(n))
        return velo_mat3_identity();
    const velo_vec2 offset = {n[0], n[1]}, scale = {n[2], n[3]};
    if (import->dialect.is_gltf)
        return gltf_transform(offset, scale, n[4]);

    /* Elsewhere it turns about the middle of the image. */
    velo_mat3 m = velo_mat3_mul(velo_mat3_rotation(n[4]), velo_mat3_translation(velo_v2(-.5, -.5)));
    m = velo_mat3_mul(velo_mat3_translation(velo_v2(.5, .5)), m);
    return velo_mat3_mul(velo_mat3_translation(offset), velo_mat3_mul(velo_mat3_scaling(scale), m));
}

/* velo has one way to wrap for both axes, and no mirroring: for that the image is doubled. */
static void set_sampling(velo_properties from, enum aiTextureType type, velo_material *material,
                         velo_texture_source *source)
{
    enum { GL_NEAREST = 9728 };
    const int u = velo_property_integer(from, AI_MATKEY_MAPPINGMODE_U(type, 0), 0);
    const int v = velo_property_integer(from, AI_MATKEY_MAPPINGMODE_V(type, 0), 0);
    if (u == v && (u == aiTextureMapMode_Clamp || u == aiTextureMapMode_Decal))
        material->wrap = VELO_WRAP_CLAMP;
    source->mirror_u = u == aiTextureMapMode_Mirror;
    source->mirror_v = v == aiTextureMapMode_Mirror;
    material->uv_scale = velo_v2(source->mirror_u ? 0.5 : 1, source->mirror_v ? 0.5 : 1);
    if (velo_property_integer(from, "$tex.mappingfiltermag", type, 0, 0) == GL_NEAREST)
        material->filter = VELO_FILTER_NEAREST;
}

/* ---- Textures ---- */

/* The colours are read alone first, so that a warning names the image that is at fault. */
static bool load(velo_import *import, velo_texture_source source, const image_place *colors,
                 const image_place *mask, velo_texture **texture)
{
    if (colors->found) {
        source.path = colors->path.text;
        source.packed = colors->packed;
        *texture = velo_textures_get(import->textures, source, import->error);
        if (!*texture)
            return give_up_on(import, colors);
    }
    /* An image that is named twice brings its own alpha along. */
    if (!mask->found || strcmp(colors->path.text, mask->path.text) == 0)
        return true;
    source.mask_path = mask->path.text;
    source.packed_mask = mask->packed;
    velo_texture *masked = velo_textures_get(import->textures, source, import->error);
    *texture = masked ? masked : *texture;
    return masked || give_up_on(import, mask);
}

bool velo_import_map(velo_import *import, const struct aiMaterial *material,
                     enum aiTextureType type, bool opaque, velo_import_look *look)
{
    const velo_properties from = {&import->assimp, material};
    image_place colors = {0}, mask = {0};
    if (!find_image(import, from, type, &colors) ||
        !find_image(import, from, aiTextureType_OPACITY, &mask))
        return false;
    if (!colors.found && !mask.found)
        return true;

    type = colors.found ? type : aiTextureType_OPACITY;
    look->uv_channel = (unsigned)velo_property_integer(from, AI_MATKEY_UVWSRC(type, 0), 0);
    look->uv_transform = uv_transform(import, from, type);
    velo_texture_source source = {.opaque = opaque};
    set_sampling(from, type, &look->material, &source);
    return load(import, source, &colors, &mask, &look->material.texture);
}
