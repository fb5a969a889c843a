#include "scene/camera.h"

void velo_camera_look_at(velo_camera *camera, velo_vec3 eye, velo_vec3 target)
{
    if (!camera)
        return;
    camera->auto_frame = false;
    camera->eye = eye;
    camera->target = target;
}

/* A flat screen at distance 1 measures an angle by its tangent, and a curved one by the angle
 * itself. A cylinder is curved across but flat upward. */
static double tangent(double angle)
{
    return angle < VELO_PI / 2 ? tan(angle) : INFINITY;
}

static double across(const velo_camera *camera, double bearing)
{
    return velo_is_curved(camera->projection) ? bearing : tangent(bearing);
}

static double upward(const velo_camera *camera, double elevation)
{
    return camera->projection == VELO_PROJECTION_SPHERICAL ? elevation : tangent(elevation);
}

static double half_width(const velo_camera *camera, int width, int height)
{
    if (camera->projection == VELO_PROJECTION_PARALLEL)
        return camera->width / 2.0;
    switch (camera->zoom) {
    case VELO_ZOOM_FOV_Y:
        return upward(camera, camera->fov_y / 2.0) * width / height;
    case VELO_ZOOM_FOCAL:
        return width / (2.0 * camera->focal);
    default:
        return across(camera, camera->fov / 2.0);
    }
}

static velo_extent frustum_extent(const velo_camera *camera)
{
    const velo_extent frustum = camera->frustum;
    if (camera->projection == VELO_PROJECTION_PARALLEL)
        return frustum;
    const double n = camera->near_depth;
    return (velo_extent){
        across(camera, atan2(frustum.left, n)), across(camera, atan2(frustum.right, n)),
        upward(camera, atan2(frustum.bottom, n)), upward(camera, atan2(frustum.top, n))};
}

velo_extent velo_camera_picture(const velo_camera *camera, int width, int height)
{
    const double x = half_width(camera, width, height), y = x * height / width;
    velo_extent picture =
        camera->zoom == VELO_ZOOM_FRUSTUM ? frustum_extent(camera) : (velo_extent){-x, x, -y, y};
    if (camera->projection == VELO_PROJECTION_CYLINDRICAL_PARALLEL) {
        picture.bottom = -camera->height / 2;
        picture.top = camera->height / 2;
    }
    const float lift = camera->shift * (picture.top - picture.bottom);
    picture.bottom += lift;
    picture.top += lift;
    return picture;
}

/* On each screen that has a view angle, a limit on the bearing is an upright line and a limit on
 * the elevation is a level one. So the view angle is just another rectangle. */
velo_extent velo_camera_view(const velo_camera *camera, velo_extent picture)
{
    if (camera->view_angle.x == 0)
        return picture;
    const float x = (float)across(camera, camera->view_angle.x / 2.0);
    const float y = (float)upward(camera, camera->view_angle.y / 2.0);
    return (velo_extent){-x, x, -y, y};
}
