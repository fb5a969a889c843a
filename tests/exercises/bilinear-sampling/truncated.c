/* Splits a coordinate with modff, which rounds toward zero. */
#include <velo/velo.h>

velo_color velo_sample_bilinear(const velo_texture *texture, int level, velo_vec2 uv,
                                velo_wrap wrap)
{
    float x, y;
    const float s = modff(uv.x * velo_mip_width(texture, level) - 0.5f, &x);
    const float t = modff(uv.y * velo_mip_height(texture, level) - 0.5f, &y);
    const float shares[4] = {(1 - s) * (1 - t), s * (1 - t), (1 - s) * t, s * t};
    velo_color out = {0};
    for (int k = 0; k < 4; k++) {
        const velo_color c = velo_read_texel(texture, level, (int)x + k % 2, (int)y + k / 2, wrap);
        out.r += shares[k] * c.r;
        out.g += shares[k] * c.g;
        out.b += shares[k] * c.b;
        out.a += shares[k] * c.a;
    }
    return out;
}
