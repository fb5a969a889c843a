#include "common/hud.h"

static const velo_color white = {1, 1, 1, 1}, gold = {1, 0.64f, 0.13f, 1},
                        shade = {0.004f, 0.005f, 0.01f, 0.72f};

void hud_free(game_screen *screen)
{
    velo_font_free(screen->small);
    velo_font_free(screen->text);
    velo_font_free(screen->large);
}

bool hud_fit(game_screen *screen, velo_pixels pixels, velo_error *error)
{
    const float scale = fmaxf(fminf((float)pixels.width / 1280, (float)pixels.height / 720), 0.25f);
    screen->pixels = pixels;
    if (scale != screen->scale) {
        hud_free(screen);
        screen->scale = scale;
        screen->small = velo_font_create(VELO_FONT_REGULAR, floorf(20 * scale), error);
        screen->text = velo_font_create(VELO_FONT_REGULAR, floorf(26 * scale), error);
        screen->large = velo_font_create(VELO_FONT_BOLD, floorf(42 * scale), error);
    }
    return screen->small && screen->text && screen->large;
}

velo_rect hud_panel(const game_screen *screen, velo_vec2 place, velo_font *font, const char *text)
{
    const float margin = 12 * screen->scale, padding = 10 * screen->scale;
    const velo_vec2 words = velo_font_measure(font, text),
                    size = {words.x + 3 * padding, words.y + 2 * padding};
    const float room = (float)screen->pixels.height - HUD_CONTROLS_HEIGHT * screen->scale;
    const float left = margin + place.x * ((float)screen->pixels.width - size.x - 2 * margin);
    const float top = margin + place.y * (room - size.y - 2 * margin);
    const velo_rect panel = {(int)left, (int)top, (int)(left + size.x), (int)(top + size.y)};
    velo_overlay_box(screen->pixels, panel, padding, shade);
    velo_overlay_text(screen->pixels, font, velo_v2(left + 1.5f * padding, top + padding), text,
                      white);
    return panel;
}

void hud_label(const game_screen *screen, velo_vec2 pixel, velo_font *font, const char *text,
               velo_color color)
{
    const velo_vec2 size = velo_font_measure(font, text),
                    at = {pixel.x - size.x / 2, pixel.y - size.y / 2};
    const float offset = ceilf(screen->scale);
    velo_overlay_text(screen->pixels, font, velo_v2(at.x + offset, at.y + offset), text,
                      (velo_color){0, 0, 0, color.a});
    velo_overlay_text(screen->pixels, font, at, text, color);
}

/* Writes at *pen, and moves it on. */
static void write_on(const game_screen *screen, velo_vec2 *pen, const char *text, velo_color color,
                     float gap)
{
    velo_overlay_text(screen->pixels, screen->small, *pen, text, color);
    pen->x += velo_font_measure(screen->small, text).x + gap * screen->scale;
}

void hud_controls(const game_screen *screen, const game_control *controls)
{
    const velo_pixels pixels = screen->pixels;
    const int top = pixels.height - (int)(HUD_CONTROLS_HEIGHT * screen->scale);
    velo_overlay_box(pixels, (velo_rect){0, top, pixels.width, pixels.height}, 0, shade);
    velo_vec2 pen = {14 * screen->scale, (float)top + 7 * screen->scale};
    for (; controls->key; controls++) {
        write_on(screen, &pen, controls->key, gold, 6);
        write_on(screen, &pen, controls->action, white, 20);
    }
    write_on(screen, &pen, "Esc", gold, 6);
    write_on(screen, &pen, "quit", white, 0);
}
