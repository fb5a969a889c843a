/* Words over a game's picture. Sizes are written for 1280x720, and scale with the window. */
#ifndef GAMES_HUD_H
#define GAMES_HUD_H

#include <velo/velo.h>

/* All that a game draws with. */
typedef struct {
    velo_renderer *renderer;
    velo_pixels pixels;
    float scale; /* 1 at 1280x720 */
    velo_font *small, *text, *large;
} game_screen;

/* The list of controls takes this much of the bottom of the picture. */
enum { HUD_CONTROLS_HEIGHT = 34 };

typedef struct {
    const char *key, *action;
} game_control;

/* Takes new pixels, and makes fonts of the right size for them. */
bool hud_fit(game_screen *screen, velo_pixels pixels, velo_error *error);
void hud_free(game_screen *screen);

/* Text on a dark panel. `place` runs from (0, 0), in the top left corner, to (1, 1), in the bottom
 * right; (0.5, 0.5) is the middle. Returns the panel. */
velo_rect hud_panel(const game_screen *screen, velo_vec2 place, velo_font *font, const char *text);

/* Text with a shadow, centred on a pixel. */
void hud_label(const game_screen *screen, velo_vec2 pixel, velo_font *font, const char *text,
               velo_color color);

void hud_controls(const game_screen *screen, const game_control *controls);

#endif
