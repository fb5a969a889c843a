/* The notes that the stages take for a trace while they colour a fragment. Nothing here changes the
 * picture, so a first reading can skip every line that has "note" in it. */
#ifndef VELO_PIPELINE_NOTES_H
#define VELO_PIPELINE_NOTES_H

#include <velo/limits.h>
#include <velo/trace.h>

typedef struct {
    velo_recipe recipe;
    velo_light_share lights[VELO_MAX_LIGHTS];
} velo_notes;

/* Each of these does nothing if its first argument is NULL, as that is while nobody traces. */
#define velo_note(notes, field, value) ((notes) ? (void)((notes)->recipe.field = (value)) : (void)0)

/* Starts afresh, with the two colours that the texture is multiplied by. */
void velo_note_paint(velo_notes *notes, const velo_material *material, velo_color vertex_color);

/* Follows the note of the mip level. */
void velo_note_texel(velo_notes *notes, const velo_material *material, velo_vec2 uv,
                     velo_color texel);

/* Adds a light, and returns the place for its shadow test. */
velo_shadow_note *velo_note_light(velo_notes *notes, const velo_node *node, const velo_light *light,
                                  velo_reflected_light reflected);

/* What the last light added to the colour. */
void velo_note_share(velo_notes *notes, float visible, velo_color diffuse, velo_color specular);

/* One comparison with a texel of a shadow map that was drawn through `lens`. */
void velo_note_shadow(velo_shadow_note *note, const velo_lens *lens, float depth, float stored,
                      const velo_node *caster);

#endif
