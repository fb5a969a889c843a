#include "support/picture.h"

static int use_reference(void **state)
{
    static velo_engine engine = VELO_ENGINE_REFERENCE;
    *state = &engine;
    return 0;
}

static int use_fast(void **state)
{
    static velo_engine engine = VELO_ENGINE_FAST;
    *state = &engine;
    return 0;
}

int run_engine_tests(const struct CMUnitTest *tests, size_t count)
{
    print_message("On the reference engine:\n");
    const int failures = _cmocka_run_group_tests("reference", tests, count, use_reference, NULL);
    if (!has_engine(VELO_ENGINE_FAST)) {
        print_message("Skipped on the fast engine, which this build lacks.\n");
        return failures;
    }
    print_message("On the fast engine:\n");
    return failures + _cmocka_run_group_tests("fast", tests, count, use_fast, NULL);
}

bool has_engine(velo_engine engine)
{
    velo_error error = {0};
    velo_scene *scene = velo_scene_create(&error);
    picture image = blank_picture(1, 1);
    try_render(engine, scene, picture_pixels(&image), &error);
    velo_scene_free(scene);
    return error.code != VELO_ERROR_UNSUPPORTED;
}

bool try_render(velo_engine engine, const velo_scene *scene, velo_pixels pixels, velo_error *error)
{
    velo_renderer_options options = velo_renderer_options_defaults();
    options.engine = engine;
    velo_renderer *renderer = velo_renderer_create(&options, error);
    const bool drawn = velo_render(renderer, scene, pixels, error);
    velo_renderer_free(renderer);
    return drawn;
}

picture blank_picture(int width, int height)
{
    assert_that(width * height <= PICTURE_CAPACITY, "%dx%d is too large", width, height);
    return (picture){.width = width, .height = height};
}

velo_pixels picture_pixels(picture *image)
{
    return (velo_pixels){image->rgba, image->width, image->height, (size_t)image->width * 4};
}

picture render(velo_engine engine, velo_scene *scene)
{
    const velo_settings *settings = velo_scene_settings(scene);
    picture image = blank_picture(settings->width, settings->height);
    velo_error error = {0};
    const bool drawn = try_render(engine, scene, picture_pixels(&image), &error);
    assert_ok(&error);
    assert_true(drawn);
    return image;
}

picture render_and_free(velo_engine engine, velo_scene *scene)
{
    const picture image = render(engine, scene);
    velo_scene_free(scene);
    return image;
}

uint32_t pixel_at(const picture *image, int x, int y)
{
    assert_that(x >= 0 && x < image->width && y >= 0 && y < image->height,
                "(%d, %d) is outside the picture", x, y);
    const uint8_t *bytes = &image->rgba[(y * image->width + x) * 4];
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

int pixel_distance(uint32_t a, uint32_t b)
{
    int largest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const int difference = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        largest = difference > largest ? difference : largest;
    }
    return largest;
}

int count_pixels(const picture *image, uint32_t rgba)
{
    int count = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            count += pixel_at(image, x, y) == rgba;
    return count;
}

int count_differences(const picture *a, const picture *b, int levels)
{
    assert_that(a->width == b->width && a->height == b->height, "the sizes differ");
    int count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            count += pixel_distance(pixel_at(a, x, y), pixel_at(b, x, y)) > levels;
    return count;
}

double decode_srgb(double srgb)
{
    return srgb <= 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4);
}

double encode_srgb(double linear)
{
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * pow(linear, 1 / 2.4) - 0.055;
}

static uint32_t byte_of_light(double linear)
{
    return (uint32_t)lround(255 * encode_srgb(fmin(fmax(linear, 0), 1)));
}

uint32_t pixel_of_light(double red, double green, double blue)
{
    return byte_of_light(red) << 24 | byte_of_light(green) << 16 | byte_of_light(blue) << 8 | 255;
}

void check_pixel(source_line where, const picture *image, int x, int y, uint32_t rgba)
{
    const uint32_t actual = pixel_at(image, x, y);
    if (pixel_distance(actual, rgba) > 1)
        fail_at(where, "pixel (%d, %d) is #%08x, not #%08x", x, y, actual, rgba);
}
