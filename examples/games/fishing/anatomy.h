/* What each kind looks like, and how it bends. A fish faces +x, with its left toward +y. */
#ifndef FISHING_ANATOMY_H
#define FISHING_ANATOMY_H

#include "fishing/fish.h"
#include "fishing/shapes.h"

enum { MOST_PARTS = 12 };

typedef struct {
    float level; /* the height that it swims at */

    /* The spine runs between these two x, and sways from side to side by so many radians. */
    float spine_from, spine_to, sway;

    /* A wing or a fin runs between these two y. It follows fish_wing_lift, times `flap`. */
    float wing_from, wing_to, flap;

    /* One that ends to the left is repeated on the right. One without width ends the list. */
    spindle parts[MOST_PARTS];
} anatomy;

extern const anatomy anatomies[KIND_COUNT];

/* Adds a skinned fish, whose animation takes one second for a stroke. */
velo_node *add_fish(velo_node *parent, fish_kind kind, velo_error *error);

#endif
