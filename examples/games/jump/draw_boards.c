/* The boards, and what stands on them: flags, the gem over the next one, and the goal. */
#include "jump/level.h"
#include "jump/view.h"

enum { CONFETTI_COUNT = 160 };

#define DECK 0.04f /* the thickness of a board's chequered top */

/* From 0, before a board has been stood on, to 1 half a second after. */
static float awakened(const jump_play *play, int board)
{
    const long step = play->reached[board];
    return step == NEVER ? 0 : fminf(2 * jump_seconds_since(play, step), 1);
}

static void add_board(const jump_stage *stage, const jump_play *play, int board, velo_box box)
{
    const bool is_goal = board == BOARD_COUNT - 1;
    const velo_color own = is_goal ? jump_gold() : jump_area_color(board / AREA_BOARDS);
    const float tint = is_goal ? 1 : 0.2f + awakened(play, board);
    const velo_vec3 size = velo_vec3_sub(box.high, box.low), top = jump_top(box);

    velo_material deck = jump_paint(jump_mix(velo_color_hex(0xfff8ec), own, tint));
    velo_material base = jump_paint(jump_mix(own, velo_color_hex(0x30285a), 0.45f));
    deck.texture = stage->props->checks;
    deck.uv_scale = velo_v2(roundf(size.x) / 2, roundf(size.y) / 2);
    deck.opacity = 1 - 0.7f * play->veils[board];
    base.opacity = 1 - 0.85f * play->veils[board];
    jump_put(stage, stage->props->cube, &deck, velo_v3(size.x, size.y, DECK), 0,
             raised(top, -DECK / 2));
    jump_put(stage, stage->props->cube, &base, velo_v3(size.x, size.y, size.z - DECK), 0,
             raised(top, -(size.z + DECK) / 2));
}

/* Marks where a fall restarts. It is hoisted when its board is reached. */
static void add_flag(const jump_stage *stage, const jump_play *play, int board, velo_box box)
{
    const velo_vec3 foot = {box.low.x + 0.4f, box.high.y - 0.4f, box.high.z};
    const float hoisted = awakened(play, board);
    const float wind = -1.2f + 0.25f * sinf(4 * jump_seconds_since(play, 0));
    const velo_material pole = jump_paint(velo_color_hex(0xffffff)),
                        cloth =
                            jump_glow(jump_mix(velo_color_hex(0xb8b4c8), jump_gold(), hoisted), 1);
    jump_put(stage, stage->props->cube, &pole, velo_v3(0.1f, 0.1f, 3), 0, raised(foot, 1.5f));
    jump_put(stage, stage->props->cube, &cloth, velo_v3(1.1f, 0.03f, 0.7f), wind,
             velo_vec3_add(raised(foot, 0.7f + 1.9f * hoisted), level_along(wind, 0.6f)));
}

static void add_gem(const jump_stage *stage, velo_vec3 over, float size, float seconds)
{
    velo_material gold = jump_paint(jump_gold());
    gold.emission = velo_color_hex(0x9a6410);
    const velo_vec3 at = raised(over, 2.5f * size + 0.2f * sinf(3 * seconds) + 0.4f);
    jump_put(stage, stage->props->tetrahedron, &gold, velo_v3(size, size, 1.2f * size), 2 * seconds,
             at);
    jump_put(stage, stage->props->tetrahedron, &gold, velo_v3(size, size, -1.2f * size),
             2 * seconds, at);
}

/* A fountain. Each scrap's place is a formula in the time, so nothing has to be remembered. */
static void add_confetti(const jump_stage *stage, velo_vec3 from, float seconds)
{
    random_source random = {1};
    for (int i = 0; i < CONFETTI_COUNT; i++) {
        const float age = fmodf(seconds - random_between(&random, 0, 2.4f), 2.4f);
        const float outward = random_between(&random, 1, 4),
                    upward = random_between(&random, 6, 10);
        if (age < 0)
            continue;
        const velo_material paper =
            jump_glow(i % 3 ? jump_area_color(i % AREA_COUNT) : jump_gold(), 1);
        const velo_vec3 at =
            velo_vec3_add(from, level_along(GOLDEN_ANGLE * (float)i, outward * age));
        jump_put(stage, stage->props->cube, &paper, velo_v3(0.24f, 0.03f, 0.16f),
                 7 * age + (float)i, raised(at, upward * age - 4 * age * age));
    }
}

void jump_add_boards(const jump_stage *stage, const jump_play *play)
{
    const float seconds = jump_seconds_since(play, 0);
    for (int i = 0; i < BOARD_COUNT; i++) {
        const velo_box box = jump_board_at(&play->course, i, play->step);
        add_board(stage, play, i, box);
        if (i % AREA_BOARDS == 0)
            add_flag(stage, play, i, box);
        if (i == BOARD_COUNT - 1 && play->finished != NEVER)
            add_confetti(stage, jump_top(box), jump_seconds_since(play, play->finished));
        else if (i == BOARD_COUNT - 1)
            add_gem(stage, jump_top(box), 1.3f, seconds);
        else if (i == play->last_board + 1)
            add_gem(stage, jump_top(box), 0.35f, seconds);
    }
}
