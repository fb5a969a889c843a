/* Rendering small pictures on either engine, and looking at their pixels. */
#ifndef TESTS_SUPPORT_PICTURE_H
#define TESTS_SUPPORT_PICTURE_H

#include "support/check.h"

/* Begins a test that has a velo_engine called `engine`. List it with cmocka_unit_test, and run the
 * list with run_on_each_engine. An engine that the build lacks is skipped. */
#define ENGINE_TEST(name)                        \
    static void name##_on(velo_engine engine);   \
    static void name(void **state)               \
    {                                            \
        name##_on(*(const velo_engine *)*state); \
    }                                            \
    static void name##_on(velo_engine engine)

#define run_on_each_engine(tests) run_engine_tests(tests, VELO_COUNT(tests))

int run_engine_tests(const struct CMUnitTest *tests, size_t count);
bool has_engine(velo_engine engine);

/* Renders with a renderer of its own. */
bool try_render(velo_engine engine, const velo_scene *scene, velo_pixels pixels, velo_error *error);

enum { PICTURE_CAPACITY = 128 * 128 };

/* A plain value, so that a test has nothing to free. */
typedef struct {
    int width, height;
    uint8_t rgba[PICTURE_CAPACITY * 4];
} picture;

/* Clear black. */
picture blank_picture(int width, int height);
velo_pixels picture_pixels(picture *image);

/* At the size in the scene's settings. A failure fails the test. */
picture render(velo_engine engine, velo_scene *scene);

/* The same, and frees the scene. */
picture render_and_free(velo_engine engine, velo_scene *scene);

/* A pixel as 0xrrggbbaa. */
uint32_t pixel_at(const picture *image, int x, int y);

/* The largest difference in any of the four bytes. */
int pixel_distance(uint32_t a, uint32_t b);

int count_pixels(const picture *image, uint32_t rgba);

/* The number of pixels that are more than `levels` apart. The sizes must be equal. */
int count_differences(const picture *a, const picture *b, int levels);

/* The sRGB standard's formulas, written apart from the library's. */
double decode_srgb(double srgb);
double encode_srgb(double linear);

/* The opaque pixel for so much linear light. */
uint32_t pixel_of_light(double red, double green, double blue);

/* Allows one level for rounding. */
#define assert_pixel(image, x, y, rgba) check_pixel(HERE, image, x, y, rgba)

void check_pixel(source_line where, const picture *image, int x, int y, uint32_t rgba);

#define BLACK_PIXEL 0x000000ffU
#define WHITE_PIXEL 0xffffffffU
#define RED_PIXEL 0xff0000ffU
#define GREEN_PIXEL 0x00ff00ffU
#define BLUE_PIXEL 0x0000ffffU

#endif
