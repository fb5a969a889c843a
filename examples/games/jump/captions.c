/* The count of boards, the clock, the camera's name, and messages. */
#include "common/step.h"
#include "jump/view.h"

#include <stdio.h>

static const char *const camera_names[CAMERA_COUNT] = {
    "1  First person", "2  Fixed behind", "3  Trailing", "4  Orbiting", "5  Fixed per area"};

/* The picture fades into the mist as a fall ends, and out of it at the restart. */
static void draw_mist(const game_screen *screen, const jump_play *play)
{
    const float depth = play->course.boards[play->last_board].home.high.z - play->body.position.z;
    velo_color mist = velo_color_hex(0xf4f0ff);
    mist.a =
        fmaxf(2 * depth / FALL_DEPTH - 1, 1 - 2.5f * jump_seconds_since(play, play->restarted));
    if (mist.a > 0)
        velo_overlay_box(screen->pixels,
                         (velo_rect){0, 0, screen->pixels.width, screen->pixels.height}, 0, mist);
}

/* A dot for each board, in its area's colour once it has been stood on. */
static void draw_progress(const game_screen *screen, const jump_play *play, velo_rect under)
{
    const float pitch = (float)(under.right - under.left) / BOARD_COUNT;
    const float y = (float)under.bottom + 9 * screen->scale;
    for (int i = 0; i < BOARD_COUNT; i++) {
        const float x = (float)under.left + pitch * ((float)i + 0.5f);
        const velo_color color = play->reached[i] == NEVER ? (velo_color){0, 0, 0.02f, 0.4f}
                                                           : jump_area_color(i / AREA_BOARDS);
        velo_overlay_line(screen->pixels, velo_v2(x, y), velo_v2(x, y + 6 * screen->scale),
                          0.7f * pitch, color);
    }
}

static const char *message_of(const jump_play *play)
{
    const int flag = play->highest_board / AREA_BOARDS * AREA_BOARDS;
    if (jump_seconds_since(play, play->restarted) < 2)
        return "You fell. Back to the last flag";
    if (play->count == 1)
        return "Jump up through the board ahead, and follow the gems";
    if (flag > 0 && jump_seconds_since(play, play->reached[flag]) < 1.5f)
        return "A flag! A fall now restarts here";
    return NULL;
}

void jump_draw_captions(const game_screen *screen, const jump_play *play)
{
    const bool finished = play->finished != NEVER;
    const long seconds = (finished ? play->finished : play->step) / STEPS_PER_SECOND;
    char text[128];
    draw_mist(screen, play);
    snprintf(text, sizeof text, "Boards %d / %d", play->count, BOARD_COUNT);
    draw_progress(screen, play, hud_panel(screen, velo_v2(0, 0), screen->large, text));
    snprintf(text, sizeof text, "%ld:%02ld    Falls %d", seconds / 60, seconds % 60, play->falls);
    hud_panel(screen, velo_v2(1, 0), screen->text, text);
    hud_panel(screen, velo_v2(1, 1), screen->text, camera_names[play->camera.kind]);

    if (finished) {
        snprintf(text, sizeof text, "The top, in %ld:%02ld! Press N for a new course", seconds / 60,
                 seconds % 60);
        hud_panel(screen, velo_v2(0.5f, 0.16f), screen->large, text);
    } else if (message_of(play)) {
        hud_panel(screen, velo_v2(0.5f, 1), screen->text, message_of(play));
    }
}
