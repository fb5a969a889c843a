/* Mix the four texels round a point of a texture. (Lesson 13)
 *
 * `uv` is (0, 0) at the texture's bottom left corner, and (1, 1) at its top right. It may also lie
 * outside, on any side. A texel's colour belongs at its centre. Between centres, the colour changes
 * evenly across and evenly upward, in each of r, g, b and a.
 *
 * The mipmap to read is velo_mip_width(texture, level) texels wide, and
 * velo_mip_height(texture, level) high. velo_read_texel(texture, level, x, y, wrap) gives one of
 * them, counted from (0, 0) at the bottom left. It takes any x and y, and does the wrapping.
 *
 * Hint: measure the point in texels, from the centre of texel (0, 0). The whole parts tell which
 * texels to read, and the fractions tell how to mix them.
 *
 * Check your work with: ./dev grade bilinear-sampling
 */
#include <velo/velo.h>

velo_color velo_sample_bilinear(const velo_texture *texture, int level, velo_vec2 uv,
                                velo_wrap wrap)
{
    /* Replace these lines with your own. */
    (void)texture, (void)level, (void)uv, (void)wrap;
    return (velo_color){0.5f, 0.5f, 0.5f, 1};
}
