/* Clustering sprites. This is redone every frame, so it is rougher than for a mesh: the sprites are
 * sorted along a Morton (Z-order) curve, and the list is cut into runs. */
#include "scene/nodes/sprites.h"

enum { GRID_BITS = 6, DIGIT_BITS = 3 * GRID_BITS / 2, DIGITS = 1 << DIGIT_BITS };

static size_t clusters_for(size_t count)
{
    return (count + VELO_SPRITE_CLUSTER_SIZE - 1) / VELO_SPRITE_CLUSTER_SIZE;
}

bool velo_sprite_clusters_reserve(velo_sprites *sprites, size_t count, velo_error *error)
{
    return velo_array_reserve(&sprites->keys, 2 * count, error) &&
           velo_array_reserve(&sprites->clusters, clusters_for(count), error);
}

/* The bits of a cell's coordinate, with two zeros after each. A NaN falls in the first cell. */
static uint64_t spread(float coordinate)
{
    uint32_t bits = (uint32_t)velo_min(velo_max(coordinate, 0), (1 << GRID_BITS) - 1);
    bits = (bits | bits << 8) & 0xf00f;
    bits = (bits | bits << 4) & 0xc30c3;
    return (bits | bits << 2) & 0x249249;
}

/* A key's upper half is the sprite's Morton code, and its lower half the sprite's index. */
static void make_keys(velo_sprites *sprites)
{
    const velo_vec3 low = sprites->hull.box.low, size = velo_box_size(sprites->hull.box);
    const float cells_per_unit = (1 << GRID_BITS) / velo_max(size.x, velo_max(size.y, size.z));
    for (size_t i = 0; i < sprites->all.count; i++) {
        const velo_vec3 cell =
            velo_vec3_scale(velo_vec3_sub(sprites->all.items[i].position, low), cells_per_unit);
        const uint64_t place = spread(cell.x) | spread(cell.y) << 1 | spread(cell.z) << 2;
        sprites->keys.items[i] = place << 32 | i;
    }
}

/* One round of a radix sort: count the keys with each digit, and deal them out. */
static void sort_by_digit(uint64_t *to, const uint64_t *from, size_t count, int shift)
{
    uint32_t next[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++)
        next[(from[i] >> shift) % DIGITS + 1]++;
    for (int digit = 1; digit < DIGITS; digit++)
        next[digit] += next[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[next[(from[i] >> shift) % DIGITS]++] = from[i];
}

static void fill_cluster(velo_sprite_cluster *cluster, const velo_sprite *all, const uint64_t *keys,
                         int count)
{
    *cluster = (velo_sprite_cluster){.count = count};
    velo_box box = velo_box_empty();
    for (int i = 0; i < count; i++) {
        cluster->members[i] = (uint32_t)keys[i];
        cluster->member_spheres[i] = velo_sprite_sphere(&all[cluster->members[i]]);
        box = velo_box_join(box, velo_sprite_box(&all[cluster->members[i]]));
    }
    cluster->sphere = velo_sphere_around_box(box);
}

void velo_sprite_clusters_build(velo_sprites *sprites)
{
    const size_t count = sprites->all.count;
    sprites->clusters.count = clusters_for(count);
    if (count == 0)
        return;
    uint64_t *keys = sprites->keys.items;
    make_keys(sprites);
    sort_by_digit(keys + count, keys, count, 32);
    sort_by_digit(keys, keys + count, count, 32 + DIGIT_BITS);

    for (size_t i = 0; i < sprites->clusters.count; i++) {
        const size_t first = i * VELO_SPRITE_CLUSTER_SIZE;
        fill_cluster(&sprites->clusters.items[i], sprites->all.items, keys + first,
                     velo_min_int((int)(count - first), VELO_SPRITE_CLUSTER_SIZE));
    }
}
