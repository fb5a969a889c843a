/* What each control is called, what it teaches, and its range. */
#include "lab/lab.h"

#include <stdio.h>
#include <string.h>

#define NAMES(...)                 \
    .names = (const char *const[]) \
    {                              \
        __VA_ARGS__, NULL          \
    }

/* The lab's own controls. The camera's are here because they depend on each other: see look.c. */
static const lab_control table[FIRST_SETTING_CONTROL] = {
    [CONTROL_PROJECTION] =
        {"Projection", "p",
         "The shape of the screen, and whether rays start at the eye or run parallel.",
         .wraps = true},
    [CONTROL_FOV] = {"Field of view", "f",
                     "How much the picture takes in from side to side. A plane cannot reach 180°.",
                     .low = 5, .step = 1, .unit = "°"},
    [CONTROL_VIEW_ANGLE] =
        {"View angle", "v",
         "What lies outside this angle is clipped, even if the picture has room for it.", .low = 5,
         .step = 1, .unit = "°", .limit = "whole picture"},
    [CONTROL_NEAR] = {"Near", "n", "What is nearer than this depth is clipped.", .step = 0},
    [CONTROL_FAR] = {"Far", "r", "What is deeper than this is clipped.", .limit = "none"},
    [CONTROL_SCREEN] =
        {"Screen distance", "x",
         "How far the screen stands from the eye. A hybrid view is parallel up to there.",
         .step = 0},
    [CONTROL_ENGINE] =
        {"Engine", "k",
         "Both draw the same picture. One is written to be fast, the other to be read.",
         NAMES("fast", "reference")},

    [CONTROL_COMPARED] =
        {"Differ in", "[]",
         "The one setting in which the two sides differ. The controls below set the rest.",
         .low = FIRST_PICTURE_CONTROL, .step = 1, .wraps = true},
    [CONTROL_MARK] = {"Mark differences", "z", "Paints the pixels that differ, on the right side.",
                      NAMES("no", "yes")},
    [CONTROL_PASS] =
        {"Pass", "[]",
         "A frame is drawn in passes: shadow maps, the view, mirrors, what is translucent.",
         .step = 1, .wraps = true},
    [CONTROL_STEP] = {"Triangle", ",.",
                      "Steps through this pass a triangle at a time. Space plays and pauses.",
                      .step = 1},
    [CONTROL_BUFFER] = {"Buffer", "[]",
                        "What the renderer knows of each pixel, besides its colour.",
                        NAMES("depth", "normals", "uv", "triangle id", "overdraw", "mip level",
                              "mirror masks", "shadow map")},
    [CONTROL_SHADOW_MAP] = {"Light", ",.", "Whose shadow map is shown.", .step = 1, .wraps = true},
};

const velo_setting *setting_of(control_id id)
{
    control_id next = FIRST_SETTING_CONTROL;
    for (size_t i = 0; velo_setting_at(i); i++)
        if (velo_setting_at(i)->label && next++ == id)
            return velo_setting_at(i);
    return NULL;
}

control_id control_count(void)
{
    control_id id = FIRST_SETTING_CONTROL;
    while (setting_of(id))
        id++;
    return id;
}

control_id time_control(void)
{
    control_id id = FIRST_SETTING_CONTROL;
    while (setting_of(id) != velo_setting_find("time"))
        id++;
    return id;
}

static lab_control control_for(const velo_setting *row)
{
    return (lab_control){.label = row->label,
                         .keys = row->shortcut ? row->shortcut : "",
                         .hint = row->help,
                         .names = row->kind == VELO_SETTING_CHOICE ? row->choices : NULL,
                         .low = (float)row->low,
                         .high = row->slider_high > 0 ? row->slider_high : (float)row->high,
                         .step = row->factor > 0 ? 0
                                 : row->step > 0 ? row->step
                                                 : 1,
                         .factor = row->factor,
                         .wraps = row->choices != NULL};
}

static float last_of(size_t count)
{
    return count > 0 ? (float)(count - 1) : 0;
}

static void fit_range(const lab_state *lab, control_id id, lab_control *c)
{
    if (id == CONTROL_COMPARED) {
        c->high = (float)control_count() - 1;
    } else if (id == CONTROL_FOV) {
        c->high = widest_fov(lab->values[CONTROL_PROJECTION]);
    } else if (id == CONTROL_VIEW_ANGLE) {
        const float fov =
            fminf(lab->values[CONTROL_FOV], widest_fov(lab->values[CONTROL_PROJECTION]));
        c->high = fmaxf(ceilf(fov), 2 * c->low);
    } else if (id == CONTROL_NEAR || id == CONTROL_FAR || id == CONTROL_SCREEN) {
        c->low = lab->file.reach / (id == CONTROL_NEAR ? 1000 : 100);
        c->high = lab->file.reach;
    } else if (id == time_control()) {
        c->low = 0;
        c->high = lab->file.duration;
        c->unit = " s";
        c->hint = "The moment that is shown. Space plays and pauses.";
    } else if (id == CONTROL_PASS) {
        c->high = last_of(velo_recording_pass_count(lab->recording));
    } else if (id == CONTROL_STEP) {
        c->high = (float)velo_recording_pass(lab->recording, (size_t)lab->values[CONTROL_PASS])
                      .triangle_count;
    } else if (id == CONTROL_SHADOW_MAP) {
        c->high = last_of(velo_scene_shadow_map_count(lab->source.scene));
    }
}

static const char *why_idle(const lab_state *lab, control_id id)
{
    const velo_projection_traits *traits = traits_of(lab->values[CONTROL_PROJECTION]);
    const char *key = setting_of(id) ? setting_of(id)->key : "";
    if (id == CONTROL_VIEW_ANGLE && !traits->perspective)
        return "Only a projection whose rays all start at the eye has a view angle.";
    if (id == CONTROL_SCREEN && !traits->bends_at_screen && lab->mode != MODE_OUTSIDE)
        return "Only a hybrid picture depends on this. The outside view shows why.";
    if (strstr(key, "shadow-") && velo_scene_shadow_map_count(lab->source.scene) == 0)
        return "No light casts shadows.";
    if (strcmp(key, "skeleton") == 0 && !lab->file.has_bones)
        return "Nothing in this scene has bones.";
    if (id == CONTROL_ENGINE && !lab->renderers[0])
        return "This build has only the reference engine.";
    if (id == time_control() && lab->file.duration == 0)
        return "Nothing in this scene moves.";
    if (id == CONTROL_SHADOW_MAP &&
        (velo_buffer)lab->values[CONTROL_BUFFER] != VELO_BUFFER_SHADOW_MAP)
        return "This chooses among shadow maps, so first choose that buffer.";
    return NULL;
}

lab_control control_of(const lab_state *lab, control_id id)
{
    if (id == CONTROL_OTHER) {
        lab_control other = control_of(lab, (control_id)lab->values[CONTROL_COMPARED]);
        other.label = "Right side";
        other.keys = ",.";
        return other;
    }
    lab_control c = id < FIRST_SETTING_CONTROL ? table[id] : control_for(setting_of(id));
    if (id == CONTROL_PROJECTION)
        c.names = projection_names();
    while (c.names && c.names[(int)(c.high - c.low) + 1])
        c.high++;
    c.wraps |= c.names != NULL;
    c.idle = why_idle(lab, id);
    fit_range(lab, id, &c);
    return c;
}

control_text describe_value(const lab_state *lab, control_id id, float value)
{
    const lab_control c = control_of(lab, id);
    const char *word = c.names && value == VELO_UNFORCED ? "as in the scene"
                       : c.names                         ? c.names[(int)(value - c.low)]
                       : id == CONTROL_COMPARED          ? control_of(lab, (control_id)value).label
                       : value >= c.high                 ? c.limit
                                                         : NULL;
    control_text out;
    if (word)
        snprintf(out.text, sizeof out.text, "%s", word);
    else if (c.factor > 0)
        snprintf(out.text, sizeof out.text, "%.0f", value);
    else if (id == CONTROL_STEP || c.wraps)
        snprintf(out.text, sizeof out.text, "%.0f of %.0f", value + c.wraps, c.high + c.wraps);
    else
        snprintf(out.text, sizeof out.text, c.step == 0.01f ? "%.2f%s" : "%.4g%s",
                 id == CONTROL_FOV ? fminf(value, c.high) : value, c.unit ? c.unit : "");
    return out;
}
