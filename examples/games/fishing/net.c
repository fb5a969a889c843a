#include "fishing/net.h"

#include "fishing/swim.h"

int net_cost(int level)
{
    static const int costs[TOP_LEVEL] = {2, 4, 7, 11, 16};
    return costs[level - 1];
}

/* Of all the blocks of its size, the one whose middle is nearest to the aim. */
cell_block net_block(int level, velo_vec2 aim)
{
    const int side = level + 1;
    return (cell_block){(int)floorf(aim.x - side / 2.0f + 0.5f),
                        (int)floorf(aim.y - side / 2.0f + 0.5f), side};
}

velo_vec2 net_middle(cell_block block)
{
    return velo_v2(block.column + block.side / 2.0f, block.row + block.side / 2.0f);
}

void net_examine(fishpond *pond, const fishing_net *net, const score_weights *weights, int who)
{
    fish *f = &pond->fish[who];
    const score_factors factors = {
        .points_inside = fish_grid_count_within(&pond->grid, who, net->block),
        .draw = random_between(&pond->random, 0, fish_kinds[f->kind].best_draw),
        .time_played = net->time_played,
        .special = net->special,
    };
    f->score = score_fish(weights, f, factors);
    f->examined = true;
    f->since_net = 0;
    f->caught = score_catches(f->score);
    if (f->caught) {
        fish_grid_update(&pond->grid, who, f);
    } else {
        const velo_vec2 middle = net_middle(net->block);
        f->escapes++;
        f->fright = FRIGHT_SECONDS;
        f->way_out = atan2f(f->at.y - middle.y, f->at.x - middle.x);
    }
}

net_haul net_close(fishpond *pond, const fishing_net *net, const score_weights *weights)
{
    net_haul haul = {.examined = fish_grid_find(&pond->grid, net->block, pond->found)};
    for (int i = 0; i < haul.examined; i++) {
        net_examine(pond, net, weights, pond->found[i]);
        const fish *f = &pond->fish[pond->found[i]];
        haul.caught += f->caught;
        haul.pay += f->caught ? fish_kinds[f->kind].pay : 0;
    }
    return haul;
}
