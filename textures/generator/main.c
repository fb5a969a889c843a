/* Writes every texture into a folder: build/textures/make-textures textures */
#include "jpeg.h"
#include "paint.h"
#include "patterns.h"

#include <stdio.h>
#include <string.h>

/* A JPEG is for a large, soft picture. */
static bool is_jpeg(const pattern *p)
{
    return strstr(p->file, ".jpg") != NULL;
}

/* The mean of a grid of points of the pattern. */
static velo_color texel_color(const pattern *p, int x, int y)
{
    const int grid = is_jpeg(p) ? 1 : 4;
    velo_color mean = {0};
    for (int i = 0; i < grid * grid; i++) {
        const int column = i % grid, row = i / grid;
        const float u = (x + (column + 0.5F) / grid) / p->width;
        const float v = 1 - (y + (row + 0.5F) / grid) / p->height;
        mean = mix(mean, p->color_at(u, v), 1.0F / (i + 1));
    }
    if (p->cut_out)
        mean.a = mean.a > 0.49F;
    return mean;
}

static uint8_t to_byte(float level)
{
    return (uint8_t)lroundf(255 * fminf(level, 1));
}

static void fill(velo_pixels pixels, const pattern *p)
{
    for (int y = 0; y < pixels.height; y++) {
        uint8_t *texel = pixels.rgba + y * pixels.stride;
        for (int x = 0; x < pixels.width; x++) {
            const velo_color color = texel_color(p, x, y);
            *texel++ = to_byte(velo_linear_to_srgb(color.r));
            *texel++ = to_byte(velo_linear_to_srgb(color.g));
            *texel++ = to_byte(velo_linear_to_srgb(color.b));
            *texel++ = to_byte(color.a);
        }
    }
}

static bool write_texture(const pattern *p, const char *folder, velo_error *error)
{
    char path[8192];
    snprintf(path, sizeof path, "%s/%s", folder, p->file);
    velo_image *image = velo_image_create(p->width, p->height, error);
    const velo_pixels pixels = velo_image_pixels(image);
    fill(pixels, p);
    const bool saved =
        image && (is_jpeg(p) ? save_jpeg : velo_pixels_save_png)(pixels, path, error);
    velo_image_free(image);
    return saved;
}

int main(int argc, char **argv)
{
    if (argc != 2 || argv[1][0] == '-' || argv[1][0] == '\0') {
        fputs("Usage: make-textures FOLDER\n", stderr);
        return 2;
    }
    velo_error error = {0};
    for (const pattern *p = patterns; p->file; p++) {
        if (!write_texture(p, argv[1], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}
