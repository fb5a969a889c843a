/* A triangle's way on to a flat screen: into clip space, through the clipping planes, and on to the
 * picture. What is left is a polygon, which is cut into triangles again. */
#include "pipeline/flat.h"

#include "pipeline/snap.h"

velo_polygon velo_polygon_from_triangle(velo_vec4 a, velo_vec4 b, velo_vec4 c)
{
    return (velo_polygon){3, {{a, {1, 0, 0}}, {b, {0, 1, 0}}, {c, {0, 0, 1}}}};
}

static int64_t snapped_area(const velo_screen_vertex corners[3])
{
    velo_snapped snapped[3];
    return velo_snap(corners, snapped) ? velo_edge_function(snapped[0], snapped[1], snapped[2]) : 0;
}

static int sign_of(int64_t number)
{
    return (number > 0) - (number < 0);
}

int velo_winding(const velo_screen_vertex corners[3])
{
    return sign_of(snapped_area(corners));
}

static void cut_into_fan(velo_fan *fan, const velo_screen_vertex *corners, int count)
{
    int64_t area = 0;
    for (int i = 2; i < count; i++)
        area += snapped_area((velo_screen_vertex[]){corners[0], corners[i - 1], corners[i]});
    fan->winding = sign_of(area);

    /* Snapping can turn a sliver of the fan over, and it would then lie on top of the others. */
    fan->count = 0;
    for (int i = 2; area != 0 && i < count; i++) {
        velo_screen_vertex *triangle = fan->triangles[fan->count];
        triangle[0] = corners[0];
        triangle[1] = corners[i - 1];
        triangle[2] = corners[i];
        fan->count += velo_winding(triangle) == fan->winding;
    }
}

static bool pokes_through(const velo_polygon *polygon, velo_vec4 plane)
{
    for (int i = 0; i < polygon->count; i++)
        if (!(velo_vec4_dot(plane, polygon->corners[i].position) >= 0))
            return true;
    return false;
}

void velo_fan_on_screen(velo_fan *fan, const velo_flat_screen *screen, const velo_vec3 corners[3],
                        int width, int height)
{
    velo_vec4 clip[3];
    for (int i = 0; i < 3; i++)
        clip[i] = velo_mat4_apply(screen->projection,
                                  velo_v4(corners[i].x, corners[i].y, corners[i].z, 1));

    velo_polygon polygon = velo_polygon_from_triangle(clip[0], clip[1], clip[2]);
    for (int i = 0; i < VELO_CLIP_PLANES; i++)
        if (pokes_through(&polygon, screen->planes[i]))
            polygon = velo_clip_polygon(&polygon, screen->planes[i]);

    velo_screen_vertex projected[VELO_POLYGON_CORNERS];
    for (int i = 0; i < polygon.count; i++)
        projected[i] = velo_project_vertex(polygon.corners[i], width, height);
    cut_into_fan(fan, projected, polygon.count);
}
