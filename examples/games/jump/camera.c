#include "jump/camera.h"

#include "common/ramp.h"
#include "common/step.h"
#include "jump/level.h"

#define TURN_SPEED 2.4f /* radians a second */
#define AIM_HEIGHT 1.6f /* cameras look a little over the subject, to where it is going */

bool jump_camera_is_attached(jump_camera_kind kind)
{
    return kind == CAMERA_FIRST_PERSON || kind == CAMERA_BEHIND;
}

bool jump_camera_turns(jump_camera_kind kind)
{
    return jump_camera_is_attached(kind) || kind == CAMERA_ORBIT;
}

void jump_camera_steer(jump_camera *camera, const jump_controls *controls)
{
    const float turn = (float)controls->turn_right * TURN_SPEED * STEP_SECONDS + controls->drag.x;
    if (jump_camera_turns(camera->kind))
        camera->bearing = remainderf(camera->bearing - turn, FULL_TURN);
    if (camera->kind == CAMERA_FIRST_PERSON)
        camera->gaze = clamped(camera->gaze + controls->drag.y, -0.9f, 0.9f);
    if (camera->kind == CAMERA_ORBIT) {
        camera->tilt = clamped(camera->tilt + controls->drag.y, -0.3f, 1.45f);
        camera->distance = clamped(camera->distance * powf(0.88f, controls->zoom), 4, 40);
    }
}

static velo_vec3 line_of_sight(float bearing, float downward)
{
    return velo_heading_to_direction((velo_heading){FULL_TURN / 4 + downward, bearing});
}

/* You cannot see your feet, so on the way down it glances at where they are going. */
static void look_from_within(jump_camera *camera, const jump_subject *subject)
{
    camera->dip += ((subject->descending ? 0.55f : 0) - camera->dip) * 0.07f;
    camera->eye = raised(subject->position, EYE_HEIGHT);
    camera->target =
        velo_vec3_add(camera->eye, line_of_sight(camera->bearing, camera->gaze + camera->dip));
    camera->fov_y = velo_radians(72);
}

/* As if on a pole that is fixed to the subject's back. */
static void ride_behind(jump_camera *camera, const jump_subject *subject)
{
    camera->eye = velo_vec3_sub(raised(subject->position, BEHIND_HEIGHT),
                                level_along(camera->bearing, BEHIND_DISTANCE));
    camera->target = raised(subject->position, AIM_HEIGHT);
}

/* As if on a leash: it is dragged when that is taut, and gives way when the subject comes close. */
static void trail(jump_camera *camera)
{
    const float leash =
        clamped(level_distance(camera->eye, camera->focus), LEASH_SHORTEST, LEASH_LONGEST);
    camera->bearing = level_bearing(velo_vec3_sub(camera->focus, camera->eye));
    camera->eye = velo_vec3_sub(raised(camera->focus, 3.6f), level_along(camera->bearing, leash));
}

static void orbit(jump_camera *camera)
{
    const velo_vec3 sight = line_of_sight(camera->bearing, camera->tilt);
    camera->eye = velo_vec3_sub(camera->focus, velo_vec3_scale(sight, camera->distance));
}

/* It stands outside the square, beside the middle of the area, and only pans and zooms. The keys
 * keep to the boards' edges while it pans, so that a held key runs straight. */
static void watch_area(jump_camera *camera, int area, const jump_course *course)
{
    const jump_board *middle = &course->boards[area * AREA_BOARDS + AREA_BOARDS / 2];
    camera->bearing = jump_area_bearing(area) + FULL_TURN / 4;
    camera->eye =
        velo_vec3_sub(raised(jump_top(middle->home), 15), level_along(camera->bearing, 30));
    camera->fov_y = 2 * atan2f(9, velo_vec3_length(velo_vec3_sub(camera->focus, camera->eye)));
}

void jump_camera_follow(jump_camera *camera, const jump_subject *subject, const jump_course *course)
{
    const velo_vec3 aim = raised(subject->position, AIM_HEIGHT);
    const float height = camera->focus.z + (aim.z - camera->focus.z) * 0.06f;
    camera->focus = velo_v3(aim.x, aim.y, fminf(height, aim.z + 2)); /* A fall is kept in view. */
    camera->target = camera->focus;
    camera->fov_y = velo_radians(55);

    if (camera->kind == CAMERA_FIRST_PERSON)
        look_from_within(camera, subject);
    else if (camera->kind == CAMERA_BEHIND)
        ride_behind(camera, subject);
    else if (camera->kind == CAMERA_TRAILING)
        trail(camera);
    else if (camera->kind == CAMERA_ORBIT)
        orbit(camera);
    else
        watch_area(camera, subject->area, course);
}

jump_camera jump_camera_make(jump_camera_kind kind)
{
    return (jump_camera){.kind = kind, .tilt = 0.42f, .distance = 12, .gaze = 0.22f};
}

void jump_camera_cut(jump_camera *camera, const jump_subject *subject, const jump_course *course)
{
    camera->eye = velo_vec3_sub(subject->position, level_along(subject->facing, BEHIND_DISTANCE));
    camera->bearing = subject->facing;
    camera->focus = raised(subject->position, AIM_HEIGHT);
    camera->dip = 0;
    jump_camera_follow(camera, subject, course);
}
