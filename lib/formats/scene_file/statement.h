/* The syntax of scene files: a keyword, perhaps one more word, and key=value pairs. What a key
 * means is in a table beside the statement that takes it. */
#ifndef VELO_FORMATS_STATEMENT_H
#define VELO_FORMATS_STATEMENT_H

#include "base/memory.h"
#include "formats/text/text.h"
#include "scene/settings.h"

typedef struct {
    char *key, *value;
} velo_pair;

typedef VELO_ARRAY(velo_pair) velo_pairs;

typedef struct {
    velo_place place;
    const char *keyword;
    char *word; /* as in "light sun", or NULL */
    const velo_pair *pairs;
    size_t pair_count;
} velo_statement;

/* Each cuts its part off the line at *cursor, and moves the cursor to the next. */
bool velo_take_bare_word(char **cursor, char **word, velo_error *error); /* NULL if none */
bool velo_take_pairs(char **cursor, velo_pairs *pairs, velo_error *error);

/* Fails if the text starts as a comment of another language does. */
bool velo_check_no_other_comment(const char *text, velo_error *error);

/* ---- Keys ---- */

typedef struct velo_key velo_key;

/* Stores a value in a field. A failure says only what was wrong; the key is put before it. */
typedef bool (*velo_value_reader)(char *value, const velo_key *key, void *field, velo_error *error);

/* A row of a table of keys. The last row has no name, and may go on in `more`. */
struct velo_key {
    const char *name;
    velo_value_reader read;
    size_t offset;              /* of the field, in the struct that the statement fills */
    const char *const *choices; /* for velo_read_choice and velo_read_switch; NULL ends them */
    int first_choice;           /* the value that stands for choices[0] */
    bool required;
    const velo_key *more;
};

/* Reads each pair into its field of `target`, from left to right. */
bool velo_read_keys(const velo_statement *statement, const velo_key *keys, void *target,
                    velo_error *error);

bool velo_statement_has(const velo_statement *statement, const char *key);

/* ---- Values ---- Each is a velo_value_reader, for a field of the type that its comment names. */

#define VELO_VALUE_READER(name) \
    bool name(char *value, const velo_key *key, void *field, velo_error *error)

VELO_VALUE_READER(velo_read_text);     /* const char *, which points into the line */
VELO_VALUE_READER(velo_read_integer);  /* int */
VELO_VALUE_READER(velo_read_number);   /* float */
VELO_VALUE_READER(velo_read_positive); /* float, above 0 */
VELO_VALUE_READER(velo_read_angle);    /* float, in radians */
VELO_VALUE_READER(velo_read_vec2);     /* velo_vec2 */
VELO_VALUE_READER(velo_read_vec3);     /* velo_vec3 */
VELO_VALUE_READER(velo_read_angles);   /* velo_vec3, in radians */
VELO_VALUE_READER(velo_read_factors);  /* velo_vec3, from three numbers or one for all */
VELO_VALUE_READER(velo_read_color);    /* velo_color */
VELO_VALUE_READER(velo_read_yes_no);   /* bool */
VELO_VALUE_READER(velo_read_choice);   /* an enum, whose values are in the order of the choices */
VELO_VALUE_READER(velo_read_switch);   /* bool, true for the second of two choices */

/* One more than the number of commas. */
int velo_count_items(const char *list);

/* Exactly `count` numbers or "#rrggbb" colours, with commas between them. */
bool velo_parse_numbers(char *value, float *numbers, int count, velo_error *error);
bool velo_parse_hex_colors(char *value, velo_color *colors, int count, velo_error *error);

#endif
