/* All that a player can do in one step, whether it is a person or the demo's script. */
#ifndef JUMP_CONTROLS_H
#define JUMP_CONTROLS_H

#include <velo/vector.h>

typedef enum {
    CAMERA_FIRST_PERSON,
    CAMERA_BEHIND,
    CAMERA_TRAILING,
    CAMERA_ORBIT,
    CAMERA_AREA,
    CAMERA_COUNT
} jump_camera_kind;

typedef struct {
    int forward, right, turn_right; /* pairs of keys that are held: -1, 0 or 1 */
    bool jump, new_course;          /* keys that have just gone down */
    velo_vec2 drag;                 /* of the mouse, right and down, in radians */
    float zoom;                     /* notches of the wheel, inward */
    jump_camera_kind camera;
} jump_controls;

#endif
