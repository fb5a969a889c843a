// The same as draw.c, in C++.
#include <iostream>
#include <memory>
#include <velo/velo.h>

int main()
{
    velo_error error{};
    const std::unique_ptr<velo_scene, decltype(&velo_scene_free)> scene{
        velo_scene_load("triangle.velo", nullptr, &error), velo_scene_free};
    if (scene) {
        velo_camera_look_at(velo_scene_camera(scene.get()), {0, 0, 5}, {0, 0, 0});
        velo_render_png(scene.get(), "picture.png", &error);
    }
    std::cout << (error.code ? error.message : velo_version()) << '\n';
    return error.code != VELO_OK;
}
