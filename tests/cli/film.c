#include "cli/film.h"

#include <stdio.h>

red_box find_red(velo_pixels pixels)
{
    red_box box = {.left = pixels.width, .top = pixels.height};
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            const uint32_t rgba = rgba_at(pixels, x, y);
            if (rgba >> 24 < 0x80 || (rgba & 0xff) < 0x80)
                continue;
            box.left = x < box.left ? x : box.left;
            box.right = x < box.right ? box.right : x + 1;
            box.top = y < box.top ? y : box.top;
            box.bottom = y + 1;
        }
    }
    assert_that(box.right > 0, "nothing in the picture is red");
    return box;
}

double ball_in(velo_pixels pixels)
{
    const red_box box = find_red(pixels);
    return (box.left + box.right - pixels.width) / 2.0 / 10;
}

velo_image *open_frame(temp_folder *folder, int frame)
{
    char name[32];
    snprintf(name, sizeof name, "%d.png", frame);
    return open_picture(folder_path(folder, name));
}

double ball_in_frame(temp_folder *folder, int frame)
{
    velo_image *image = open_frame(folder, frame);
    const double place = ball_in(velo_image_pixels(image));
    velo_image_free(image);
    return place;
}

void assert_same_bytes(temp_folder *folder, const char *name, const char *other)
{
    size_t size = 0, other_size = 0;
    const char *bytes = folder_read(folder, name, &size);
    const char *other_bytes = folder_read(folder, other, &other_size);
    assert_int_equal(size, other_size);
    assert_memory_equal(bytes, other_bytes, size);
}
