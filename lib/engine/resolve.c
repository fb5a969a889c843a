/* Resolve: the samples of each pixel are averaged, and encoded as sRGB. */
#include "engine/engine.h"
#include "image/color.h"
#include "image/image.h"

/* Each sample is clamped first, or one glaring sample would fill its pixel and leave a jagged edge.
 */
void velo_resolve(const velo_layer *layer, int side, velo_pixels pixels)
{
    for (int y = layer->rect.top; y < layer->rect.bottom; y += side) {
        for (int x = layer->rect.left; x < layer->rect.right; x += side) {
            velo_color sum = {0};
            for (int k = 0; k < side * side; k++) {
                const size_t i = velo_layer_index(layer, x + k % side, y + k / side);
                sum = velo_color_add(sum, velo_color_clamp(velo_layer_color(layer, i)));
            }
            velo_color_to_pixel(velo_color_scale(sum, 1.0f / (side * side)),
                                velo_pixel_at(pixels, x / side, y / side));
        }
    }
}
