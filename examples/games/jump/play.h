/* The game: running and jumping by the keys, the count of boards, falls, and the finish. */
#ifndef JUMP_PLAY_H
#define JUMP_PLAY_H

#include "jump/body.h"
#include "jump/camera.h"

/* A jump still counts so many steps after running off an edge, or before landing. */
enum { GRACE_STEPS = 7 };

#define FALL_DEPTH 14.0f /* below the last board stood on */
#define NEVER (-1000000L)

typedef struct {
    random_source random;
    jump_course course;
    jump_body body;
    float facing;
    jump_camera camera;

    int forward, right; /* the keys that were held in the last step */
    float key_bearing;  /* the way that "forward" ran */
    velo_vec3 run;      /* and the velocity that they asked for */

    velo_vec3 landing; /* where it last came down */
    int last_board, highest_board;
    int count; /* of the different boards stood on */
    int falls;
    float veils[BOARD_COUNT]; /* 0 to 1: how far each has faded, because it is in the way */

    /* The steps taken on this course, and the steps at which things last happened, or NEVER. */
    long step;
    long jump_asked, had_footing, landed, restarted, finished;
    long reached[BOARD_COUNT];
} jump_play;

jump_play jump_play_make(uint64_t seed, jump_camera_kind camera);
void jump_play_step(jump_play *play, const jump_controls *controls);

float jump_seconds_since(const jump_play *play, long step);

#endif
