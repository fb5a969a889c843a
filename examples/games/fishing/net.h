/* A net: the cells that it covers, and what becomes of the fish in them. */
#ifndef FISHING_NET_H
#define FISHING_NET_H

#include "fishing/pond.h"
#include "fishing/score.h"

enum { TOP_LEVEL = 5 };

typedef struct {
    cell_block block;
    bool special;
    float time_played;
} fishing_net;

typedef struct {
    int examined, caught, pay;
} net_haul;

/* A gun's level runs from 1 to TOP_LEVEL. */
int net_cost(int level);
cell_block net_block(int level, velo_vec2 aim);

velo_vec2 net_middle(cell_block block);

/* Scores one fish, which is then caught or flees. */
void net_examine(fishpond *pond, const fishing_net *net, const score_weights *weights, int who);

/* Examines the fish that have a point in the net's cells, and looks at no others. */
net_haul net_close(fishpond *pond, const fishing_net *net, const score_weights *weights);

#endif
