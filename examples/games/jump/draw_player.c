/* The tetrahedron, and the puff of dust where it lands. */
#include "jump/level.h"
#include "jump/view.h"

#define BODY_RADIUS 0.95f
#define DUST_SECONDS 0.35f

enum { DUST_COUNT = 9 };

/* It stretches as it flies and squashes as it lands. */
static float stretch_of(const jump_play *play)
{
    if (play->body.board == NO_BOARD)
        return 1 + 0.25f * fminf(fabsf(play->body.velocity.z) / JUMP_SPEED, 1);
    const float seconds = jump_seconds_since(play, play->landed);
    return 1 - 0.4f * expf(-9 * seconds) * cosf(20 * seconds) + 0.02f * sinf(3 * seconds);
}

/* In the tetrahedron's own space, where its front face slopes from x = 0.5 up to x = 0. */
static void add_eyes(const jump_stage *body)
{
    const velo_material white = jump_glow(velo_color_hex(0xffffff), 1),
                        black = jump_glow(velo_color_hex(0x201830), 1);
    for (int side = -1; side <= 1; side += 2) {
        jump_put(body, body->props->ball, &white, velo_v3(0.15f, 0.17f, 0.125f), 0,
                 velo_v3(0.27f, 0.21f * (float)side, 0.52f));
        jump_put(body, body->props->ball, &black, velo_v3(0.07f, 0.08f, 0.06f), 0,
                 velo_v3(0.38f, 0.2f * (float)side, 0.53f));
    }
}

static void add_dust(const jump_stage *stage, const jump_play *play)
{
    const float age = jump_seconds_since(play, play->landed) / DUST_SECONDS;
    if (age >= 1)
        return;
    const velo_material dust = jump_glow(velo_color_hex(0xffffff), 1);
    const float size = 0.2f * (1 - age);
    for (int i = 0; i < DUST_COUNT; i++) {
        const velo_vec3 outward = level_along(FULL_TURN * (float)i / DUST_COUNT, 0.7f + sqrtf(age));
        jump_put(stage, stage->props->ball, &dust, velo_v3(size, size, size), 0,
                 raised(velo_vec3_add(play->landing, outward), 0.1f + 0.3f * age));
    }
}

void jump_add_player(const jump_stage *stage, const jump_play *play)
{
    if (play->camera.kind == CAMERA_FIRST_PERSON)
        return;
    velo_material skin = jump_paint(velo_color_hex(0xff6438));
    skin.emission = velo_color_hex(0x70200c);
    skin.outline = 2;
    skin.outline_color = velo_color_hex(0x5a1820);

    const float stretch = stretch_of(play), radius = BODY_RADIUS / sqrtf(stretch); /* same volume */
    jump_stage body = *stage;
    body.parent =
        jump_put(stage, stage->props->tetrahedron, &skin,
                 velo_v3(radius, radius, BODY_HEIGHT * stretch), play->facing, play->body.position);
    add_eyes(&body);
    add_dust(stage, play);
}
