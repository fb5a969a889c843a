#include "jump/course.h"

#include "common/ramp.h"
#include "jump/level.h"

#define THICKNESS 0.5f

static const jump_board first_boards[2] = {
    {.home = {{0, 0, 2}, {9, 7, 2 + THICKNESS}}},
    {.home = {{4, 0, 4}, {13, 7, 4 + THICKNESS}}},
};

/* What makes each area harder than the last. */
static const struct {
    float width, gap;
    int sliding; /* every so many boards; 0 for none */
} areas[AREA_COUNT] = {
    {5.6f, 1.8f, 0}, {4.6f, 2.6f, 0}, {4.4f, 2.6f, 2}, {3.2f, 3.2f, 3}, {3.2f, 3, 1}};

float jump_area_bearing(int area)
{
    return (float)area * FULL_TURN / 4;
}

/* `area` is that of the board before, so an area's first board is the corner where it turns. */
static jump_board board_after(const jump_board *last, int number, random_source *random)
{
    const int area = (number - 1) / AREA_BOARDS, sliding = areas[area].sliding;
    const bool is_rest = number % AREA_BOARDS == 0 || number == BOARD_COUNT - 1;
    const float half = is_rest ? 3.5f : areas[area].width * random_between(random, 0.45f, 0.55f);
    const float gap = areas[area].gap + random_between(random, -0.4f, 0.4f);
    const float aside = random_between(random, 0.5f, 2.5f) * (number % 2 ? 1 : -1);
    const float rise = random_between(random, 0.8f, 1.8f);

    const float ahead = jump_area_bearing(area), left = ahead + FULL_TURN / 4;
    const float last_half = (last->home.high.x - last->home.low.x) / 2;
    velo_vec3 top = raised(jump_top(last->home), rise);
    top = velo_vec3_add(top, level_along(ahead, last_half + gap + half));
    top = velo_vec3_add(top, level_along(left, aside));

    jump_board board = {.home = {{top.x - half, top.y - half, top.z - THICKNESS},
                                 {top.x + half, top.y + half, top.z}}};
    if (!is_rest && sliding > 0 && number % sliding == 0)
        board.sway = level_along(left, number % 2 ? 2.5f : -2.5f);
    return board;
}

jump_course jump_course_make(random_source *random)
{
    jump_course course = {{first_boards[0], first_boards[1]}};
    for (int i = 2; i < BOARD_COUNT; i++)
        course.boards[i] = board_after(&course.boards[i - 1], i, random);
    return course;
}

velo_box jump_board_at(const jump_course *course, int board, long step)
{
    const jump_board *b = &course->boards[board];
    const velo_vec3 slide =
        velo_vec3_scale(b->sway, sinf(FULL_TURN * (float)(step % SWAY_STEPS) / SWAY_STEPS));
    return (velo_box){velo_vec3_add(b->home.low, slide), velo_vec3_add(b->home.high, slide)};
}

velo_vec3 jump_top(velo_box box)
{
    return velo_v3((box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2, box.high.z);
}

velo_vec3 jump_nearest(velo_box box, velo_vec3 point, float inset)
{
    return velo_v3(clamped(point.x, box.low.x + inset, box.high.x - inset),
                   clamped(point.y, box.low.y + inset, box.high.y - inset), box.high.z);
}

bool jump_is_over(velo_box box, velo_vec3 point, float margin)
{
    return point.x >= box.low.x - margin && point.x <= box.high.x + margin &&
           point.y >= box.low.y - margin && point.y <= box.high.y + margin;
}

/* Asking whether `to` is inside the board would miss it whenever a step is longer than the board is
 * thick, and asking whether `to` is under it would miss a fast slanting fall. So find the point
 * where the way meets the top's plane, and ask about that. */
bool jump_crosses(velo_box box, velo_vec3 from, velo_vec3 to, float margin, velo_vec3 *crossing)
{
    const float top = box.high.z;
    if (from.z < top || to.z >= top)
        return false;
    *crossing = velo_vec3_mix(from, to, (from.z - top) / (from.z - to.z));
    crossing->z = top;
    return jump_is_over(box, *crossing, margin);
}

int jump_sweep(const jump_course *course, long step, velo_vec3 from, velo_vec3 *to, float margin)
{
    int first = NO_BOARD;
    for (int i = 0; i < BOARD_COUNT; i++) {
        velo_vec3 crossing;
        /* Each hit shortens the way, so only a board that comes sooner can be hit after it. */
        if (jump_crosses(jump_board_at(course, i, step), from, *to, margin, &crossing)) {
            *to = crossing;
            first = i;
        }
    }
    return first;
}
