/* velo_lamp_visibility, in SIMD. */
#include "engine/fast/stages.h"

typedef struct {
    const velo_shadow_map *map;
    velo_mat4 to_light; /* from the pass's view space */
    float middle, across, down, end;
    float rounding; /* 0.5 picks the nearest texel, and 0 the first of those to be filtered */
} shadow_uniforms;

/* A point in the view of one face of the map. */
typedef struct {
    floats x, y, depth;
    ints first_row; /* of that face */
} light_space_point;

static shadow_uniforms uniforms_for(const velo_pass *pass, const velo_shadow_map *map)
{
    /* A cube's last face looks along -z, so its view space has the world's own axes. */
    const velo_mat4 to_light = velo_mat4_mul(map->views[map->face_count - 1], pass->view_to_world);
    const float middle = map->lens.width / 2.0f;
    return (shadow_uniforms){map,
                             to_light,
                             middle,
                             middle / map->lens.picture.right,
                             -middle / map->lens.picture.top,
                             map->lens.width - 1,
                             map->filter == VELO_SHADOW_HARD ? 0.5f : 0};
}

/* Each face's view only swaps and negates coordinates. */
INLINE light_space_point on_cube(vec3s p, int size)
{
    const floats depth = largest_coordinate(p);
    const ints along_x = magnitude(p.x) == depth, along_y = ~along_x & (magnitude(p.y) == depth);
    const ints backward = ~(choose(along_x, p.x, choose(along_y, p.y, p.z)) > 0);
    const ints axis =
        choose_int(along_x, splat_int(0), choose_int(along_y, splat_int(2), splat_int(4)));
    return (light_space_point){negated_where(backward, choose(along_x, p.z, -p.x)),
                               choose(along_y, -p.z, p.y), depth, (axis - backward) * size};
}

INLINE light_space_point to_light_space(const shadow_uniforms *k, vec3s position, vec3s face_normal,
                                        bool orthographic, bool cube)
{
    floats lift = splat(k->map->lift);
    if (!orthographic)
        lift *= cube ? largest_coordinate(transform_point(&k->to_light, position))
                     : -row_times_point(k->to_light.m[2], position);
    const vec3s p = transform_point(&k->to_light, along(position, face_normal, lift));
    return cube ? on_cube(p, k->map->lens.height) : (light_space_point){p.x, p.y, -p.z, {0}};
}

/* Where in the map a block has to look. */
typedef struct {
    lane_indices texel;
    floats across, down; /* from that texel's centre toward the next one's */
    floats nearness;     /* infinite off the map, where all is lit */
} lookup;

/* Returns false if all the block is off the map. */
INLINE bool plan_lookup(lookup *restrict l, const shadow_uniforms *k, light_space_point seen,
                        bool orthographic)
{
    const velo_shadow_map *map = k->map;
    const floats shrink = orthographic ? splat(1) : 1 / seen.depth;
    /* These count from the first texel's centre. */
    const floats x = k->middle - 0.5f + k->across * seen.x * shrink;
    const floats y = k->middle - 0.5f + k->down * seen.y * shrink;
    ints on_map = (least(x, y) >= 0) & (x < k->end) & (y < k->end);
    if (!orthographic)
        on_map &= seen.depth >= map->lens.near_depth;

    const ints column = truncated(x + k->rounding), row = truncated(y + k->rounding);
    spill(&l->texel, on_map & ((seen.first_row + row) * map->stride + column));
    l->across = keep(on_map, x - to_floats(column));
    l->down = keep(on_map, y - to_floats(row));
    l->nearness = choose(on_map, orthographic ? -seen.depth : shrink, splat(INFINITY));
    prefetch_rows(map->nearness, sizeof(float), &l->texel, map->stride);
    return any(on_map);
}

INLINE floats test(const velo_shadow_map *map, const lookup *l)
{
    const quads upper = fetch_at(map->nearness, sizeof(float), l->texel.at);
    if (map->filter == VELO_SHADOW_HARD)
        return keep(l->nearness >= upper.x, splat(1));
    const quads lower = fetch_at(map->nearness + map->stride, sizeof(float), l->texel.at);
    const floats s = l->across, n = l->nearness;
    const floats above = keep(n >= upper.x, 1 - s) + keep(n >= upper.y, s);
    const floats below = keep(n >= lower.x, 1 - s) + keep(n >= lower.y, s);
    return above + (below - above) * l->down;
}

/* A map is far larger than the cache. All the addresses are worked out first, so that the texels
 * are on their way by the time the second loop wants them. */
INLINE void test_all(const shadow_uniforms *k, const surfaces *s, const block_list *lit,
                     floats *restrict visible, bool orthographic, bool cube)
{
    lookup lookups[BATCH_BLOCKS];
    uint8_t wanted[BATCH_BLOCKS];
    int wanted_count = 0;
    for (int n = 0; n < lit->count; n++) {
        const int i = lit->blocks[n];
        const light_space_point seen =
            to_light_space(k, s->position[i], s->face_normal[i], orthographic, cube);
        wanted[wanted_count] = (uint8_t)i;
        wanted_count += plan_lookup(&lookups[i], k, seen, orthographic);
        visible[i] = splat(1);
    }
    const velo_shadow_map *map = k->map;
    for (int i = 0; i < wanted_count; i++)
        visible[wanted[i]] = test(map, &lookups[wanted[i]]);
}

void velo_fast_shadow(const batch *b, const surfaces *s, const velo_lamp *lamp,
                      const block_list *lit, floats *visible)
{
    const shadow_uniforms k = uniforms_for(b->pass, &lamp->shadow);
    if (lamp->light.kind == VELO_LIGHT_SUN)
        test_all(&k, s, lit, visible, true, false);
    else if (lamp->shadow.face_count == 1)
        test_all(&k, s, lit, visible, false, false);
    else
        test_all(&k, s, lit, visible, false, true);
}
