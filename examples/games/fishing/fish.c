#include "fishing/fish.h"

/* clang-format off */
const kind_facts fish_kinds[KIND_COUNT] = {
    [MINNOW] = {"minnow", .size = 1, .speed = 1.9f, .stroke = 0.4f, .best_draw = 50, .pay = 2,
                .point_count = 1, .points = {{0, 0, false}}},
    [CARP] = {"carp", .size = 2.2f, .speed = 1.4f, .stroke = 0.9f, .best_draw = 36, .pay = 6,
              .point_count = 3, .points = {{0.8f, 0, false}, {0, 0, false}, {-0.8f, 0, false}}},
    [CUTTLEFISH] = {"cuttlefish", .size = 2.6f, .speed = 1, .stroke = 1.2f, .best_draw = 26,
                    .pay = 12, .point_count = 4,
                    .points = {{1, 0, false}, {-0.2f, 0.4f, false}, {-0.2f, -0.4f, false},
                               {-1, 0, false}}},
    [RAY] = {"ray", .size = 3.6f, .speed = 1.1f, .stroke = 2.4f, .best_draw = 20, .pay = 30,
             .point_count = 5,
             .points = {{1.1f, 0, false}, {0.2f, 0, false}, {-0.9f, 0, false},
                        {0.2f, 1.4f, true}, {0.2f, -1.4f, true}}},
    [TURTLE] = {"turtle", .size = 3.8f, .speed = 0.7f, .stroke = 2, .best_draw = 10, .pay = 50,
                .point_count = 6,
                .points = {{1.5f, 0, false}, {0, 0, false}, {0.4f, 1.3f, false},
                           {0.4f, -1.3f, false}, {-1.1f, 0.7f, false}, {-1.1f, -0.7f, false}}},
};
/* clang-format on */

/* In degrees. The wings count as spread for the lower half of their swing. */
static const float middle_lift = 25, wing_swing = 40;

float fish_wing_lift(float phase)
{
    return velo_radians(middle_lift - wing_swing * cosf(2 * (float)VELO_PI * phase));
}

velo_vec2 fish_offset(const fish *f, float ahead, float left)
{
    const float c = cosf(f->heading), s = sinf(f->heading);
    return velo_v2(f->at.x + c * ahead - s * left, f->at.y + s * ahead + c * left);
}

bool fish_point(const fish *f, int point, velo_vec2 *place)
{
    if (f->caught || point >= fish_kinds[f->kind].point_count)
        return false;
    const feature_point p = fish_kinds[f->kind].points[point];
    const float lift = p.on_wing ? fish_wing_lift(f->phase) : 0;
    *place = fish_offset(f, p.ahead, p.left * cosf(lift));
    return lift <= velo_radians(middle_lift);
}
