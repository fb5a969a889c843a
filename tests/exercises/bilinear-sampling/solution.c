/* As a tent filter over the nine texels round the point. */
#include <velo/velo.h>

velo_color velo_sample_bilinear(const velo_texture *texture, int level, velo_vec2 uv,
                                velo_wrap wrap)
{
    const double x = (double)uv.x * velo_mip_width(texture, level);
    const double y = (double)uv.y * velo_mip_height(texture, level);
    velo_color sum = {0};
    for (int j = (int)floor(y) - 1; j <= (int)floor(y) + 1; j++) {
        for (int i = (int)floor(x) - 1; i <= (int)floor(x) + 1; i++) {
            const float w =
                (float)(fmax(0, 1 - fabs(i + 0.5 - x)) * fmax(0, 1 - fabs(j + 0.5 - y)));
            const velo_color c = velo_read_texel(texture, level, i, j, wrap);
            sum = (velo_color){sum.r + w * c.r, sum.g + w * c.g, sum.b + w * c.b, sum.a + w * c.a};
        }
    }
    return sum;
}
