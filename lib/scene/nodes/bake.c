/* Marking the shapes to be baked and the cube maps to be captured. render/bake/ does the work. */
#include "scene/nodes/bake.h"

#include "base/error.h"
#include "math/precise.h"
#include "scene/mesh/mesh.h"
#include "scene/scene.h"

#include "image/environment.h"
#include <velo/limits.h>
#include <velo/precompute.h>

void velo_baked_free(velo_baked *baked)
{
    velo_mesh_release(baked->mesh);
    free(baked->origins);
    velo_texture_release(baked->material.texture);
    velo_image_free(baked->image);
    *baked = (velo_baked){0};
}

static void forget_bake(velo_node *shape)
{
    velo_node *last = shape->scene->bakes.items[--shape->scene->bakes.count];
    last->bake->number = shape->bake->number;
    shape->scene->bakes.items[last->bake->number] = last;
    velo_baked_free(&shape->bake->kept);
    free(shape->bake);
    shape->bake = NULL;
}

bool velo_shape_set_bake(velo_node *shape, int size, velo_error *error)
{
    if (shape->bake)
        forget_bake(shape);
    if (size == 0)
        return true;
    velo_bake *bake = velo_allocate(1, sizeof *bake, error);
    if (!bake || !velo_array_push(&shape->scene->bakes, shape, error)) {
        free(bake);
        return false;
    }
    *bake = (velo_bake){.number = shape->scene->bakes.count - 1, .size = size};
    shape->bake = bake;
    return true;
}

static bool has_faces(const velo_node *node)
{
    return node->mesh && node->mesh->data.primitive == VELO_PRIMITIVE_TRIANGLES;
}

static double area_of(const velo_node *shape)
{
    const velo_mat4 to_world = velo_node_world_transform(shape);
    double area = 0;
    for (size_t first = 0; first < shape->mesh->data.index_count; first += 3) {
        velo_vec3 p[3];
        for (size_t i = 0; i < 3; i++)
            p[i] = velo_mat4_direction(to_world, velo_mesh_position(&shape->mesh->data, first + i));
        const velo_dvec3 normal = velo_area_normal(p[0], p[1], p[2]);
        area += sqrt(velo_dvec3_dot(normal, normal)) / 2;
    }
    return area;
}

/* The side of the square that holds the fraction `share` of size x size texels. */
static int side_for(int size, double share)
{
    const float side = velo_clamp((float)(size * sqrt(share)), 1, size);
    return (int)ceilf(side / VELO_BAKE_STEP) * VELO_BAKE_STEP;
}

bool velo_node_set_bake(velo_node *node, int size, velo_error *error)
{
    if (!velo_require(node, error) ||
        (size != 0 && !velo_check_range("bake", size, VELO_BAKE_STEP, VELO_MAX_BAKE_SIDE, error)))
        return false;
    double total = 0;
    bool any = false;
    for (const velo_node *each = node; each; each = velo_node_walk(each, node)) {
        any |= has_faces(each);
        total += has_faces(each) ? area_of(each) : 0;
    }
    if (size > 0 && !any)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "bake=%d needs a shape with faces; lines are never lit", size);

    for (velo_node *each = node; each; each = velo_node_walk(each, node)) {
        if (!has_faces(each))
            continue;
        const int side = size > 0 ? side_for(size, total > 0 ? area_of(each) / total : 1) : 0;
        if (!velo_shape_set_bake(each, side, error))
            return false;
    }
    return true;
}

velo_pixels velo_node_baked_pixels(const velo_node *node)
{
    return velo_image_pixels(node && node->bake ? node->bake->kept.image : NULL);
}

/* ---- Captures ---- */

void velo_captured_free(velo_captured *captured)
{
    velo_environment_release(captured->cube);
    velo_image_free(captured->image);
    *captured = (velo_captured){0};
}

void velo_scene_free_captures(velo_scene *scene)
{
    for (size_t i = 0; i < scene->captures.count; i++) {
        velo_environment_release(scene->captures.items[i].token);
        velo_captured_free(&scene->captures.items[i].kept);
    }
    free(scene->captures.items);
}

static bool check_room(const velo_scene *scene, velo_error *error)
{
    return scene->captures.count < VELO_MAX_CAPTURES ||
           velo_fail(error, VELO_ERROR_LIMIT,
                     "the scene is past the limit of %d captures; let shapes that are near each "
                     "other share one",
                     VELO_MAX_CAPTURES);
}

velo_environment *velo_scene_add_capture(velo_scene *scene, velo_vec3 center, int size,
                                         velo_error *error)
{
    if (!velo_require(scene, error) || !velo_check_finite("capture", center, error) ||
        !velo_check_range("size", size, 1, VELO_MAX_CUBE_SIDE, error) || !check_room(scene, error))
        return NULL;
    const velo_capture capture = {velo_environment_allocate(1, error), center, .size = size};
    if (!capture.token || !velo_array_push(&scene->captures, capture, error)) {
        velo_environment_release(capture.token);
        return NULL;
    }
    velo_environment_hold(capture.token);
    return capture.token;
}

const velo_capture *velo_find_capture(const velo_scene *scene, const velo_environment *token)
{
    for (size_t i = 0; token && i < scene->captures.count; i++)
        if (scene->captures.items[i].token == token)
            return &scene->captures.items[i];
    return NULL;
}

velo_pixels velo_scene_captured_pixels(const velo_scene *scene, const velo_environment *capture)
{
    const velo_capture *found = scene ? velo_find_capture(scene, capture) : NULL;
    return velo_image_pixels(found ? found->kept.image : NULL);
}
