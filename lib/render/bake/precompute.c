#include "render/bake/precompute.h"

#include "base/error.h"
#include "image/environment.h"
#include "image/image.h"
#include "render/bake/bake.h"
#include "scene/scene.h"

/* Of this frame only the shapes and the lights are used, so any camera will do. */
static bool light_surroundings(const velo_workers *workers, velo_frame *frame,
                               const velo_scene *scene, const velo_node *subject, velo_error *error)
{
    velo_camera camera = velo_camera_defaults();
    velo_camera_look_at(&camera, velo_v3(0, 0, 0), velo_v3(0, 0, -1));
    if (!velo_frame_prepare_resting(frame, scene, (velo_resting){.subject = subject}, &camera, 1,
                                    error))
        return false;
    const velo_workers chosen = velo_workers_for(workers, frame);
    return velo_draw_shadow_maps(&chosen, frame, &(velo_render_stats){0}, error);
}

static bool is_wanted(const velo_frame *frame, const velo_node *node)
{
    return node->bake && velo_node_shows(node) && !node->bake->kept.mesh &&
           !frame->fresh.bakes.items[node->bake->number].mesh;
}

static bool bake(velo_pool *pool, velo_frame *frame, const velo_shape *shape, velo_error *error)
{
    const velo_node *node = shape->node;
    if (node->material.vertex_shader)
        velo_error_set(error, VELO_ERROR_INVALID,
                       "it has a vertex shader; make a mesh of what the shader gives");
    else if (velo_bake_shape(pool, frame, shape, &frame->fresh.bakes.items[node->bake->number],
                             error))
        return true;
    velo_error_prefix(error, "cannot bake %s%.200s%s: ", node->name ? "'" : "a shape",
                      velo_node_name(node), node->name ? "'" : "");
    return false;
}

/* One set of shadow maps serves the subject, and all others that have the same surroundings. */
static bool bake_with(const velo_workers *workers, velo_frame *frame, const velo_scene *scene,
                      const velo_node *subject, velo_error *error)
{
    if (!light_surroundings(workers, frame, scene, subject, error))
        return false;
    for (size_t i = 0; i < frame->shapes.count; i++) {
        const velo_shape *shape = &frame->shapes.items[i];
        if (is_wanted(frame, shape->node) &&
            (shape->node == subject || velo_share_surroundings(shape->node, subject)) &&
            !bake(velo_workers_for(workers, frame).pool, frame, shape, error))
            return false;
    }
    return true;
}

static bool bake_all(const velo_workers *workers, velo_frame *frame, const velo_scene *scene,
                     velo_error *error)
{
    for (size_t i = 0; i < scene->bakes.count; i++)
        if (!velo_array_push(&frame->fresh.bakes, (velo_baked){0}, error))
            return false;
    for (size_t i = 0; i < scene->bakes.count; i++)
        if (is_wanted(frame, scene->bakes.items[i]) &&
            !bake_with(workers, frame, scene, scene->bakes.items[i], error))
            return false;
    return true;
}

/* ---- Capturing a cube map: six ordinary pictures, taken from one point ---- */

static velo_camera camera_for(const velo_scene *scene, velo_vec3 center)
{
    velo_camera camera = velo_camera_defaults();
    camera.fov = (float)VELO_PI / 2;
    camera.near_depth = velo_min(scene->camera.near_depth, camera.near_depth);
    velo_camera_look_at(&camera, center, velo_v3(center.x, center.y, -2 * fabsf(center.z) - 1));
    return camera;
}

static velo_mat4 view_of_face(velo_cube_face face, velo_vec3 center)
{
    const velo_cube_view view = velo_cube_face_view(face);
    return velo_mat4_mul(velo_mat4_look_at(velo_v3(0, 0, 0), view.forward, view.up),
                         velo_mat4_translation(velo_vec3_scale(center, -1)));
}

/* Draws the six faces, using the frame as scratch space. On failure the result must still be
 * freed. */
static bool capture_cube(const velo_workers *workers, velo_frame *frame, const velo_scene *scene,
                         const velo_capture *capture, velo_captured *captured, velo_error *error)
{
    const int size = capture->size;
    const velo_camera camera = camera_for(scene, capture->center);
    captured->image = velo_image_create(VELO_CUBE_FACES * size, size, error);
    if (!captured->image ||
        !velo_frame_prepare_resting(frame, scene, (velo_resting){.capture = capture}, &camera, size,
                                    error))
        return false;

    /* Only the direction of the view changes, so one set of shadow maps serves all six. */
    const velo_workers chosen = velo_workers_for(workers, frame);
    velo_render_stats stats = {0};
    if (!velo_draw_shadow_maps(&chosen, frame, &stats, error))
        return false;
    velo_pixels faces[VELO_CUBE_FACES];
    for (int face = 0; face < VELO_CUBE_FACES; face++) {
        const velo_pixels strip = captured->image->pixels;
        faces[face] = (velo_pixels){velo_pixel_at(strip, face * size, 0), size, size, strip.stride};
        velo_pass_set_view(&frame->pass, view_of_face(face, capture->center));
        if (!velo_draw_picture(&chosen, frame, faces[face], &stats, error))
            return false;
    }
    captured->cube = velo_environment_from_faces(faces, error);
    if (captured->cube)
        captured->cube->in_world_axes = true;
    return captured->cube != NULL;
}

/* A cube map can show only those that were captured before it. So all but the last are captured a
 * second time, and each then shows every other. */
static bool capture_all(const velo_workers *workers, velo_frame *frame, const velo_scene *scene,
                        velo_error *error)
{
    const size_t count = scene->captures.count;
    for (size_t i = 0; i < count; i++)
        if (!velo_array_push(&frame->fresh.captures, (velo_captured){0}, error))
            return false;
    for (size_t i = 0; i + 1 < 2 * count; i++) {
        const size_t number = i < count ? i : i - count;
        const velo_capture *capture = &scene->captures.items[number];
        velo_captured *fresh = &frame->fresh.captures.items[number];
        velo_captured_free(fresh);
        if (!capture->kept.cube && !capture_cube(workers, frame, scene, capture, fresh, error))
            return false;
    }
    return true;
}

/* Baking comes first, because its results show in the cubes. */
bool velo_make_fresh(const velo_workers *workers, velo_frame *frame, const velo_scene *scene,
                     velo_error *error)
{
    return bake_all(workers, frame, scene, error) && capture_all(workers, frame, scene, error);
}

void velo_fresh_clear(velo_fresh *fresh)
{
    while (fresh->bakes.count > 0)
        velo_baked_free(&fresh->bakes.items[--fresh->bakes.count]);
    while (fresh->captures.count > 0)
        velo_captured_free(&fresh->captures.items[--fresh->captures.count]);
}

bool velo_make_and_keep(const velo_workers *workers, velo_frame *frame, velo_scene *scene,
                        velo_error *error)
{
    for (size_t i = 0; i < scene->bakes.count; i++)
        velo_baked_free(&scene->bakes.items[i]->bake->kept);
    for (size_t i = 0; i < scene->captures.count; i++)
        velo_captured_free(&scene->captures.items[i].kept);

    const bool done = velo_make_fresh(workers, frame, scene, error);
    for (size_t i = 0; done && i < scene->bakes.count; i++) {
        scene->bakes.items[i]->bake->kept = frame->fresh.bakes.items[i];
        frame->fresh.bakes.items[i] = (velo_baked){0};
    }
    for (size_t i = 0; done && i < scene->captures.count; i++) {
        scene->captures.items[i].kept = frame->fresh.captures.items[i];
        frame->fresh.captures.items[i] = (velo_captured){0};
    }
    velo_fresh_clear(&frame->fresh);
    return done;
}
