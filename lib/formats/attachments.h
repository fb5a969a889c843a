/* The files that a model names: its textures, material libraries and buffers.
 *
 * A downloaded model could name any file on the machine, and so get it into a picture. It may
 * therefore read only within its own folder, a "textures" folder beside that, the folder of the
 * scene that names it, and the folders that the options allow. */
#ifndef VELO_FORMATS_ATTACHMENTS_H
#define VELO_FORMATS_ATTACHMENTS_H

#include "formats/model.h"
#include "formats/path.h"
#include "formats/text/text.h"

/* A file as a model names it. */
typedef struct {
    const char *name; /* or NULL for none. If it is not UTF-8, it is decoded as text files are. */
    const char *noun; /* for messages, such as "texture" */
    velo_place place; /* where it is named, or {0} if only the model's path is known */

    /* If it has bytes, the image is inside the model, and `name` is only for messages. */
    velo_packed_image packed;
} velo_attachment;

/* Whether the model may read an existing file. Links are followed first. */
bool velo_may_read(const velo_model_file *model, const char *path);

/* Looks for the file as velo_path_search does. It fails if the file is missing or out of bounds. */
bool velo_find_attachment(velo_model_file *model, velo_attachment wanted, velo_path *path);

/* Turns the failure in the model's error into a warning, unless it is a lack of memory. Each
 * attachment is warned of once, and after the first few they are only counted. */
bool velo_leave_out(velo_model_file *model, velo_attachment wanted, const char *consequence);

/* Warns of the total, if some files got no warning of their own, and frees the list. */
void velo_finish_attachments(velo_model_file *model);

/* Makes a texture of the colours of one image and the alpha of another. `source` says how, and its
 * images are filled in here. An image that cannot be read is left out, and without either one
 * *texture is NULL. *colored tells whether the first was read. */
bool velo_attach_texture(velo_model_file *model, velo_attachment colors, velo_attachment mask,
                         velo_texture_source source, velo_texture **texture, bool *colored);

#endif
