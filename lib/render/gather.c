/* From the node tree to plain lists of shapes and lights, in world space. */
#include "base/error.h"
#include "math/precise.h"
#include "render/frame.h"
#include "scene/scene.h"

#include <velo/limits.h>

/* The model that the walk is inside, whose meshes are sorted as one object. */
typedef struct {
    bool present;
    uint32_t first_shape;
    velo_vec3 center;
} object;

static unsigned roles_of(const velo_shape *shape, const velo_settings *settings)
{
    if (shape->mesh->data.primitive == VELO_LINES)
        return VELO_ROLE_STROKED;
    const bool mirror = shape->material->mirror > 0;
    if (settings->wireframe == VELO_WIREFRAME_ON && !mirror)
        return VELO_ROLE_STROKED;

    const bool opaque = velo_opacity(shape->material) == 1 && shape->alpha != VELO_ALPHA_BLEND;
    return (opaque && velo_uses_zbuffer(settings) ? VELO_ROLE_FOUND : VELO_ROLE_PAINTED) |
           (opaque ? VELO_ROLE_CASTER : 0) | (mirror ? VELO_ROLE_MIRROR : 0) |
           (settings->wireframe != VELO_WIREFRAME_OFF ? VELO_ROLE_STROKED : 0);
}

static bool reflects(const velo_mat4 *matrix)
{
    const float(*m)[4] = matrix->m;
    const velo_dvec3 x = {m[0][0], m[1][0], m[2][0]}, y = {m[0][1], m[1][1], m[2][1]};
    return velo_dvec3_dot(velo_dvec3_cross(x, y), (velo_dvec3){m[0][2], m[1][2], m[2][2]}) < 0;
}

static void place(velo_shape *shape, const velo_mat4 *to_world)
{
    shape->to_world = *to_world;
    shape->normal_matrix = velo_mat4_normal_matrix(*to_world);
    shape->stretch = velo_mat4_stretch(to_world);
    shape->inside_out = reflects(to_world);
}

static velo_ball ball_in_world(const velo_shape *shape)
{
    const velo_vec3 center = velo_mat4_point(shape->to_world, shape->mesh->ball.center);
    return (velo_ball){center, shape->mesh->ball.radius * shape->stretch +
                                   VELO_BALL_SLACK * velo_vec3_length(center)};
}

velo_plane velo_shape_plane(const velo_shape *shape)
{
    const velo_vec3 normal = velo_mesh_face_normal(shape->mesh, shape->mesh->largest_triangle);
    const velo_vec3 point =
        velo_mesh_position(&shape->mesh->data, 3 * (size_t)shape->mesh->largest_triangle);
    return (velo_plane){velo_mat4_point(shape->to_world, point),
                        velo_vec3_unit(velo_mat3_apply(shape->normal_matrix, normal))};
}

static bool list_shape(velo_frame *frame, const velo_shape *shape, velo_error *error)
{
    if (shape->mesh->count > VELO_MAX_SCENE_TRIANGLES - frame->triangle_count)
        return velo_fail(error, VELO_ERROR_LIMIT, "the scene is past the limit of %d triangles",
                         VELO_MAX_SCENE_TRIANGLES);
    frame->triangle_count += shape->mesh->count;
    frame->has_shaders |= shape->material->vertex_shader || shape->material->fragment_shader;
    if (shape->roles & VELO_ROLE_STROKED)
        frame->widest_line = velo_max(frame->widest_line, shape->material->line_width);

    const uint32_t number = (uint32_t)frame->shapes.count;
    return velo_array_push(&frame->shapes, *shape, error) &&
           velo_array_push(&frame->balls, ball_in_world(shape), error) &&
           (!(shape->roles & VELO_ROLE_MIRROR) ||
            velo_array_push(&frame->mirrors, number, error)) &&
           (!(shape->roles & (VELO_ROLE_PAINTED | VELO_ROLE_STROKED)) ||
            velo_array_push(&frame->painted, number, error));
}

static bool add_shape(velo_frame *frame, const velo_node *node, const velo_mat4 *to_world,
                      object whole, velo_error *error)
{
    velo_shape shape = {.node = node,
                        .mesh = node->mesh,
                        .material = &node->material,
                        .first_triangle = frame->triangle_count};
    place(&shape, to_world);
    if (node->material.vertex_shader) {
        if (!velo_frame_deform(frame, &shape, error))
            return false;
        const velo_mat4 identity = velo_mat4_identity();
        place(&shape, &identity);
    }
    shape.alpha = velo_alpha_mode(shape.material, shape.mesh->translucent);
    shape.roles = roles_of(&shape, &frame->settings);
    shape.object = whole.present ? whole.first_shape : (uint32_t)frame->shapes.count;
    shape.object_center = whole.present
                              ? whole.center
                              : velo_mat4_point(shape.to_world, velo_box_center(shape.mesh->box));
    return list_shape(frame, &shape, error);
}

static bool add_lamp(velo_frame *frame, const velo_node *node, const velo_mat4 *to_world,
                     velo_error *error)
{
    if (frame->lamps.count == VELO_MAX_LIGHTS)
        return velo_fail(error, VELO_ERROR_LIMIT, "the scene is past the limit of %d lights",
                         VELO_MAX_LIGHTS);
    velo_lamp lamp = {.node = node, .light = node->light};
    lamp.light.position = velo_mat4_point(*to_world, lamp.light.position);
    lamp.light.direction = velo_mat4_direction(*to_world, lamp.light.direction);
    if (!velo_check_light(&lamp.light, error))
        return false;
    lamp.light.direction = velo_vec3_unit(lamp.light.direction);
    return velo_array_push(&frame->lamps, lamp, error);
}

static bool check_transform(const velo_node *node, const velo_mat4 *to_world, velo_error *error)
{
    const float(*m)[4] = to_world->m;
    bool sound = m[3][0] == 0 && m[3][1] == 0 && m[3][2] == 0 && m[3][3] == 1;
    for (int i = 0; i < 12; i++)
        sound &= isfinite(m[i / 4][i % 4]) != 0;
    return sound ||
           velo_fail(error, VELO_ERROR_INVALID,
                     "the transform of %s%s%s is not finite, or its last row is not 0,0,0,1",
                     node->name ? "'" : "a node", velo_node_name(node), node->name ? "'" : "");
}

static bool add_node(velo_frame *frame, const velo_node *node, const velo_mat4 *parent_to_world,
                     object whole, velo_error *error)
{
    const velo_mat4 to_world = velo_mat4_mul(*parent_to_world, node->transform);
    if (!check_transform(node, &to_world, error))
        return false;
    if (node->is_object && !whole.present)
        whole = (object){true, (uint32_t)frame->shapes.count,
                         velo_mat4_point(to_world, node->object_center)};

    if (node->kind == VELO_NODE_SHAPE && !add_shape(frame, node, &to_world, whole, error))
        return false;
    if (node->kind == VELO_NODE_LIGHT && !add_lamp(frame, node, &to_world, error))
        return false;
    for (const velo_node *child = node->first_child; child; child = child->next)
        if (!add_node(frame, child, &to_world, whole, error))
            return false;
    return true;
}

bool velo_frame_gather(velo_frame *frame, const velo_scene *scene, velo_error *error)
{
    frame->shapes.count = frame->balls.count = frame->lamps.count = 0;
    frame->mirrors.count = frame->painted.count = 0;
    frame->triangle_count = 0;
    frame->widest_line = 0;
    frame->has_shaders = false;

    const velo_mat4 identity = velo_mat4_identity();
    if (!add_node(frame, &scene->root, &identity, (object){0}, error))
        return false;
    for (int spare = 0; spare < VELO_CLUSTER_SPARE; spare++)
        if (!velo_array_push(&frame->balls, (velo_ball){0}, error))
            return false;
    return true;
}
