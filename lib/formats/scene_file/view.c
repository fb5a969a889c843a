/* The statements image, camera and render. */
#include "formats/scene_file/scene_file.h"
#include "formats/text/words.h"
#include "scene/scene.h"

#include <limits.h>
#include <string.h>
#include <velo/limits.h>

/* ---- image and render ---- */

static VELO_VALUE_READER(read_size)
{
    (void)key;
    int64_t width = 0, height = 0;
    const bool has_width = velo_scan_whole(&value, &width);
    value = velo_skip_blanks(value);
    const bool sign = velo_lower(*value) == 'x' || *value == '*' || *value == ',';
    value = velo_skip_blanks(value + sign);
    if (!has_width || !sign || !velo_scan_whole(&value, &height) || *value || width < 1 ||
        height < 1)
        return velo_fail(error, VELO_ERROR_INVALID, "is not a size in pixels, such as 640x480");
    if (width > INT_MAX || height > INT_MAX)
        return velo_fail(error, VELO_ERROR_LIMIT, "is past the limit of %d pixels a side",
                         VELO_MAX_IMAGE_SIDE);
    velo_settings *settings = field;
    settings->width = (int)width;
    settings->height = (int)height;
    return true;
}

static VELO_VALUE_READER(read_time)
{
    float seconds;
    if (!velo_read_number(value, key, &seconds, error))
        return false;
    *(double *)field = seconds;
    return true;
}

static velo_key key_for(const velo_setting *row)
{
    static const velo_value_reader readers[] = {[VELO_SETTING_CHOICE] = velo_read_choice,
                                                [VELO_SETTING_INTEGER] = velo_read_integer,
                                                [VELO_SETTING_NUMBER] = velo_read_number,
                                                [VELO_SETTING_SECONDS] = read_time,
                                                [VELO_SETTING_COLOR] = velo_read_color};
    return (velo_key){row->key, readers[row->kind], row->offset, row->choices,
                      .first_choice = row->kind == VELO_SETTING_CHOICE ? (int)row->low : 0};
}

/* ---- camera ----
 * The keys that set more than one field are given the whole camera. */

static VELO_VALUE_READER(read_projection)
{
    const char *names[64] = {0};
    for (size_t i = 0; i + 1 < VELO_COUNT(names) && velo_projection_traits_of(i); i++)
        names[i] = velo_projection_traits_of(i)->name;
    return velo_read_choice(value, &(velo_key){key->name, .choices = names}, field, error);
}

static VELO_VALUE_READER(read_fov)
{
    velo_camera *camera = field;
    camera->zoom = VELO_ZOOM_FOV;
    return velo_read_angle(value, key, &camera->fov, error);
}

static VELO_VALUE_READER(read_fov_y)
{
    velo_camera *camera = field;
    camera->zoom = VELO_ZOOM_FOV_Y;
    return velo_read_angle(value, key, &camera->fov_y, error);
}

static VELO_VALUE_READER(read_focal)
{
    velo_camera *camera = field;
    camera->zoom = VELO_ZOOM_FOCAL;
    return velo_read_number(value, key, &camera->focal, error);
}

static VELO_VALUE_READER(read_frustum)
{
    (void)key;
    float n[6];
    if (!velo_parse_numbers(value, n, 6, error))
        return false;
    velo_camera *camera = field;
    camera->zoom = VELO_ZOOM_FRUSTUM;
    camera->frustum = (velo_extent){n[0], n[1], n[2], n[3]};
    camera->near_depth = n[4];
    camera->far_depth = n[5];
    return true;
}

static VELO_VALUE_READER(read_far)
{
    if (!velo_equal_any_case(value, "none") && !velo_equal_any_case(value, "inf"))
        return velo_read_number(value, key, field, error);
    *(float *)field = INFINITY;
    return true;
}

static VELO_VALUE_READER(read_view_angle)
{
    velo_vec2 degrees;
    if (!velo_read_vec2(value, key, &degrees, error))
        return false;
    *(velo_vec2 *)field = velo_v2(velo_radians(degrees.x), velo_radians(degrees.y));
    return true;
}

#define CAMERA(name) .offset = offsetof(velo_camera, name)

static const velo_key camera_keys[] = {
    {"eye", velo_read_vec3, CAMERA(eye)},
    {"target", velo_read_vec3, CAMERA(target)},
    {"up", velo_read_vec3, CAMERA(up)},
    {"projection", read_projection, CAMERA(projection)},
    {"fov", read_fov, .offset = 0},
    {"fov-y", read_fov_y, .offset = 0},
    {"focal", read_focal, .offset = 0},
    {"frustum", read_frustum, .offset = 0},
    {"width", velo_read_number, CAMERA(width)},
    {"height", velo_read_number, CAMERA(height)},
    {"screen", velo_read_number, CAMERA(screen)},
    {"shift", velo_read_number, CAMERA(shift)},
    {"near", velo_read_number, CAMERA(near_depth)},
    {"far", read_far, CAMERA(far_depth)},
    {"view-angle", read_view_angle, CAMERA(view_angle)},
    {0},
};

/* ---- Checking ---- */

static void note_fault(velo_pending_fault *pending, const velo_error *now, velo_place place)
{
    if (strcmp(now->message, pending->error.message) != 0)
        *pending = (velo_pending_fault){*now, place};
}

/* A later statement may fix an error, as projection=cylindrical fixes fov=200. So errors are only
 * noted here, and reported if they last to the end. */
static void note_faults(velo_scene_reader *reader, velo_place place)
{
    const velo_settings *settings = velo_scene_settings(reader->scene);
    velo_error of_settings = {0}, of_camera = {0};
    velo_check_settings(settings, &of_settings);
    velo_check_camera(velo_scene_camera(reader->scene), settings->width, settings->height,
                      &of_camera);
    note_fault(&reader->settings_fault, &of_settings, place);
    note_fault(&reader->camera_fault, &of_camera, place);
}

static bool check_no_fault(const velo_pending_fault *pending, velo_error *error)
{
    if (pending->error.code == VELO_OK)
        return true;
    velo_error_set(error, pending->error.code, "%s", pending->error.message);
    return velo_fail_at(pending->place, error);
}

/* The keys of image and render are the rows of the table of settings. Only `size` is not, because
 * it sets two fields. */
VELO_STATEMENT(velo_do_settings)
{
    velo_key keys[VELO_MAX_SETTINGS + 2] = {0}, *next = keys;
    if (strcmp(statement->keyword, "image") == 0)
        *next++ = (velo_key){"size", read_size, .offset = 0};
    for (size_t i = 0; velo_setting_at(i); i++)
        if (strcmp(velo_setting_at(i)->statement, statement->keyword) == 0)
            *next++ = key_for(velo_setting_at(i));
    if (!velo_read_keys(statement, keys, velo_scene_settings(reader->scene), reader->error))
        return false;
    note_faults(reader, statement->place);
    return true;
}

VELO_STATEMENT(velo_do_camera)
{
    velo_camera *camera = velo_scene_camera(reader->scene);
    if (!velo_read_keys(statement, camera_keys, camera, reader->error))
        return false;
    if (velo_exact_point(statement, "eye", &reader->eye))
        camera->auto_frame = false;
    if (velo_exact_point(statement, "target", &reader->target))
        reader->target_place = statement->place;
    if (velo_statement_has(statement, "width") || velo_statement_has(statement, "height") ||
        velo_statement_has(statement, "screen"))
        camera->auto_size = false;
    note_faults(reader, statement->place);
    return true;
}

void velo_use_model_camera(velo_scene_reader *reader, const velo_node *model, velo_camera camera)
{
    const velo_mat4 to_world = velo_node_world_transform(model);
    const velo_vec3 up = velo_mat4_direction(to_world, velo_vec3_unit(camera.up));
    velo_camera_look_at(&camera, velo_mat4_point(to_world, camera.eye),
                        velo_mat4_point(to_world, camera.target));
    camera.up = velo_vec3_unit(up);
    camera.width *= velo_vec3_length(up);
    const float distance = velo_vec3_length(velo_vec3_sub(camera.target, camera.eye));
    camera.near_depth = fminf(camera.near_depth, distance / 100);
    *velo_scene_camera(reader->scene) = camera;
    reader->eye = velo_widen(camera.eye);
    reader->target = velo_widen(camera.target);
    reader->has_model_camera = true;
}

bool velo_check_view(velo_scene_reader *reader)
{
    return check_no_fault(&reader->settings_fault, reader->error) &&
           check_no_fault(&reader->camera_fault, reader->error);
}

bool velo_finish_view(velo_scene_reader *reader)
{
    if (!velo_check_view(reader))
        return false;
    if (reader->target_place.source && velo_scene_camera(reader->scene)->auto_frame)
        velo_warn_at(reader->target_place, reader->error,
                     "target is ignored: without eye, the camera frames the whole scene");
    return true;
}
