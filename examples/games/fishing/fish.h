/* One fish: its kind, its state, and the feature points that stand for its body.
 *
 * The rules see the pond from above. The unit of length is the side of a cell, which is that of the
 * smallest fish's bounding square. */
#ifndef FISHING_FISH_H
#define FISHING_FISH_H

#include <velo/vector.h>

enum { MOST_POINTS = 6 };

typedef enum { MINNOW, CARP, CUTTLEFISH, RAY, TURTLE, KIND_COUNT } fish_kind;

typedef struct {
    float ahead, left; /* of the fish's middle */
    bool on_wing;
} feature_point;

typedef struct {
    const char *name;
    float size;      /* the side of its bounding square */
    float speed;     /* in cells a second */
    float stroke;    /* seconds for one beat of its tail or wings */
    float best_draw; /* its random draw runs from 0 to this */
    int pay;
    int point_count;
    feature_point points[MOST_POINTS];
} kind_facts;

extern const kind_facts fish_kinds[KIND_COUNT];

/* The terms of a score, each with its weight already in it. */
typedef struct {
    float cover, draw, escapes, time, special;
} score_terms;

typedef struct {
    fish_kind kind;
    velo_vec2 at;
    float heading; /* counter-clockwise from +x */
    float turning; /* radians a second */
    float phase;   /* of its stroke, from 0 to 1 */
    float age;     /* in seconds, like the other times here */

    float whim, whim_left; /* how it turns when nothing is in its way, and for how much longer */
    float fright;          /* how much longer it flees */
    float way_out;         /* and on which heading */
    int escapes;

    bool examined, caught; /* whether a net has ever met it, and whether that held it */
    score_terms score;     /* in the last net that did */
    float since_net;
} fish;

/* The angle of a ray's wings above the level. The drawing bends its bones by the same one. */
float fish_wing_lift(float phase);

/* Where a feature point is now. Returns false if the fish does not offer it at the moment. */
bool fish_point(const fish *f, int point, velo_vec2 *place);

/* The place that lies so far ahead of the fish's middle, and so far to its left. */
velo_vec2 fish_offset(const fish *f, float ahead, float left);

#endif
