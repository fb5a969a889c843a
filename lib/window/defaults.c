#include <velo/window.h>

velo_window_options velo_window_options_defaults(void)
{
    return (velo_window_options){
        .title = "velo", .width = 1280, .height = 720, .frames_per_second = 60};
}
