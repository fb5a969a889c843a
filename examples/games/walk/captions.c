#include "walk/captions.h"

#include "common/step.h"
#include "walk/lens.h"
#include "walk/palette.h"

#include <stdio.h>

static const velo_color white = {1, 1, 1, 1};

/* A mark for every 15 degrees of bearing. On the plane they spread out toward the sides, and never
 * get to 90. On the cylinder they are even, which is why a turn only slides the picture. */
static void draw_bearings(const game_screen *screen, const velo_lens *lens, float angle)
{
    const float s = screen->scale, y = screen->pixels.height - HUD_CONTROLS_HEIGHT * s;
    for (int degrees = -180; degrees <= 180; degrees += 15) {
        const float bearing = velo_radians(degrees);
        if (fabsf(bearing) > angle / 2)
            continue;
        const float x = velo_lens_project(lens, velo_v3(sinf(bearing), 0, -cosf(bearing))).x;
        const velo_color color = degrees % 90 ? white : velo_color_hex(GOLD);
        velo_overlay_line(screen->pixels, velo_v2(x, y - 8 * s), velo_v2(x, y), 2 * s, color);
        char text[16];
        snprintf(text, sizeof text, "%d°", degrees < 0 ? -degrees : degrees);
        if (degrees % 30 == 0)
            hud_label(screen, velo_v2(x, y - 20 * s), screen->small, text, color);
    }
}

/* Small words on a dark tag, which hangs from a pixel. */
static void draw_tag(const game_screen *screen, velo_vec2 pixel, const char *text)
{
    const float gap = 5 * screen->scale;
    const velo_vec2 size = velo_font_measure(screen->small, text);
    const velo_vec2 at = {pixel.x - size.x / 2, pixel.y + gap};
    const velo_rect tag = {at.x - gap, at.y, at.x + size.x + gap, at.y + size.y};
    velo_overlay_box(screen->pixels, tag, gap, (velo_color){0, 0, 0, 0.6f});
    velo_overlay_text(screen->pixels, screen->small, at, text, white);
}

/* A tag finds its pixel by the same stages as the tetrahedron's own corner. Far ones would crowd
 * together, so they go without. */
static void tag_tetrahedra(const game_screen *screen, const velo_lens *lens,
                           const velo_camera *camera)
{
    const velo_mat4 view = velo_mat4_look_at(camera->eye, camera->target, camera->up);
    for (int i = 0; i < TETRAHEDRA; i++) {
        const velo_vec3 place = tetrahedron_places[i], corner = velo_mat4_point(view, place);
        if (!velo_within_view(lens, corner) || velo_vec3_length(corner) > 8.5f)
            continue;
        char text[64];
        snprintf(text, sizeof text, "%g, %g, %g", place.x, place.y, place.z);
        draw_tag(screen, velo_lens_project(lens, corner), text);
    }
}

typedef struct {
    char text[24];
} clock_text;

static clock_text format_time(int steps)
{
    clock_text time;
    const int seconds = steps / STEPS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%d:%02d", seconds / 60, seconds % 60);
    return time;
}

/* Each gem has a socket below the panel. It swells for a moment as it is filled. */
static void draw_status(const game_screen *screen, const walk_game *game, float angle)
{
    const walk_round *round = &game->round;
    char text[128];
    snprintf(text, sizeof text, "Maze %d    %s\n%s, %.0f°", game->number,
             format_time(round->won_at ? round->won_at : round->steps).text,
             game->cylinder ? "Cylinder" : "Plane", velo_degrees(angle));
    const velo_rect panel = hud_panel(screen, velo_v2(0, 0), screen->text, text);
    const float s = screen->scale;
    for (int i = 0; i < GEMS; i++) {
        const velo_vec2 at = {panel.left + (18 + 36 * i) * s, panel.bottom + 24 * s};
        const int taken_at = round->taken_at[i];
        const float swell = fmaxf(0, 30 - (round->steps - taken_at));
        velo_overlay_line(screen->pixels, at, at, 30 * s, (velo_color){0, 0, 0, 0.6f});
        velo_overlay_line(screen->pixels, at, at, (taken_at ? 24 + swell : 6) * s, gem_color(i));
    }
}

static const char *advice(const walk_game *game)
{
    const walk_round *round = &game->round;
    const tile here = tile_at(round->player.eye);
    if (count_taken(round) == GEMS)
        return "You have all four. Follow the red carpet to the mirror.";
    if (is_in_court(round))
        return "Four more tetrahedra are hidden in the maze. Bring them to the mirror.";
    if (round->plan.kinds[here.row][here.column] == TILE_GALLERY)
        return "Come back to the mirror when you have all four.";
    if (game->cylinder)
        return "Both side corridors show as you pass, at 90°. Turning only slides the picture.";
    if (maze_count_exits(&round->plan, here) > 2)
        return "No flat screen reaches 90°. Press C to see down the side corridors.";
    return NULL;
}

static void draw_message(const game_screen *screen, const walk_game *game)
{
    if (game->round.won_at) {
        char text[128];
        snprintf(text, sizeof text, "Through in %s. Best %s. Press N for a new maze.",
                 format_time(game->round.won_at).text, format_time(game->best).text);
        hud_panel(screen, velo_v2(0.5f, 0), screen->text, text);
    } else if (advice(game)) {
        hud_panel(screen, velo_v2(0.5f, 0), screen->small, advice(game));
    }
}

void draw_captions(const game_screen *screen, const walk_game *game, const velo_camera *camera,
                   velo_error *error)
{
    const velo_pixels pixels = screen->pixels;
    velo_lens lens;
    if (!velo_lens_from_camera(camera, pixels.width, pixels.height, &lens, error))
        return;
    const float angle = lens_angle(game->cylinder, (float)pixels.width / pixels.height);
    if (is_in_court(&game->round))
        tag_tetrahedra(screen, &lens, camera);
    draw_bearings(screen, &lens, angle);
    draw_status(screen, game, angle);
    draw_message(screen, game);
}
