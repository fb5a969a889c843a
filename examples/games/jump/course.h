/* The course: boards that climb round a square, one area to a side. z is up. */
#ifndef JUMP_COURSE_H
#define JUMP_COURSE_H

#include "common/random.h"

#include <velo/vector.h>

enum { AREA_COUNT = 5, AREA_BOARDS = 6, BOARD_COUNT = AREA_COUNT * AREA_BOARDS, NO_BOARD = -1 };
enum { SWAY_STEPS = 300 }; /* for a sliding board to go there and back */

typedef struct {
    velo_box home;
    velo_vec3 sway; /* how far it slides to either side of home; level, and zero for most */
} jump_board;

typedef struct {
    jump_board boards[BOARD_COUNT];
} jump_course;

/* The first two boards are always the same. Each of the others is within a jump of the last. */
jump_course jump_course_make(random_source *random);

/* The bearing along which an area runs, from +x toward +y. */
float jump_area_bearing(int area);

/* Where a board is after so many steps. */
velo_box jump_board_at(const jump_course *course, int board, long step);

/* The middle of a box's top. */
velo_vec3 jump_top(velo_box box);

/* The point of a box's top that is nearest to `point`, but at least `inset` from its edges. */
velo_vec3 jump_nearest(velo_box box, velo_vec3 point, float inset);

/* Whether a point is straight above or below a box that has been widened by `margin`. */
bool jump_is_over(velo_box box, velo_vec3 point, float margin);

/* Whether the way from `from` to `to` goes down through that widened box's top, and where. */
bool jump_crosses(velo_box box, velo_vec3 from, velo_vec3 to, float margin, velo_vec3 *crossing);

/* The first board that the way goes down through, or NO_BOARD. Moves *to back to where it does. */
int jump_sweep(const jump_course *course, long step, velo_vec3 from, velo_vec3 *to, float margin);

#endif
