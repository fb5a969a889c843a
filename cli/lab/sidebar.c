/* The column beside the picture: how to begin, a pixel's history, or the list of passes. */
#include "explain/explain.h"
#include "lab/lab.h"
#include "lab/theme.h"

#include <stdio.h>

enum { MARGIN = 14, LINE = 22, INDENT = 14, MAGNIFIER = 117, MAGNIFIED_PIXELS = 13 };

/* Lines of text, of which those before `first` have been scrolled away. */
typedef struct {
    const window_layout *layout;
    velo_pixels pixels;
    int first, count;
} page;

static int rows_of(const page *p)
{
    return p->pixels.height / scaled(p->layout, LINE);
}

static void add_line(line_style style, int indent, const char *text, void *context)
{
    static const uint32_t colors[] = {[LINE_HEADING] = COLOR_KEY,
                                      [LINE_PLAIN] = COLOR_TEXT,
                                      [LINE_QUIET] = COLOR_QUIET,
                                      [LINE_WON] = COLOR_WON,
                                      [LINE_LOST] = COLOR_LOST};
    page *p = context;
    velo_font *font = style == LINE_HEADING ? p->layout->bold : p->layout->small;
    const int height = scaled(p->layout, LINE), right = p->pixels.width - scaled(p->layout, MARGIN);
    const int left = scaled(p->layout, MARGIN + INDENT * fminf((float)indent, 10));
    char line[LINE_BYTES];
    p->count += !*text;
    for (int hanging = 0; take_line(&text, font, right - left - hanging, line); p->count++) {
        const int row = p->count - p->first;
        if (row >= 0 && row < rows_of(p))
            write_in(p->pixels,
                     (velo_rect){left + hanging, row * height, right, (row + 1) * height}, font,
                     line, ALIGN_LEFT, colors[style]);
        hanging = indent > 0 ? scaled(p->layout, INDENT) : 0;
    }
}

static void paint_scroll_bar(const page *p)
{
    if (p->count <= rows_of(p))
        return;
    const int right = p->pixels.width - scaled(p->layout, 3), height = p->pixels.height;
    fill(p->pixels,
         (velo_rect){right - scaled(p->layout, 6), height * p->first / p->count, right,
                     height * (p->first + rows_of(p)) / p->count},
         3 * p->layout->scale, COLOR_IDLE);
}

static void add_welcome(const lab_state *lab, page *p)
{
    static const struct {
        line_style style;
        const char *text;
    } lines[] = {
        {LINE_HEADING, "Why is a pixel that colour?"},
        {LINE_PLAIN, "Click it, and its history appears here."},
        {LINE_PLAIN, ""},
        {LINE_HEADING, "Move"},
        {LINE_PLAIN, "Drag to orbit. Right-drag or Shift-drag to pan."},
        {LINE_PLAIN, "Turn the wheel to zoom."},
        {LINE_PLAIN, "W A S D walk, the arrows turn, Q and E sink and rise."},
        {LINE_PLAIN, ""},
        {LINE_HEADING, "Try this"},
        {LINE_PLAIN, "Drag Field of view up to 150°, and see the sides stretch. Press P twice for "
                     "a cylinder, and drag on to 360°. Then press 2 to see it from outside."},
        {LINE_PLAIN, ""},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        add_line(lines[i].style, 0, lines[i].text, p);
    add_line(LINE_QUIET, 0,
             lab->source.path ? "Save the file, and it loads again. Esc quits."
                              : "Open your own with: velo view FILE. Esc quits.",
             p);
}

static void add_passes(const lab_state *lab, page *p)
{
    char text[LINE_BYTES];
    if (!lab->recording) {
        add_line(LINE_QUIET, 0,
                 lab->slow_stale ? "Recording the reference engine…" : "There is no recording.", p);
        return;
    }
    const velo_step *step = &lab->step;
    snprintf(text, sizeof text, "%.60s, triangle %zu",
             *velo_node_name(step->shape) ? velo_node_name(step->shape) : "A shape",
             step->triangle);
    add_line(LINE_HEADING, 0, step->shape ? text : "Nothing is drawn yet", p);
    snprintf(text, sizeof text, "Pixels: %zu covered, %zu kept", step->covered, step->kept);
    add_line(LINE_PLAIN, 0, step->shape ? text : "Press . to step, or Space to play.", p);
    add_line(LINE_QUIET, 0, "Green is kept, and hatched red is not.", p);
    add_line(LINE_PLAIN, 0, "", p);
    add_line(LINE_HEADING, 0, "Passes", p);

    const size_t current = (size_t)lab->values[CONTROL_PASS], shown_before = 6;
    for (size_t i = current > shown_before ? current - shown_before : 0;
         i < velo_recording_pass_count(lab->recording) && p->count < rows_of(p); i++) {
        const velo_recorded_pass pass = velo_recording_pass(lab->recording, i);
        snprintf(text, sizeof text, "%zu. %s", i + 1, pass.title);
        add_line(i == current  ? LINE_WON
                 : i < current ? LINE_PLAIN
                               : LINE_QUIET,
                 pass.bounce, text, p);
    }
}

static void paint_magnifier(const lab_state *lab, velo_pixels glass)
{
    const int cell = glass.width / MAGNIFIED_PIXELS, reach = MAGNIFIED_PIXELS / 2;
    const velo_rect pixel = picked_pixel(lab);
    const velo_pixels picture = velo_image_pixels(main_image(lab));
    const int left = (reach - pixel.left) * cell, top = (reach - pixel.top) * cell;
    fill(glass, (velo_rect){0, 0, glass.width, glass.height}, 0, COLOR_STAGE);
    velo_overlay_picture(
        glass, (velo_rect){left, top, left + picture.width * cell, top + picture.height * cell},
        picture);
    const velo_rect middle = {reach * cell, reach * cell, (reach + 1) * cell, (reach + 1) * cell};
    outline(glass, middle, scaled(&lab->layout, 2), 0x000000);
    outline(glass, middle, scaled(&lab->layout, 1), COLOR_TEXT);
}

/* Returns the height that it took. */
static int paint_pixel_heading(const lab_state *lab, velo_pixels pixels)
{
    const window_layout *layout = &lab->layout;
    const int margin = scaled(layout, MARGIN),
              side = scaled(layout, MAGNIFIER) / MAGNIFIED_PIXELS * MAGNIFIED_PIXELS;
    paint_magnifier(lab, velo_pixels_crop(pixels, (velo_rect){margin, 0, margin + side, side}));

    page p = {layout, velo_pixels_crop(pixels, (velo_rect){margin + side, 0, pixels.width, side}),
              0, 0};
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "Pixel %d, %d", picked_pixel(lab).left, picked_pixel(lab).top);
    add_line(LINE_HEADING, 0, text, &p);
    snprintf(text, sizeof text, "of a %d×%d picture", width_of(layout->picture),
             height_of(layout->picture));
    add_line(LINE_QUIET, 0, text, &p);
    if (lab->history) {
        const uint8_t *rgba = lab->history->rgba;
        snprintf(text, sizeof text, "#%02x%02x%02x = %d, %d, %d", rgba[0], rgba[1], rgba[2],
                 rgba[0], rgba[1], rgba[2]);
    }
    add_line(LINE_PLAIN, 0,
             lab->history   ? text
             : lab->playing ? "Pause to trace it."
                            : "Tracing…",
             &p);
    add_line(LINE_QUIET, 0, "The wheel scrolls.", &p);
    add_line(LINE_QUIET, 0, "Esc closes this.", &p);
    return side + scaled(layout, 8);
}

void paint_sidebar(lab_state *lab, velo_pixels pixels)
{
    if (!pixels.rgba)
        return;
    fill(pixels, (velo_rect){0, 0, pixels.width, pixels.height}, 0, COLOR_SIDEBAR);
    velo_rect body = {0, scaled(&lab->layout, 12), pixels.width,
                      pixels.height - scaled(&lab->layout, 4)};
    if (lab_shows_history(lab))
        body.top += paint_pixel_heading(lab, velo_pixels_crop(pixels, body));

    page p = {&lab->layout, velo_pixels_crop(pixels, body), 0, 0};
    if (lab_shows_history(lab) && lab->history) {
        /* A first run with no pixels only counts the lines, to know how far they can scroll. */
        page trial = {&lab->layout, {.width = p.pixels.width}, 0, 0};
        tell_history(lab->history, add_line, &trial);
        p.first = lab->scroll = (int)fmax(fmin(lab->scroll, trial.count - rows_of(&p)), 0);
        tell_history(lab->history, add_line, &p);
        paint_scroll_bar(&p);
    } else if (lab->mode == MODE_STEP) {
        add_passes(lab, &p);
    } else if (!lab_can_explain(lab)) {
        add_line(LINE_HEADING, 0, "The z-buffer, seen from a light", &p);
        add_line(LINE_PLAIN, 0,
                 "A point is in shadow if this map holds something nearer to the light. Click a "
                 "pixel in the picture to see that test.",
                 &p);
    } else if (!lab->picked) {
        add_welcome(lab, &p);
    }
}
