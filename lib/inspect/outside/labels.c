/* The labels of an outside view. Each label takes the best free place near what it names. */
#include "image/rect.h"
#include "inspect/outside/outside.h"

enum { DIRECTIONS = 8, DISTANCES = 3, MOST_BOXES = VELO_MOST_LABELS + VELO_REGION_COUNT + 1 };

typedef struct {
    const velo_outside *view;
    velo_font *font;
    int line, gap; /* the height of text, and the space around it */
    velo_rect taken[MOST_BOXES];
    int taken_count;
} layout;

static bool is_free(const layout *p, velo_rect box)
{
    const velo_pixels pixels = p->view->pixels;
    const velo_rect padded = {box.left - 2, box.top - 2, box.right + 2, box.bottom + 2};
    for (int i = 0; i < p->taken_count; i++)
        if (!velo_rect_is_empty(velo_rect_overlap(padded, p->taken[i])))
            return false;
    return box.left >= 0 && box.top >= 0 && box.right <= pixels.width &&
           box.bottom <= pixels.height;
}

/* The text is indented by so many pixels. */
static void draw_tag(layout *p, velo_rect box, int indent, const char *text, uint32_t color)
{
    velo_color paper = velo_color_hex(0x101420);
    paper.a = 0.8f;
    velo_overlay_box(p->view->pixels, box, (float)p->gap, paper);
    const int top = (box.top + box.bottom - p->line) / 2;
    velo_overlay_text(p->view->pixels, p->font, velo_v2(box.left + p->gap + indent, top), text,
                      velo_color_hex(color));
    p->taken[p->taken_count++] = box;
}

static int width_of(const layout *p, const char *text)
{
    return (int)ceilf(velo_font_measure(p->font, text).x) + 2 * p->gap;
}

/* The tints that are in the view, in rows from the bottom up. */
static void draw_legend(layout *p)
{
    static const char *const names[VELO_REGION_COUNT] = {
        [VELO_REGION_OUTSIDE] = "outside the view",
        [VELO_REGION_TOO_NEAR] = "too near",
        [VELO_REGION_TOO_FAR] = "too far",
        [VELO_REGION_DROPPED] = "dropped whole",
    };
    const velo_pixels pixels = p->view->pixels;
    bool present[VELO_REGION_COUNT] = {0};
    for (size_t i = 0; i < (size_t)pixels.width * (size_t)pixels.height; i++)
        present[p->view->regions[i]] = true;
    present[VELO_REGION_DROPPED] |= present[VELO_REGION_DROPPED_OUTSIDE];

    const int height = p->line + p->gap, swatch = p->line * 3 / 4;
    int left = p->gap, bottom = pixels.height - p->gap;
    for (int region = 0; region < VELO_REGION_COUNT; region++) {
        if (!present[region] || !names[region])
            continue;
        const int width = width_of(p, names[region]) + swatch + p->gap;
        if (left > p->gap && left + width > pixels.width) {
            left = p->gap;
            bottom -= height + p->gap;
        }
        const velo_rect box = {left, bottom - height, left + width, bottom};
        if (!is_free(p, box))
            continue;
        draw_tag(p, box, swatch + p->gap, names[region], 0xe8ecf4);
        const int x = left + p->gap, y = box.top + (height - swatch) / 2;
        velo_overlay_box(pixels, (velo_rect){x, y, x + swatch, y + swatch}, p->gap / 2.0f,
                         velo_region_color((velo_region)region));
        left += width + p->gap;
    }
}

/* The share of a box that would hide the picture on the screen. */
static float share_on_screen(const layout *p, velo_rect box)
{
    int count = 0;
    for (int i = 0; i < 9; i++) {
        const int column = i % 3, row = i / 3;
        const velo_ray ray =
            velo_outside_ray(p->view, box.left + (box.right - box.left) * column / 2.0f,
                             box.top + (box.bottom - box.top) * row / 2.0f);
        count += velo_meets_screen(p->view, &ray);
    }
    return count / 9.0f;
}

static velo_rect box_beside(velo_vec2 anchor, velo_vec2 direction, float distance, int width,
                            int height)
{
    const float step = distance / hypotf(direction.x, direction.y);
    const int left = (int)lrintf(anchor.x + direction.x * step + (direction.x - 1) * width / 2);
    const int top = (int)lrintf(anchor.y + direction.y * step + (direction.y - 1) * height / 2);
    return (velo_rect){left, top, left + width, top + height};
}

static void draw_label(layout *p, const velo_diagram_label *label)
{
    static const velo_vec2 directions[DIRECTIONS] = {{0, -1}, {0, 1},   {-1, 0}, {1, 0},
                                                     {1, -1}, {-1, -1}, {1, 1},  {-1, 1}};
    const velo_pixels pixels = p->view->pixels;
    const velo_extent inside = {0, (float)pixels.width, 0, (float)pixels.height};
    const int width = width_of(p, label->text), height = p->line + p->gap / 2;
    float least = INFINITY;
    velo_rect best = {0};
    velo_vec2 anchor = {0};
    for (int i = 0; i < label->anchor_count * DISTANCES * DIRECTIONS; i++) {
        const int direction = i % DIRECTIONS, far_off = i / DIRECTIONS % DISTANCES;
        const int choice = i / (DIRECTIONS * DISTANCES);
        if (!velo_extent_holds(inside, label->anchors[choice]))
            continue;
        const velo_rect box = box_beside(label->anchors[choice], directions[direction],
                                         (7 + 12 * far_off) * p->view->unit, width, height);
        const float cost =
            0.1f * direction + 0.3f * choice + far_off + 12 * share_on_screen(p, box);
        if (cost < least && is_free(p, box)) {
            least = cost;
            best = box;
            anchor = label->anchors[choice];
        }
    }
    if (isinf(least))
        return;
    const velo_vec2 nearest = {velo_clamp(anchor.x, best.left, best.right),
                               velo_clamp(anchor.y, best.top, best.bottom)};
    if (label->points)
        velo_overlay_line(pixels, anchor, nearest, p->view->unit, velo_color_hex(label->color));
    draw_tag(p, best, 0, label->text, label->color);
}

void velo_draw_labels(const velo_outside *view, velo_font *font)
{
    layout p = {view, font, .line = (int)ceilf(velo_font_measure(font, "x").y)};
    p.gap = velo_max_int(p.line / 3, 3);
    const velo_vec2 eye = view->labels[0].anchors[0]; /* No label may cover it. */
    const float radius = 9 * view->unit;
    const int width = view->pixels.width, height = view->pixels.height;
    p.taken[p.taken_count++] = (velo_rect){velo_first_pixel_from(eye.x - radius, 0, width),
                                           velo_first_pixel_from(eye.y - radius, 0, height),
                                           velo_first_pixel_from(eye.x + radius, 0, width),
                                           velo_first_pixel_from(eye.y + radius, 0, height)};
    draw_legend(&p);
    for (int i = 0; i < view->label_count; i++)
        draw_label(&p, &view->labels[i]);
}
