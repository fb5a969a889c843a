#include "walk/walker.h"

#include "common/step.h"

/* The share of the way to the wanted speed that one step goes. So a turn starts and ends gently,
 * and the eye can follow a crossing as it swings round. */
#define EASING 0.16f

/* Adds a little of the perpendicular, and normalises. Both new coordinates come from the old ones:
 * changing x in place, and then using it for y, would turn unevenly. */
velo_vec3 turn_heading(velo_vec3 heading, float angle)
{
    const velo_vec3 left = {-heading.y, heading.x, 0};
    return velo_vec3_unit(velo_vec3_add(heading, velo_vec3_scale(left, angle)));
}

float bearing_of(velo_vec3 heading, velo_vec3 direction)
{
    return atan2f(velo_vec3_cross(heading, direction).z, velo_vec3_dot(heading, direction));
}

/* Pushing straight out of a wall undoes only the part of a move that went into it. What is left is
 * the slide. In a corner there are two walls to leave. */
static velo_vec3 leave_walls(const maze *plan, velo_vec3 point)
{
    for (int wall = 0; wall < 2; wall++) {
        const velo_vec3 away = maze_from_wall(plan, point, WALKER_RADIUS);
        const float overlap = WALKER_RADIUS - velo_vec3_length(away);
        point = velo_vec3_add(point, velo_vec3_scale(velo_vec3_unit(away), overlap));
    }
    return point;
}

/* Each piece is shorter than the radius, so the circle's centre never gets into a wall, and it is
 * always pushed back to the side that it came from. */
velo_vec3 slide(const maze *plan, velo_vec3 from, velo_vec3 move)
{
    const int pieces = 1 + (int)(velo_vec3_length(move) / (WALKER_RADIUS / 2));
    for (int i = 0; i < pieces; i++)
        from = leave_walls(plan, velo_vec3_add(from, velo_vec3_scale(move, 1.0f / pieces)));
    return from;
}

void walker_step(walker *self, const maze *plan, steering wish)
{
    self->turn_speed += EASING * (wish.left * WALKER_TURN_SPEED - self->turn_speed);
    self->speed += EASING * (wish.forward * WALKER_SPEED - self->speed);
    self->heading = turn_heading(self->heading, self->turn_speed * STEP_SECONDS);
    self->eye = slide(plan, self->eye, velo_vec3_scale(self->heading, self->speed * STEP_SECONDS));
}
