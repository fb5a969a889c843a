#include "inspect/buffers/palette.h"

#include "base/memory.h"

static uint32_t byte_of(float fraction)
{
    return (uint32_t)(255 * velo_clamp(fraction, 0, 1) + 0.5f);
}

velo_rgb velo_rgb_of(float red, float green, float blue)
{
    return byte_of(red) << 16 | byte_of(green) << 8 | byte_of(blue);
}

velo_rgb velo_rgb_of_pixel(const uint8_t *pixel)
{
    return velo_rgb_mix(VELO_RGB_NOTHING, (velo_rgb)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]),
                        pixel[3] * (1 / 255.0f));
}

void velo_rgb_fill(velo_pixels pixels, velo_rect rect, velo_rgb rgb)
{
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++)
            velo_rgb_put(velo_pixel_at(pixels, x, y), rgb);
}

velo_rgb velo_ramp_color(float t)
{
    static const velo_rgb stops[] = {0xfff8d0, 0xfcb454, 0xe4605c, 0x963488, 0x302874};
    const int spans = (int)VELO_COUNT(stops) - 1;
    const float place = velo_clamp(t, 0, 1) * spans;
    const int span = velo_min_int((int)place, spans - 1);
    return velo_rgb_mix(stops[span], stops[span + 1], place - span);
}

velo_rgb velo_step_color(int step)
{
    static const velo_rgb steps[VELO_STEP_COLORS] = {0x3050b0, 0x30a8d0, 0x48b860, 0xe8dc48,
                                                     0xf09030, 0xd83838, 0xe070d8, 0xffffff};
    return steps[velo_clamp_int(step, 0, VELO_STEP_COLORS - 1)];
}

/* A product carries each bit upward, and a shift brings the high ones back down. */
uint32_t velo_scramble(uint32_t number)
{
    number = (number + 1) * 0x9e3779b1U;
    number = (number ^ number >> 15) * 0x9e3779b1U;
    return number ^ number >> 13;
}
