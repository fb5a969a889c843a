#include "spring-water/view.h"

#include "spring-water/backdrop.h"
#include "spring-water/flowers.h"
#include "spring-water/paint.h"
#include "spring-water/sky.h"
#include "spring-water/sparks.h"
#include "spring-water/surface.h"

#include <stdlib.h>

struct pond_view {
    velo_scene *scene;
    velo_image *backdrop;
    velo_node *flowers;
    surface_mesh surface;
    spark_cloud sparks;
};

pond_view *view_create(velo_error *error)
{
    velo_scene *scene = velo_scene_create(error);
    pond_view *view = scene ? calloc(1, sizeof *view) : NULL;
    if (!view) {
        velo_scene_free(scene);
        return NULL;
    }
    view->scene = scene;
    velo_node *root = velo_scene_root(scene);
    add_moonlight(scene, false, error);
    view->surface.sky = paint_sky(error);
    view->flowers = add_flowers(root, error);
    view->sparks.node = add_glow(root, error);
    return view;
}

void view_free(pond_view *view)
{
    if (!view)
        return;
    velo_scene_free(view->scene);
    velo_environment_release(view->surface.sky);
    velo_image_free(view->backdrop);
    free(view);
}

velo_camera view_camera(velo_pixels pixels)
{
    velo_camera camera = velo_camera_defaults();
    camera.up = velo_v3(0, 0, 1);
    velo_camera_look_at(&camera, pond_eye, velo_v3(0, -30, 0));
    camera.zoom = VELO_ZOOM_FOCAL;
    camera.focal = 1170 * fminf(pixels.width / 1280.0f, pixels.height / 720.0f);
    camera.near_depth = 10;
    return camera;
}

void view_draw(pond_view *view, const pond *p, velo_renderer *renderer, velo_pixels pixels,
               velo_error *error)
{
    *velo_scene_camera(view->scene) = view_camera(pixels);
    show_surface(&view->surface, velo_scene_root(view->scene), p, error);
    pose_flowers(view->flowers, p, error);
    show_sparks(&view->sparks, p, error);
    velo_render(renderer, view->scene, pixels, error);
    lay_backdrop(&view->backdrop, renderer, pixels, error);
}
