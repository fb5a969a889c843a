#include <velo/camera.h>

void velo_camera_look_at(velo_camera *camera, velo_vec3 eye, velo_vec3 target)
{
    if (!camera)
        return;
    camera->auto_frame = false;
    camera->eye = eye;
    camera->target = target;
}
