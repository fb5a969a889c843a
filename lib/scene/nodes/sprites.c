/* Nodes that hold sprites. */
#include "scene/nodes/sprites.h"

#include "base/error.h"
#include "scene/scene.h"

#include <float.h>
#include <string.h>
#include <velo/limits.h>

velo_node *velo_node_add_sprites(velo_node *parent, const velo_material *material,
                                 velo_error *error)
{
    velo_node *node = velo_node_add_group(parent, error);
    if (!node)
        return NULL;
    node->kind = VELO_NODE_SHAPE;
    node->material = velo_material_defaults();
    node->sprites = velo_allocate(1, sizeof *node->sprites, error);
    if (node->sprites && velo_node_set_material(node, material, error)) {
        node->sprites->hull.data.primitive = VELO_PRIMITIVE_LINES;
        return node;
    }
    velo_node_remove(node);
    return NULL;
}

void velo_sprites_free(velo_sprites *sprites)
{
    if (!sprites)
        return;
    free(sprites->all.items);
    free(sprites->clusters.items);
    free(sprites->keys.items);
    free(sprites);
}

bool velo_check_sprite(const velo_sprite *sprite, velo_error *error)
{
    const bool valid = velo_check_finite("position", sprite->position, error) &&
                       velo_check_range("size", sprite->size, 0, FLT_MAX, error) &&
                       velo_check_color("color", sprite->color, error) &&
                       velo_check_finite("streak", sprite->streak, error) &&
                       velo_check_range("fade", sprite->fade, 0, 1, error) &&
                       velo_check_range("cell", sprite->cell.x, -FLT_MAX, FLT_MAX, error) &&
                       velo_check_range("cell", sprite->cell.y, -FLT_MAX, FLT_MAX, error);
    return valid && (velo_vec3_is_finite(velo_box_size(velo_sprite_box(sprite))) ||
                     velo_fail(error, VELO_ERROR_INVALID,
                               "its size and streak take it past the largest number, %g", FLT_MAX));
}

/* A fast check, which accepts nearly every valid sprite and no invalid one. */
static bool is_clearly_valid(const velo_sprite *s)
{
    const velo_color c = s->color;
    const float sum = velo_vec3_dot(s->position, s->position) +
                      velo_vec3_dot(s->streak, s->streak) + s->size * s->size +
                      s->cell.x * s->cell.x + s->cell.y * s->cell.y + c.r + c.g + c.b;
    return sum <= FLT_MAX && s->size >= 0 && c.r >= 0 && c.g >= 0 && c.b >= 0 && c.a >= 0 &&
           c.a <= 1 && s->fade >= 0 && s->fade <= 1;
}

static bool check_sprites(const velo_sprite *sprites, size_t count, velo_error *error)
{
    if (count > VELO_MAX_SPRITES)
        return velo_fail(error, VELO_ERROR_LIMIT,
                         "%zu sprites are past the limit of %d in one node; use several nodes",
                         count, VELO_MAX_SPRITES);
    if (count > 0 && !velo_require(sprites, error))
        return false;
    velo_error reason = {0};
    for (size_t i = 0; i < count; i++)
        if (!is_clearly_valid(&sprites[i]) && !velo_check_sprite(&sprites[i], &reason))
            return velo_fail(error, reason.code, "sprite %zu: %s", i, reason.message);
    return true;
}

static void update_bounds(velo_sprites *own)
{
    velo_box box = velo_box_empty();
    bool translucent = false;
    for (size_t i = 0; i < own->all.count; i++) {
        const velo_sprite *sprite = &own->all.items[i];
        box = velo_box_join(box, velo_sprite_box(sprite));
        translucent |= sprite->color.a < 1 || sprite->fade > 0;
    }
    own->hull.box = box;
    own->hull.sphere = velo_sphere_around_box(box);
    own->hull.translucent = translucent;
}

bool velo_node_set_sprites(velo_node *node, const velo_sprite *sprites, size_t count,
                           velo_error *error)
{
    if (!velo_require(node, error))
        return false;
    velo_sprites *own = node->sprites;
    if (!own)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "the node cannot hold sprites; make one with velo_node_add_sprites");
    if (!check_sprites(sprites, count, error) || !velo_array_reserve(&own->all, count, error) ||
        !velo_sprite_clusters_reserve(own, count, error))
        return false;
    if (count > 0) /* The source may overlap the node's own array. */
        memmove(own->all.items, sprites, count * sizeof *sprites);
    own->all.count = count;
    update_bounds(own);
    velo_sprite_clusters_build(own);
    return true;
}

const velo_sprite *velo_node_sprites(const velo_node *node, size_t *count)
{
    const size_t found = node && node->sprites ? node->sprites->all.count : 0;
    if (count)
        *count = found;
    return found > 0 ? node->sprites->all.items : NULL;
}

velo_box velo_sprites_bounds(const velo_sprites *sprites, const velo_mat4 *transform)
{
    const float reach = VELO_SPRITE_RADIUS * velo_mat4_max_scale(transform);
    velo_box box = velo_box_empty();
    for (size_t i = 0; i < sprites->all.count; i++) {
        const velo_sprite *sprite = &sprites->all.items[i];
        const velo_vec3 head = velo_mat4_point(*transform, sprite->position);
        const velo_vec3 tail = velo_vec3_add(head, velo_mat4_direction(*transform, sprite->streak));
        box = velo_box_join(box, velo_box_around_streak(head, tail, reach * sprite->size));
    }
    return box;
}
