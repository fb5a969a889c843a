/* The fields of velo_settings as a table, for programs that offer them to a user.
 *
 * The keys of scene files, the command's flags and the lab's controls are all made from it. */
#ifndef VELO_SETTINGS_H
#define VELO_SETTINGS_H

#include <velo/scene.h>

#define VELO_MAX_SETTINGS 64 /* the table never has more rows */

/* The type of a setting's field. */
typedef enum {
    VELO_SETTING_CHOICE,  /* an enum or an int, whose values have names */
    VELO_SETTING_INTEGER, /* an int */
    VELO_SETTING_NUMBER,  /* a float */
    VELO_SETTING_SECONDS, /* a double */
    VELO_SETTING_COLOR,   /* a velo_color */
} velo_setting_kind;

/* A row of the table. Rows belong to the library, and last for ever. */
typedef struct {
    const char *statement, *key; /* as in a scene file: "render" and "shadow-size" */
    size_t offset;               /* of its field in velo_settings */
    velo_setting_kind kind;
    double low, high;           /* the values that are allowed */
    const char *const *choices; /* if set, the words for all of those in order, and then NULL */

    const char *help;     /* a sentence */
    const char *flag;     /* if set, the command has --KEY, and its help calls the value this */
    const char *label;    /* if set, the lab has a control */
    const char *shortcut; /* if set, the name of its key on the keyboard: one character */
    float step;           /* a control adds this at each step, or 1 if it is 0 */
    float factor;         /* if set, a control multiplies by this instead */
    float slider_high;    /* if set, a control stops here and not at `high` */
    float contrast;       /* the value that is most worth comparing with the default */
} velo_setting;

/* The rows in turn, and NULL past the last. A later release may put new rows anywhere. */
VELO_API const velo_setting *velo_setting_at(size_t index);

/* The row with that key, or NULL. */
VELO_API const velo_setting *velo_setting_find(const char *key);

/* The value of a row's field. A colour is not one number, and gives 0. */
VELO_API double velo_settings_get(const velo_settings *settings, const velo_setting *row);

/* Stores a value, which is checked when the scene is rendered. A colour is left as it is. */
VELO_API void velo_settings_set(velo_settings *settings, const velo_setting *row, double value);

#endif
