/* What follows from turning a dial. */
#include "lab/lab.h"

void scene_changed(lab_state *lab)
{
    forget_slow_results(lab);
    lab->picture_stale = lab->second_stale = lab->window_stale = true;
}

/* For each setting, the value that is most worth seeing beside the present one. */
static float telling_contrast(const lab_state *lab, dial_id id)
{
    static const float favourites[LOOK_DIALS] = {[DIAL_PROJECTION] = VELO_PROJECTION_CYLINDRICAL,
                                                 [DIAL_CLIP] = VELO_CLIP_VERTEX,
                                                 [DIAL_HIDDEN] = VELO_HIDDEN_ZSORT,
                                                 [DIAL_SHADING] = VELO_SHADING_FLAT - VELO_UNFORCED,
                                                 [DIAL_FILTER] =
                                                     VELO_FILTER_NEAREST - VELO_UNFORCED,
                                                 [DIAL_AFFINE] = true - VELO_UNFORCED,
                                                 [DIAL_WIREFRAME] = VELO_WIREFRAME_OVERLAY,
                                                 [DIAL_SHADOWS] = false - VELO_UNFORCED,
                                                 [DIAL_SAMPLES] = 1,
                                                 [DIAL_ENGINE] = 1};
    const dial d = dial_of(lab, id);
    if (d.names)
        return lab->values[id] == favourites[id] ? 0 : favourites[id];
    return dial_value_at(&d, id == DIAL_BIAS || id == DIAL_BOUNCES ? 0 : 0.7f);
}

void set_dial(lab_state *lab, dial_id id, float value)
{
    if (lab->values[id] == value && id != DIAL_COMPARED)
        return;
    lab->values[id] = value;
    lab->second_stale = lab->window_stale = true;
    if (id == DIAL_COMPARED)
        lab->values[DIAL_OTHER] = telling_contrast(lab, (dial_id)value);
    if (id == DIAL_PASS)
        lab->values[DIAL_STEP] = dial_of(lab, DIAL_STEP).high;
    lab->slow_stale |= id == DIAL_BUFFER && !lab->history;
    if (id == DIAL_TIME)
        follow_time(lab);
    if ((int)id < LOOK_DIALS)
        scene_changed(lab);
}

bool take_steps(lab_state *lab, float steps)
{
    const float last = dial_of(lab, DIAL_STEP).high, now = lab->values[DIAL_STEP];
    const float pass = lab->values[DIAL_PASS] + (steps > 0 ? 1 : -1);
    if (steps > 0 ? now < last : now > 0) {
        set_dial(lab, DIAL_STEP, fminf(now + steps, last));
        return true;
    }
    if (pass < 0 || pass > dial_of(lab, DIAL_PASS).high)
        return false;
    set_dial(lab, DIAL_PASS, pass);
    if (steps > 0)
        set_dial(lab, DIAL_STEP, 0);
    return true;
}

void nudge(lab_state *lab, dial_id id, int direction)
{
    const dial d = dial_of(lab, id);
    lab->playing &= id != DIAL_TIME && id != DIAL_STEP;
    if (id == DIAL_STEP)
        take_steps(lab, (float)direction);
    else
        set_dial(lab, id, dial_notch(&d, lab->values[id], direction));
}
