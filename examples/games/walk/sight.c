#include "walk/sight.h"

#define STRIDE 0.2f

/* Marks the tiles along a ray, up to the first wall, and that too. Returns where it stopped. */
static velo_vec3 follow_ray(sight *self, const maze *plan, velo_vec3 point, velo_vec3 direction)
{
    for (;;) {
        const tile place = tile_at(point);
        self->seen[place.row][place.column] = true;
        if (!maze_is_open(plan, place))
            return point;
        point = velo_vec3_add(point, velo_vec3_scale(direction, STRIDE));
    }
}

void sight_look(sight *self, const maze *plan, const walker *player, float angle)
{
    velo_heading ray = velo_heading_from_direction(player->heading);
    ray.phi -= angle / 2;
    for (int i = 0; i < SIGHT_RAYS; i++) {
        self->ends[i] = follow_ray(self, plan, player->eye, velo_heading_to_direction(ray));
        ray.phi += angle / (SIGHT_RAYS - 1);
    }
}
