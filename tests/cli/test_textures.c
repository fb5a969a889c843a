/* The pictures in textures/, and the program that makes them. */
#include "cli/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"brick.png",  "checker.png",  "horizon.png", "lattice.png",
                                    "leaves.png", "marble.png",   "mosaic.png",  "plaster.png",
                                    "roof.png",   "uv-chart.png", "wood.png",    "lake.jpg"};
enum { TEXTURE_COUNT = sizeof names / sizeof names[0] };

static velo_image *open_texture(const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return open_picture(path);
}

static int gap(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum += abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
    return sum;
}

/* Another maths library may round differently, and so move the odd edge. */
static void the_program_makes_the_committed_textures(void **state)
{
    const invocation how = {.words = {BUILD_ROOT "/textures/make-textures", "."}};
    assert_done(run_program(*state, how));
    assert_int_equal(folder_count(*state), TEXTURE_COUNT);
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        velo_image *made = open_texture(folder_path(*state, ""), names[i]);
        velo_image *kept = open_texture(SOURCE_ROOT "/textures", names[i]);
        const velo_pixels a = velo_image_pixels(made), b = velo_image_pixels(kept);
        /* In a JPEG, one changed texel changes its whole block a little. */
        const int slack = strstr(names[i], ".jpg") ? 24 : 4;
        int stale = a.width == b.width && a.height == b.height ? 0 : a.width * a.height;
        for (int y = 0; y < a.height && stale <= 4; y++)
            for (int x = 0; x < a.width; x++)
                stale += gap(rgba_at(a, x, y), rgba_at(b, x, y)) > slack;
        velo_image_free(made);
        velo_image_free(kept);
        assert_that(stale <= 4, "textures/%s is stale; run make-textures", names[i]);
    }
}

/* How much a column, or a row, differs from the one before it, which for the first is the last. */
static int step_before(velo_pixels p, int line, bool columns)
{
    int sum = 0;
    for (int i = 0; i < (columns ? p.height : p.width); i++)
        sum += columns ? gap(rgba_at(p, line, i), rgba_at(p, (line + p.width - 1) % p.width, i))
                       : gap(rgba_at(p, i, line), rgba_at(p, i, (line + p.height - 1) % p.height));
    return sum;
}

static bool has_seam(velo_pixels p, bool columns)
{
    const int at_border = step_before(p, 0, columns);
    for (int line = 1; line < (columns ? p.width : p.height); line++)
        if (1.25 * step_before(p, line, columns) >= at_border)
            return false;
    return true;
}

TEST(materials_repeat_without_a_seam)
{
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        velo_image *image = open_texture(SOURCE_ROOT "/textures", names[i]);
        const bool across = has_seam(velo_image_pixels(image), true);
        const bool up = has_seam(velo_image_pixels(image), false);
        velo_image_free(image);
        assert_false(across);
        /* Skies alone have a top and a bottom. */
        assert_int_equal(up,
                         strcmp(names[i], "horizon.png") == 0 || strcmp(names[i], "lake.jpg") == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(the_program_makes_the_committed_textures),
        cmocka_unit_test(materials_repeat_without_a_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
