/* The five cameras. Each is a rule for the eye, and says which way the keys run. */
#ifndef JUMP_CAMERA_H
#define JUMP_CAMERA_H

#include "jump/controls.h"
#include "jump/course.h"

#define EYE_HEIGHT 1.3f /* in the first person */
#define BEHIND_DISTANCE 8.0f
#define BEHIND_HEIGHT 5.0f
#define LEASH_SHORTEST 6.5f /* the trailing camera stays put between these level distances */
#define LEASH_LONGEST 9.5f

/* What a camera follows. */
typedef struct {
    velo_vec3 position;
    float facing;
    bool descending;
    int area;
} jump_subject;

typedef struct {
    jump_camera_kind kind;
    velo_vec3 eye, target;
    float fov_y;
    float bearing; /* the way that "forward" runs */

    velo_vec3 focus;      /* the subject, with the bounce of its jumps smoothed */
    float tilt, distance; /* of the orbit; the tilt is downward */
    float gaze, dip;      /* downward too, in the first person: the player's own, and a fall's */
} jump_camera;

/* It has no place until its first cut. */
jump_camera jump_camera_make(jump_camera_kind kind);

/* Starts afresh from behind the subject. The tilt and distance that the player chose are kept. */
void jump_camera_cut(jump_camera *camera, const jump_subject *subject, const jump_course *course);

/* Whether the player can turn this camera, and whether the tetrahedron then turns with it. */
bool jump_camera_turns(jump_camera_kind kind);
bool jump_camera_is_attached(jump_camera_kind kind);

/* Each step has these two: one before the subject moves, and one after. */
void jump_camera_steer(jump_camera *camera, const jump_controls *controls);
void jump_camera_follow(jump_camera *camera, const jump_subject *subject,
                        const jump_course *course);

#endif
