#include "walk/lens.h"

/* The frustum is (-1, 1, -1, 1, 0.9, 50). */
#define NEAR_DEPTH 0.9f
#define FAR_DEPTH 50.0f

/* The gate and the mirror stand out from their walls by less than this. */
#define TRIM 0.1f

/* Stretched over a wide window, that square would fatten everything. So it stays a square, as large
 * as fits, and the frustum goes on to the window's edges. These are its half sides at depth 1. */
static velo_vec2 slopes(float aspect)
{
    return velo_v2(fmaxf(aspect, 1) / NEAR_DEPTH, fmaxf(1 / aspect, 1) / NEAR_DEPTH);
}

/* The cylinder is the same screen, bent round the eye. The middle of the picture stays as it was,
 * but a half width w now reaches to the angle w, and not just to atan w. A narrow window gets more
 * than that, so as still to see down both side corridors. */
float lens_angle(bool cylinder, float aspect)
{
    const float half_width = slopes(aspect).x;
    if (!cylinder)
        return 2 * atanf(half_width);
    return fminf(fmaxf(2 * half_width, velo_radians(210)), velo_radians(360));
}

/* A wall or a floor that came through the near plane would be cut open. So the plane draws back and
 * shrinks until its corners are clear. That changes nothing else in the picture. */
static void fit_frustum(velo_camera *camera, const maze *plan, float aspect)
{
    const velo_vec2 slope = slopes(aspect);
    const float to_corner = hypotf(1, slope.x);
    const velo_vec3 room = maze_from_wall(plan, camera->eye, 2 * NEAR_DEPTH * to_corner);
    const float to_floor = camera->eye.z / slope.y;
    const float depth =
        fminf(fminf(NEAR_DEPTH, to_floor), (velo_vec3_length(room) - TRIM) / to_corner);
    camera->zoom = VELO_ZOOM_FRUSTUM;
    camera->near_depth = depth;
    camera->frustum =
        (velo_extent){-slope.x * depth, slope.x * depth, -slope.y * depth, slope.y * depth};
}

velo_camera lens_camera(const walker *player, const maze *plan, bool cylinder, float aspect)
{
    velo_camera camera = velo_camera_defaults();
    velo_camera_look_at(&camera, player->eye, velo_vec3_add(player->eye, player->heading));
    camera.up = velo_v3(0, 0, 1);
    camera.far_depth = FAR_DEPTH;
    if (cylinder) {
        /* Depth is now measured from the axis, and no wall comes within the player's radius. */
        camera.projection = VELO_PROJECTION_CYLINDRICAL;
        camera.fov = lens_angle(true, aspect);
        const float to_floor = player->eye.z / (camera.fov / 2 / aspect);
        camera.near_depth = fminf(WALKER_RADIUS - TRIM, to_floor);
    } else {
        fit_frustum(&camera, plan, aspect);
    }
    return camera;
}
