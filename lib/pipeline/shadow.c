/* The shadow test: a point is lit if the light's own z-buffer holds nothing nearer. */
#include "pipeline/lens.h"
#include "pipeline/lighting.h"

/* The face of a cube that a direction passes through is that of its largest coordinate. */
static int face_toward(const velo_lamp *lamp, velo_vec3 position)
{
    if (lamp->shadow.face_count < VELO_CUBE_FACES)
        return 0;
    const velo_vec3 d = velo_vec3_sub(position, lamp->light.position);
    if (fabsf(d.x) >= fabsf(d.y) && fabsf(d.x) >= fabsf(d.z))
        return d.x > 0 ? 0 : 1;
    if (fabsf(d.y) >= fabsf(d.z))
        return d.y > 0 ? 2 : 3;
    return d.z > 0 ? 4 : 5;
}

/* A point, as the light sees it. */
typedef struct {
    const velo_lamp *lamp;
    int face;
    float nearness;
    velo_shadow_note *note;
} sighting;

static float texel_test(const sighting *point, int x, int y)
{
    const velo_shadow_map *map = &point->lamp->shadow;
    const velo_node *caster =
        map->draw_texel ? map->draw_texel(point->lamp, point->face, x, y, map->context) : NULL;
    const size_t row = (size_t)point->face * map->lens.height + y;
    const float stored = map->nearness[row * map->stride + x];
    velo_note_shadow(point->note, &map->lens, point->nearness, stored, caster);
    return point->nearness >= stored;
}

/* Percentage-closer filtering mixes the answers of four texels. To mix their depths would only
 * invent a surface between them. */
static float filtered_test(const sighting *point, velo_vec2 pixel)
{
    const int x = (int)(pixel.x - 0.5f), y = (int)(pixel.y - 0.5f);
    const float s = pixel.x - 0.5f - x, t = pixel.y - 0.5f - y;
    return (1 - t) * ((1 - s) * texel_test(point, x, y) + s * texel_test(point, x + 1, y)) +
           t * ((1 - s) * texel_test(point, x, y + 1) + s * texel_test(point, x + 1, y + 1));
}

float velo_shadow_test(const velo_lamp *lamp, velo_vec3 position, velo_vec3 face_normal,
                       velo_shadow_note *note)
{
    const velo_shadow_map *map = &lamp->shadow;
    if (map->face_count == 0)
        return 1;

    /* A texel has one depth, though the surface slopes across it. Half of the surface would be in
     * its own shadow ("acne") if the point were not first lifted off it, by a texel's size. */
    const float depth = -velo_mat4_point(map->views[face_toward(lamp, position)], position).z;
    const float lift = map->lift * velo_lens_divisor(&map->lens, depth);
    position = velo_vec3_add(position, velo_vec3_scale(face_normal, lift));

    const int face = face_toward(lamp, position);
    const velo_vec3 point = velo_mat4_point(map->views[face], position);
    const velo_vec2 pixel = velo_lens_project(&map->lens, point);
    const float end = map->lens.width - 0.5f;
    if (!(-point.z >= map->lens.near_depth && pixel.x >= 0.5f && pixel.x < end && pixel.y >= 0.5f &&
          pixel.y < end))
        return 1;

    const float nearness =
        map->lens.projection == VELO_PROJECTION_PARALLEL ? point.z : -1 / point.z;
    const sighting seen = {lamp, face, nearness, note};
    return map->filter == VELO_SHADOW_PCF ? filtered_test(&seen, pixel)
                                          : texel_test(&seen, (int)pixel.x, (int)pixel.y);
}
