/* Between the dials and the scene's camera and settings. */
#include "lab/lab.h"

#include <string.h>

/* ---- From the file to the dials ---- */

/* The file may give it by focal length, by its height or as a frustum. */
static float fov_of(const velo_camera *camera, const velo_settings *settings)
{
    velo_lens lens;
    if (camera->zoom == VELO_ZOOM_FOV || camera->projection == VELO_PROJECTION_PARALLEL ||
        !velo_lens_from_camera(camera, settings->width, settings->height, &lens, NULL))
        return velo_degrees(camera->fov);
    const bool flat = widest_fov((float)camera->projection) < 180;
    return velo_degrees(flat ? atanf(lens.picture.right) - atanf(lens.picture.left)
                             : lens.picture.right - lens.picture.left);
}

static void read_camera(file_look *file)
{
    const velo_camera *camera = &file->camera;
    file->values[DIAL_PROJECTION] = (float)camera->projection;
    file->values[DIAL_FOV] = fov_of(camera, &file->settings);
    file->values[DIAL_VIEW_ANGLE] =
        camera->view_angle.x > 0 ? velo_degrees(camera->view_angle.x) : INFINITY;
    file->values[DIAL_NEAR] = camera->near_depth;
    file->values[DIAL_FAR] = camera->far_depth;
    file->values[DIAL_SCREEN] = camera->screen;
}

static void read_settings(file_look *file)
{
    const velo_settings *settings = &file->settings;
    file->values[DIAL_CLIP] = (float)settings->clip;
    file->values[DIAL_HIDDEN] = (float)settings->hidden;
    file->values[DIAL_SHADING] = (float)(settings->force.shading - VELO_UNFORCED);
    file->values[DIAL_FILTER] = (float)(settings->force.filter - VELO_UNFORCED);
    file->values[DIAL_AFFINE] = (float)(settings->force.affine - VELO_UNFORCED);
    file->values[DIAL_WIREFRAME] = (float)settings->wireframe;
    file->values[DIAL_SHADOWS] = (float)(settings->force.shadows - VELO_UNFORCED);
    file->values[DIAL_BIAS] = settings->shadow_bias;
    file->values[DIAL_BOUNCES] = (float)settings->bounces;
    file->values[DIAL_SAMPLES] = settings->samples == 16 ? 2 : settings->samples == 4 ? 1 : 0;
    file->values[DIAL_TIME] = (float)settings->time;
}

static void measure(file_look *file, const velo_scene *scene)
{
    velo_scene_info info = {0};
    velo_scene_measure(scene, &info, NULL);
    const velo_vec3 middle = velo_vec3_mix(info.bounds.low, info.bounds.high, 0.5f);
    const float farthest = velo_vec3_length(velo_vec3_sub(middle, file->camera.eye)) +
                           velo_vec3_length(velo_vec3_sub(middle, info.bounds.low));
    file->reach = 1.5f * fmaxf(isfinite(farthest) ? farthest : 0, target_distance(&file->camera));
    file->duration = (float)fmin(info.duration, 1e6);
}

static bool same_place(const velo_camera *a, const velo_camera *b)
{
    return a->auto_frame == b->auto_frame && velo_vec3_length(velo_vec3_sub(a->eye, b->eye)) == 0 &&
           velo_vec3_length(velo_vec3_sub(a->target, b->target)) == 0 &&
           velo_vec3_length(velo_vec3_sub(a->up, b->up)) == 0;
}

/* What was just edited in the file wins. For the rest, the user's changes stay. */
void adopt_scene(lab_state *lab, bool first)
{
    velo_scene *scene = lab->source.scene;
    const file_look before = lab->file;
    file_look *file = &lab->file;
    file->unplaced = *velo_scene_camera(scene);
    file->settings = *velo_scene_settings(scene);
    velo_scene_place_camera(scene, file->settings.width, file->settings.height, &file->camera,
                            NULL);
    read_camera(file);
    read_settings(file);
    measure(file, scene);

    for (int i = 0; i < LOOK_DIALS; i++)
        if (first || file->values[i] != before.values[i])
            lab->values[i] = file->values[i];
    lab->camera_moved &= same_place(&file->unplaced, &before.unplaced);
    lab->outside.shape = NULL;
    follow_time(lab);
    scene_changed(lab);
}

void follow_time(lab_state *lab)
{
    file_look *file = &lab->file;
    velo_scene *scene = lab->source.scene;
    const bool fov_follows = lab->values[DIAL_FOV] == file->values[DIAL_FOV];
    /* An automatic camera was placed once and for all, but its tracks still act. */
    *velo_scene_camera(scene) = file->camera;
    velo_scene_camera(scene)->follows_tracks = true;
    velo_scene_settings(scene)->time = lab->values[DIAL_TIME];
    velo_scene_place_camera(scene, file->settings.width, file->settings.height, &file->camera,
                            NULL);
    read_camera(file);
    if (fov_follows)
        lab->values[DIAL_FOV] = file->values[DIAL_FOV];
    if (!lab->camera_moved)
        lab->camera = file->camera;
}

void reset_look(lab_state *lab)
{
    memcpy(lab->values, lab->file.values, sizeof lab->file.values);
    lab->camera_moved = false;
    lab->outside.observer.auto_frame = true;
    follow_time(lab);
    scene_changed(lab);
}

/* ---- From the dials to the scene ---- */

/* Four or five digits are finer than a pixel, and are all that a printed statement should need. */
static velo_vec3 tidied(velo_vec3 point, float distance)
{
    const double per_one = pow(10, 4 - floor(log10((double)distance)));
    return velo_v3((float)(round(point.x * per_one) / per_one),
                   (float)(round(point.y * per_one) / per_one),
                   (float)(round(point.z * per_one) / per_one));
}

/* Parallel rays have no field of view. They take in what a perspective would at the target. */
static velo_vec2 span_at_target(const velo_camera *camera, float fov, const velo_settings *settings)
{
    const float distance = target_distance(camera);
    return velo_v2(2 * distance * tanf(velo_radians(fminf(fov, 175)) / 2),
                   distance * velo_radians(fov) * (float)settings->height / (float)settings->width);
}

static void size_parallel_view(velo_camera *camera, const file_look *file, float fov)
{
    const velo_vec2 now = span_at_target(camera, fov, &file->settings);
    const velo_vec2 then = span_at_target(&file->camera, file->values[DIAL_FOV], &file->settings);
    const velo_projection own = file->camera.projection;
    camera->width = own == VELO_PROJECTION_PARALLEL ? file->camera.width * (now.x / then.x) : now.x;
    camera->height = own == VELO_PROJECTION_CYLINDRICAL_PARALLEL
                         ? file->camera.height * (now.y / then.y)
                         : now.y;
}

static velo_camera camera_for(const lab_state *lab, const float values[], int width)
{
    const file_look *file = &lab->file;
    velo_camera camera = file->camera;
    if (lab->camera_moved) {
        const float distance = target_distance(&lab->camera);
        velo_camera_look_at(&camera, tidied(lab->camera.eye, distance),
                            tidied(lab->camera.target, distance));
    }
    camera.projection = (velo_projection)values[DIAL_PROJECTION];
    camera.near_depth = values[DIAL_NEAR];
    camera.far_depth = fmaxf(values[DIAL_FAR], nextafterf(camera.near_depth, INFINITY));
    camera.screen = values[DIAL_SCREEN];
    camera.focal *= (float)width / (float)file->settings.width;

    if (camera.projection != file->camera.projection ||
        values[DIAL_FOV] != file->values[DIAL_FOV] ||
        (camera.zoom == VELO_ZOOM_FRUSTUM && camera.near_depth != file->camera.near_depth)) {
        camera.zoom = VELO_ZOOM_FOV;
        camera.fov = velo_radians(fminf(values[DIAL_FOV], widest_fov(values[DIAL_PROJECTION])));
    }
    size_parallel_view(&camera, file, values[DIAL_FOV]);

    const float angle = values[DIAL_VIEW_ANGLE];
    if (isinf(angle) || !has_view_angle(camera.projection))
        camera.view_angle = velo_v2(0, 0);
    else if (angle != file->values[DIAL_VIEW_ANGLE])
        camera.view_angle = velo_v2(velo_radians(angle), velo_radians(fminf(angle, 180)));
    return camera;
}

void apply_look(const lab_state *lab, const float values[], int width)
{
    velo_settings settings = lab->file.settings;
    settings.clip = (velo_clip)values[DIAL_CLIP];
    settings.hidden = (velo_hidden)values[DIAL_HIDDEN];
    settings.force.shading = VELO_UNFORCED + (int)values[DIAL_SHADING];
    settings.force.filter = VELO_UNFORCED + (int)values[DIAL_FILTER];
    settings.force.affine = VELO_UNFORCED + (int)values[DIAL_AFFINE];
    settings.wireframe = (velo_wireframe)values[DIAL_WIREFRAME];
    settings.force.shadows = VELO_UNFORCED + (int)values[DIAL_SHADOWS];
    settings.shadow_bias = values[DIAL_BIAS];
    settings.bounces = (int)values[DIAL_BOUNCES];
    settings.samples = 1 << 2 * (int)values[DIAL_SAMPLES];
    settings.time = values[DIAL_TIME];
    *velo_scene_settings(lab->source.scene) = settings;
    *velo_scene_camera(lab->source.scene) = camera_for(lab, values, width);
}
