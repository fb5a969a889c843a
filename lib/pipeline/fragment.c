/* One fragment, from the rasterizer to its colour: the tests that it must pass, and then shading
 * and blending. */
#include "pipeline/fragment.h"

#include "image/color.h"

velo_surface velo_drawing_surface(const velo_drawing *drawing, const velo_fragment *fragment,
                                  bool front)
{
    const velo_pass *pass = drawing->pass;
    velo_surface surface = velo_surface_at(&drawing->face, fragment, front);
    surface.to_eye = velo_pass_to_eye(pass, velo_mat4_point(pass->view, surface.position));
    return surface;
}

/* ---- Does it show? ---- */

float velo_drawing_rank(const velo_drawing *drawing, const velo_fragment *fragment)
{
    return drawing->pass->face_depth ? -drawing->centroid_depth : fragment->nearness;
}

static bool is_hole(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    if (drawing->shape->alpha != VELO_ALPHA_CUTOUT)
        return false;
    const velo_surface surface = velo_drawing_surface(drawing, fragment, front);
    const velo_color color =
        velo_run_fragment_shader(drawing->shape->material, &surface, surface.base);
    return velo_is_hole(VELO_ALPHA_CUTOUT, color.a);
}

velo_outcome velo_drawing_test(const velo_drawing *drawing, const velo_fragment *fragment,
                               bool front)
{
    const velo_layer *layer = drawing->layer;
    const size_t i = velo_drawing_index(drawing, fragment);
    if (layer->limit && !(fragment->nearness < layer->limit[i]))
        return VELO_FRAGMENT_MASKED;
    if (!velo_depth_test(velo_drawing_rank(drawing, fragment), layer->nearness[i]))
        return VELO_FRAGMENT_HIDDEN;
    return is_hole(drawing, fragment, front) ? VELO_FRAGMENT_CUT_OUT : VELO_FRAGMENT_NEAREST;
}

/* ---- What colour is it? ---- */

/* Mixes in what the pixel's mirror shows, which render/ has drawn in a layer of its own. */
static velo_color with_mirror_image(const velo_drawing *drawing, const velo_fragment *fragment,
                                    velo_color own)
{
    const float mirror = drawing->shape->material->mirror;
    if (mirror == 0 || !drawing->reflected)
        return own;
    const velo_color seen =
        velo_layer_color(drawing->reflected, velo_drawing_index(drawing, fragment));
    velo_note(drawing->face.notes, bounced, true);
    velo_note(drawing->face.notes, mirrored, seen);
    return velo_color_mix(own, seen, mirror);
}

static velo_color laid_over(const velo_face *face, velo_color color, float coverage,
                            velo_color under)
{
    velo_note(face->notes, under, under);
    if (face->material->blend == VELO_BLEND_ADD) {
        velo_note(face->notes, added, coverage);
        return velo_add_light(velo_color_scale(color, coverage), under);
    }
    velo_note(face->notes, coverage, coverage);
    /* A mirror that reflects a clear background is clear, yet it hides as much as ever. So it is
     * blended as if it were not, and the alpha that it lacks is taken off afterwards. */
    const float lacking = coverage * (1 - color.a);
    color.a = 1;
    color = velo_blend(velo_color_scale(color, coverage), under);
    color.a -= lacking;
    return color;
}

velo_color velo_drawing_color(const velo_drawing *drawing, const velo_fragment *fragment,
                              const velo_surface *surface, velo_color under)
{
    const velo_pass *pass = drawing->pass;
    const velo_face *face = &drawing->face;
    velo_color color = velo_light_surface(pass->lighting, face, surface, fragment->weights);
    color = velo_reflect_environment(&pass->surroundings, face, surface, color);
    color = velo_run_fragment_shader(face->material, surface, color);

    const float coverage = velo_coverage(face->material, drawing->shape->alpha, color.a);
    color.a = 1;
    velo_note(face->notes, own, color);
    return laid_over(face, with_mirror_image(drawing, fragment, color), coverage, under);
}
