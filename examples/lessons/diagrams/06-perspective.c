/* The labelled diagrams of lesson 6. */
#include "common/diagram.h"

static void similar_triangles(void)
{
    figure sheet = figure_begin(1, 1, 640, 300);
    const diagram d = diagram_in(figure_pane(&sheet, "The screen is seen edge on"),
                                 (velo_extent){-0.8f, 9.2f, -1.35f, 3.35f});
    const velo_vec2 eye = {0, 0}, point = {7.5f, 2.8f}, image = {3, 2.8f * 3 / 7.5f};
    diagram_polygon(&d, (velo_vec2[]){eye, {point.x, 0}, point}, 3, BLUE);
    diagram_polygon(&d, (velo_vec2[]){eye, {image.x, 0}, image}, 3, RED);
    diagram_arrow(&d, velo_v2(point.x, 0), velo_v2(8.5f, 0), GREY);
    diagram_label(&d, velo_v2(8.5f, 0), "-z", RIGHT, GREY);
    diagram_line(&d, velo_v2(3, -0.2f), velo_v2(3, 2.8f), INK);
    diagram_label(&d, velo_v2(3, 2.8f), "screen", ABOVE, INK);
    diagram_bold_line(&d, velo_v2(3, 0), image, RED);
    diagram_bold_line(&d, velo_v2(point.x, 0), point, BLUE);
    diagram_label(&d, velo_v2(3, image.y / 2), "x'", RIGHT, RED);
    diagram_label(&d, velo_v2(point.x, point.y / 2), "x", RIGHT, BLUE);
    diagram_measure(&d, velo_v2(0, -0.35f), velo_v2(3, -0.35f), "s", BELOW, RED);
    diagram_measure(&d, velo_v2(0, -0.9f), velo_v2(point.x, -0.9f), "d", BELOW, BLUE);
    diagram_point(&d, eye, "eye", LEFT, INK);
    diagram_point(&d, image, "image", ABOVE | LEFT, RED);
    diagram_point(&d, point, "point", ABOVE, BLUE);
    figure_save(&sheet, "06-similar-triangles");
}

static void equal_angles(void)
{
    figure sheet = figure_begin(1, 1, 886, 190);
    const diagram d = diagram_in(figure_pane(&sheet, "Equal steps of angle take ever more screen"),
                                 (velo_extent){-4, 4, -0.3f, 1.35f});
    const velo_vec2 eye = {0, 0};
    diagram_bold_line(&d, velo_v2(-4, 1), velo_v2(4, 1), INK);
    for (int degrees = -75; degrees <= 75; degrees += 15) {
        const velo_vec2 image = {tanf(velo_radians(degrees)), 1};
        char label[16] = "";
        if (degrees >= 0 && degrees != 15)
            snprintf(label, sizeof label, "%d°", degrees);
        diagram_thin_line(&d, eye, image, BLUE);
        diagram_point(&d, image, label, ABOVE, BLUE);
    }
    diagram_arrow(&d, eye, velo_v2(3.9f, 0), RED);
    diagram_label(&d, velo_v2(3.9f, 0), "90° never meets the screen", BELOW | LEFT, RED);
    diagram_label(&d, velo_v2(-2.7f, 1), "screen", ABOVE, INK);
    diagram_point(&d, eye, "eye", BELOW, INK);
    figure_save(&sheet, "06-equal-angles");
}

void lesson_diagrams(void)
{
    similar_triangles();
    equal_angles();
}
