/* What each dial is called, what it teaches, and how far it turns. */
#include "lab/lab.h"

#include <stdio.h>

#define NAMES(...)                 \
    .names = (const char *const[]) \
    {                              \
        __VA_ARGS__, NULL          \
    }

/* The names are those of scene files, so that what is learnt here can be typed there. */
static const dial table[DIAL_COUNT] = {
    [DIAL_PROJECTION] =
        {"Projection", "p",
         "The shape of the screen, and whether rays start at the eye or run parallel.",
         .names = projection_names},
    [DIAL_FOV] = {"Field of view", "f",
                  "How much the picture takes in from side to side. A plane cannot reach 180°.",
                  .low = 5, .step = 1, .unit = "°"},
    [DIAL_VIEW_ANGLE] =
        {"View angle", "v",
         "What lies outside this angle is clipped, even if the picture has room for it.", .low = 5,
         .step = 1, .unit = "°", .limit = "whole picture"},
    [DIAL_NEAR] = {"Near", "n", "What is nearer than this depth is clipped.", .step = 0},
    [DIAL_FAR] = {"Far", "r", "What is deeper than this is clipped.", .limit = "none"},
    [DIAL_SCREEN] =
        {"Screen distance", "x",
         "How far the screen stands from the eye. A hybrid view is parallel up to there.",
         .step = 0},
    [DIAL_CLIP] = {"Clipping rule", "c",
                   "A triangle partly out of view is cut, judged by its centre, or dropped.",
                   NAMES("exact", "center", "vertex")},
    [DIAL_HIDDEN] = {"Hidden surfaces", "h",
                     "What is in front is decided by pixel, by face, by object, or not at all.",
                     NAMES("zbuffer", "zbuffer-face", "zsort", "zsort-object", "none")},
    [DIAL_SHADING] =
        {"Shading", "g",
         "Light is worked out per face (flat), per corner (Gouraud) or per pixel (Phong).",
         NAMES(AS_IN_SCENE, "unlit", "flat", "gouraud", "phong", "toon")},
    [DIAL_FILTER] = {"Texture filter", "i",
                     "One texel, a mix of four, or a mix of two mipmaps. Watch the far floor.",
                     NAMES(AS_IN_SCENE, "nearest", "bilinear", "trilinear")},
    [DIAL_AFFINE] = {"Affine textures", "u",
                     "Affine texturing forgets perspective, and so bends at each diagonal.",
                     NAMES(AS_IN_SCENE, "perspective", "affine")},
    [DIAL_WIREFRAME] = {"Wireframe", "j", "Shows the triangles' edges, alone or over their faces.",
                        NAMES("no", "yes", "overlay")},
    [DIAL_SHADOWS] = {"Shadows", "l", "Each light's shadows come from a z-buffer of its own.",
                      NAMES(AS_IN_SCENE, "no", "yes")},
    [DIAL_BIAS] =
        {
            "Shadow bias",
            "b",
            "In texels. With too little, surfaces shadow themselves. With too much, shadows come "
            "loose.",
            .high = 20,
            .step = 0.1f,
        },
    [DIAL_BOUNCES] = {"Mirror bounces", "m", "How many mirrors a ray may meet.",
                      .high = VELO_MAX_BOUNCES, .step = 1},
    [DIAL_SAMPLES] = {"Samples", "o",
                      "Several samples to a pixel smooth its edges, at that many times the cost.",
                      NAMES("1", "4", "16")},
    [DIAL_ENGINE] = {"Engine", "k",
                     "Both draw the same picture. One is written to be fast, the other to be read.",
                     NAMES("fast", "reference")},
    [DIAL_TIME] = {"Time", "t", "The moment that is shown. Space plays and pauses.", .step = 0.01f,
                   .unit = " s"},

    [DIAL_COMPARED] =
        {"Differ in", "[]",
         "The one setting in which the two sides differ. The controls below set the rest.",
         .high = LOOK_DIALS - 1, .step = 1, .wraps = true},
    [DIAL_MARK] = {"Mark differences", "z", "Paints the pixels that differ, on the right side.",
                   NAMES("no", "yes")},
    [DIAL_PASS] =
        {"Pass", "[]",
         "A frame is drawn in passes: shadow maps, the view, mirrors, what is translucent.",
         .step = 1, .wraps = true},
    [DIAL_STEP] = {"Triangle", ",.",
                   "Steps through this pass a triangle at a time. Space plays and pauses.",
                   .step = 1},
    [DIAL_BUFFER] = {"Buffer", "[]", "What the renderer knows of each pixel, besides its colour.",
                     NAMES("depth", "normals", "uv", "triangle id", "overdraw", "mip level",
                           "mirror masks", "shadow map")},
    [DIAL_SHADOW_MAP] = {"Light", ",.", "Whose shadow map is shown.", .step = 1, .wraps = true},
};

float widest_fov(float projection)
{
    const velo_projection kind = (velo_projection)projection;
    return kind == VELO_PROJECTION_PLANAR || kind == VELO_PROJECTION_PARALLEL ||
                   kind == VELO_PROJECTION_HYBRID
               ? 175
               : 360;
}

static float last_of(size_t count)
{
    return count > 0 ? (float)(count - 1) : 0;
}

static void fit_range(const lab_state *lab, dial_id id, dial *d)
{
    while (d->names && d->names[(int)d->high + 1])
        d->high++;
    if (id == DIAL_FOV) {
        d->high = widest_fov(lab->values[DIAL_PROJECTION]);
    } else if (id == DIAL_VIEW_ANGLE) {
        const float fov = fminf(lab->values[DIAL_FOV], widest_fov(lab->values[DIAL_PROJECTION]));
        d->high = fmaxf(ceilf(fov), 2 * d->low);
    } else if (id == DIAL_NEAR || id == DIAL_FAR || id == DIAL_SCREEN) {
        d->low = lab->file.reach / (id == DIAL_NEAR ? 1000 : 100);
        d->high = lab->file.reach;
    } else if (id == DIAL_TIME) {
        d->high = lab->file.duration;
    } else if (id == DIAL_PASS) {
        d->high = last_of(velo_recording_pass_count(lab->recording));
    } else if (id == DIAL_STEP) {
        d->high = (float)velo_recording_pass(lab->recording, (size_t)lab->values[DIAL_PASS])
                      .triangle_count;
    } else if (id == DIAL_SHADOW_MAP) {
        d->high = last_of(velo_scene_shadow_map_count(lab->source.scene));
    }
}

static const char *why_idle(const lab_state *lab, dial_id id)
{
    const velo_projection projection = (velo_projection)lab->values[DIAL_PROJECTION];
    if (id == DIAL_VIEW_ANGLE && !has_view_angle(projection))
        return "Only planar, cylindrical and spherical screens have a view angle.";
    if (id == DIAL_SCREEN && projection != VELO_PROJECTION_HYBRID && lab->mode != MODE_OUTSIDE)
        return "Only a hybrid picture depends on this. The outside view shows why.";
    if (id == DIAL_BIAS && velo_scene_shadow_map_count(lab->source.scene) == 0)
        return "No light casts shadows.";
    if (id == DIAL_ENGINE && !lab->renderers[0])
        return "This build has only the reference engine.";
    if (id == DIAL_TIME && lab->file.duration == 0)
        return "Nothing in this scene moves.";
    if (id == DIAL_SHADOW_MAP && (velo_buffer)lab->values[DIAL_BUFFER] != VELO_BUFFER_SHADOW_MAP)
        return "This chooses among shadow maps, so first choose that buffer.";
    return NULL;
}

dial dial_of(const lab_state *lab, dial_id id)
{
    if (id == DIAL_OTHER) {
        dial other = dial_of(lab, (dial_id)lab->values[DIAL_COMPARED]);
        other.label = "Right side";
        other.keys = ",.";
        return other;
    }
    dial d = table[id];
    d.step = d.names ? 1 : d.step;
    d.wraps |= d.names != NULL;
    d.idle = why_idle(lab, id);
    fit_range(lab, id, &d);
    return d;
}

dial_text describe_value(const lab_state *lab, dial_id id, float value)
{
    const dial d = dial_of(lab, id);
    const char *word = d.names               ? d.names[(int)value]
                       : id == DIAL_COMPARED ? table[(int)value].label
                       : value >= d.high     ? d.limit
                                             : NULL;
    dial_text out;
    if (word)
        snprintf(out.text, sizeof out.text, "%s", word);
    else if (id == DIAL_STEP || d.wraps)
        snprintf(out.text, sizeof out.text, "%.0f of %.0f", value + d.wraps, d.high + d.wraps);
    else
        snprintf(out.text, sizeof out.text, d.step == 0.01f ? "%.2f%s" : "%.4g%s",
                 id == DIAL_FOV ? fminf(value, d.high) : value, d.unit ? d.unit : "");
    return out;
}
