/* velo_shadow_test, for lanes. */
#include "fast/stages.h"

typedef struct {
    const velo_shadow_map *map;
    velo_mat4 to_light; /* from the pass's view space */
    float middle, across, down, end;
} constants;

/* A point in the view of one face of the map. */
typedef struct {
    floats x, y, depth;
    ints face;
} sighting;

static constants constants_of(const velo_pass *pass, const velo_shadow_map *map)
{
    /* A cube's last face looks along -z, so its view space has the world's own axes. */
    const velo_mat4 to_light = velo_mat4_mul(map->views[map->face_count - 1], pass->view_to_world);
    const float middle = map->lens.width / 2.0f;
    return (constants){map,
                       to_light,
                       middle,
                       middle / map->lens.picture.right,
                       -middle / map->lens.picture.top,
                       map->lens.width - 1};
}

/* Each face's view only swaps and negates coordinates. */
INLINE sighting on_cube(vec3s p)
{
    const floats depth = largest_coordinate(p);
    const ints along_x = magnitude(p.x) == depth, along_y = ~along_x & (magnitude(p.y) == depth);
    const ints backward = ~(choose(along_x, p.x, choose(along_y, p.y, p.z)) > 0);
    const ints axis =
        choose_int(along_x, splat_int(0), choose_int(along_y, splat_int(2), splat_int(4)));
    return (sighting){negated_where(backward, choose(along_x, p.z, -p.x)),
                      choose(along_y, -p.z, p.y), depth, axis - backward};
}

INLINE sighting sight(const constants *k, vec3s position, vec3s face_normal, bool parallel,
                      bool cube)
{
    floats lift = splat(k->map->lift);
    if (!parallel)
        lift *= cube ? largest_coordinate(move_point(&k->to_light, position))
                     : -row_times_point(k->to_light.m[2], position);
    const vec3s p = move_point(&k->to_light, along(position, face_normal, lift));
    return cube ? on_cube(p) : (sighting){p.x, p.y, -p.z, {0}};
}

INLINE floats test(const constants *k, sighting seen, bool parallel)
{
    const velo_shadow_map *map = k->map;
    const floats shrink = parallel ? splat(1) : 1 / seen.depth,
                 nearness = parallel ? -seen.depth : shrink;
    /* These count from the first texel's centre. */
    const floats x = k->middle - 0.5f + k->across * seen.x * shrink;
    const floats y = k->middle - 0.5f + k->down * seen.y * shrink;
    const ints on_map =
        (seen.depth >= map->lens.near_depth) & (x >= 0) & (x < k->end) & (y >= 0) & (y < k->end);
    if (!any(on_map))
        return splat(1);

    const float nearest = map->filter == VELO_SHADOW_HARD ? 0.5f : 0;
    const ints column = truncated(x + nearest), row = truncated(y + nearest);
    lane_indices texel;
    spill(&texel, on_map & ((seen.face * map->lens.height + row) * map->stride + column));
    const quads upper = fetch_at(map->nearness, sizeof(float), texel.at);
    if (map->filter == VELO_SHADOW_HARD)
        return keep(~on_map | (nearness >= upper.x), splat(1));

    const quads lower = fetch_at(map->nearness + map->stride, sizeof(float), texel.at);
    const floats s = x - to_floats(column), t = y - to_floats(row);
    const floats above = keep(nearness >= upper.x, 1 - s) + keep(nearness >= upper.y, s);
    const floats below = keep(nearness >= lower.x, 1 - s) + keep(nearness >= lower.y, s);
    return choose(on_map, above + (below - above) * t, splat(1));
}

INLINE void test_all(const constants *k, const surfaces *s, int count, floats *restrict visible,
                     bool parallel, bool cube)
{
    for (int i = 0; i < count; i++)
        visible[i] = test(k, sight(k, s->position[i], s->face_normal[i], parallel, cube), parallel);
}

void velo_fast_shadow(const batch *b, const surfaces *s, const velo_lamp *lamp, floats *visible)
{
    const constants k = constants_of(b->pass, &lamp->shadow);
    if (lamp->light.kind == VELO_LIGHT_SUN)
        test_all(&k, s, b->count, visible, true, false);
    else if (lamp->shadow.face_count == 1)
        test_all(&k, s, b->count, visible, false, false);
    else
        test_all(&k, s, b->count, visible, false, true);
}
