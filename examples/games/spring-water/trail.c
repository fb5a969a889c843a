#include "spring-water/trail.h"

void trail_lay(trail *path, velo_vec3 position, bool joined)
{
    if (path->end - path->first == TRAIL_ROOM)
        path->first++;
    path->ring[path->end++ % TRAIL_ROOM] = (trail_node){.position = position, .joined = joined};
}

void trail_age(trail *path)
{
    for (long number = path->first; number < path->end; number++)
        if (++path->ring[number % TRAIL_ROOM].age >= NODE_LIFETIME)
            path->first = number + 1;
}

const trail_node *trail_find(const trail *path, long number)
{
    return number >= path->first && number < path->end ? &path->ring[number % TRAIL_ROOM] : NULL;
}

/* Nodes are laid at a steady rate, so they lie far apart where the visitor hurried. */
int trail_steps(float distance)
{
    return (int)fmaxf(8 - roundf(distance / 10), 1);
}

static void head_for_next_node(const trail *path, particle *p)
{
    const trail_node *next = trail_find(path, p->target + 1);
    p->following = next && next->joined && p->nodes_left > 0;
    if (!p->following)
        return;
    const velo_vec3 way = velo_vec3_sub(velo_vec3_add(next->position, p->offset), p->position);
    p->target++;
    p->nodes_left--;
    p->steps_left = trail_steps(velo_vec3_length(way));
    p->velocity = velo_vec3_scale(way, 1.0f / p->steps_left);
}

void trail_join(const trail *path, particle *p, long number, int nodes)
{
    p->position = velo_vec3_add(trail_find(path, number)->position, p->offset);
    p->target = number;
    p->nodes_left = nodes;
    head_for_next_node(path, p);
}

void trail_follow(const trail *path, particle *p)
{
    p->position = velo_vec3_add(p->position, p->velocity);
    if (--p->steps_left == 0)
        head_for_next_node(path, p);
}
