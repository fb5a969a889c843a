/* The lab's controls. Each is a dial with one number for its value: a place in a list of names, or
 * a place along a slider. */
#ifndef CLI_LAB_DIALS_H
#define CLI_LAB_DIALS_H

#include <stdbool.h>

/* The first choice of a dial that can override every material or light. */
#define AS_IN_SCENE "as in the scene"

typedef struct lab_state lab_state;

typedef enum {
    /* These decide how the picture looks, and are shown in this order. */
    DIAL_PROJECTION,
    DIAL_FOV,
    DIAL_VIEW_ANGLE,
    DIAL_NEAR,
    DIAL_FAR,
    DIAL_SCREEN,
    DIAL_CLIP,
    DIAL_HIDDEN,
    DIAL_SHADING,
    DIAL_FILTER,
    DIAL_AFFINE,
    DIAL_WIREFRAME,
    DIAL_SHADOWS,
    DIAL_BIAS,
    DIAL_BOUNCES,
    DIAL_SAMPLES,
    DIAL_ENGINE,
    DIAL_TIME,

    /* These belong to one mode each. */
    DIAL_COMPARED,
    DIAL_OTHER,
    DIAL_MARK,
    DIAL_PASS,
    DIAL_STEP,
    DIAL_BUFFER,
    DIAL_SHADOW_MAP,
} dial_id;

enum { NO_DIAL = -1, LOOK_DIALS = DIAL_TIME + 1, DIAL_COUNT = DIAL_SHADOW_MAP + 1 };

typedef struct {
    const char *label;
    const char *keys; /* one that turns it up, or down with shift; or two, for down and up */
    const char *hint;

    const char *const *names; /* NULL ends them; a slider has none */
    float low, high;
    float step;        /* 0 makes a slider logarithmic, with two digits */
    bool wraps;        /* it is clicked through, not dragged */
    const char *unit;  /* follows the number */
    const char *limit; /* if set, what the high end means */
    const char *idle;  /* if set, why it has no effect just now */
} dial;

typedef struct {
    char text[64];
} dial_text;

/* A dial as it is now: ranges follow the scene and the other dials. */
dial dial_of(const lab_state *lab, dial_id id);

/* A value in words. `id` may be DIAL_OTHER. */
dial_text describe_value(const lab_state *lab, dial_id id, float value);

/* Between a value and its share of the way along the slider. */
float dial_share(const dial *d, float value);
float dial_value_at(const dial *d, float share);

/* The value one notch up (1) or down (-1). */
float dial_notch(const dial *d, float value, int direction);

float widest_fov(float projection);

#endif
