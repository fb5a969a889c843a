/* The labelled diagrams of lesson 13. */
#include "common/diagram.h"

static void draw_square(const diagram *d, float x, float y, float side, uint32_t color)
{
    diagram_polygon(d, (velo_vec2[]){{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}}, 4,
                    color);
}

static void draw_bilinear(velo_pixels pane)
{
    const diagram d = diagram_in(pane, (velo_extent){-0.1f, 2.1f, -0.1f, 2.1f});
    const char *const names[] = {"A", "B", "C", "D"};
    for (int j = 0; j < 2; j++)
        for (int i = 0; i < 2; i++) {
            draw_square(&d, i, j, 1, GREY);
            diagram_point(&d, velo_v2(i + 0.5f, j + 0.5f), names[2 * j + i], i ? RIGHT : LEFT, INK);
        }
    diagram_dashes(&d, velo_v2(0.5f, 0.5f), velo_v2(1.5f, 0.5f), BLUE);
    diagram_dashes(&d, velo_v2(0.5f, 1.5f), velo_v2(1.5f, 1.5f), BLUE);
    diagram_dashes(&d, velo_v2(1.2f, 0.5f), velo_v2(1.2f, 1.5f), RED);
    diagram_measure(&d, velo_v2(0.5f, 0.35f), velo_v2(1.2f, 0.35f), "s", BELOW, BLUE);
    diagram_measure(&d, velo_v2(1.35f, 0.5f), velo_v2(1.35f, 1.2f), "t", RIGHT, RED);
    diagram_point(&d, velo_v2(1.2f, 1.2f), "p", LEFT, RED);
}

static void draw_levels(velo_pixels pane)
{
    const diagram d = diagram_in(pane, (velo_extent){-0.5f, 26.5f, -2, 9});
    const char *const names[] = {"level 0", "level 1", "level 2"};
    for (int level = 0; level < 3; level++) {
        const int side = 1 << level;
        for (int y = 0; y < 8; y += side)
            for (int x = 0; x < 8; x += side)
                draw_square(&d, 9 * level + x, y, side, GREY);
        draw_square(&d, 9 * level + 2.6f, 1.6f, 4, RED);
        diagram_label(&d, velo_v2(9 * level + 4, 0), names[level], BELOW, INK);
    }
}

void lesson_diagrams(void)
{
    figure sheet = figure_begin(1, 1, 380, 300);
    draw_bilinear(figure_pane(&sheet, "Four texels round a point"));
    figure_save(&sheet, "13-bilinear");

    sheet = figure_begin(1, 1, 660, 260);
    draw_levels(figure_pane(&sheet, "One pixel, in red, on three mipmaps"));
    figure_save(&sheet, "13-levels");
}
