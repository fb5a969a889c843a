/* The colours of a soup's positions and faces. */
#include "formats/soup/soup.h"
#include "image/color.h"
#include "math/scalar.h"

bool velo_colors_set(velo_colors *colors, size_t i, velo_color color, velo_error *error)
{
    while (colors->count <= i)
        if (!velo_array_push(colors, VELO_NO_COLOR, error))
            return false;
    colors->items[i] = color;
    return true;
}

/* Nearly every file has 8-bit colours, so a table saves calling powf. */
static float decode(float value, float full, const velo_srgb_table *table)
{
    value = velo_clamp(value, 0, full);
    return full == 255 && value == (float)(int)value ? table->linear[(int)value]
                                                     : velo_srgb_to_linear(value / full);
}

/* The range is inferred from the whole list. A value just above it is taken as rounding. */
void velo_colors_decode(velo_colors *colors, float full)
{
    if (colors->count == 0)
        return;
    velo_color *items = colors->items;
    for (size_t i = 0; i < colors->count; i++) {
        const float brightest = velo_max(items[i].r, velo_max(items[i].g, items[i].b));
        if (brightest >= 2 * full && isfinite(brightest))
            full = brightest >= 2 * 255 ? 65535 : 255;
    }
    const velo_srgb_table table = velo_srgb_table_make();
    for (size_t i = 0; i < colors->count; i++)
        items[i] = (velo_color){decode(items[i].r, full, &table), decode(items[i].g, full, &table),
                                decode(items[i].b, full, &table), items[i].a};
}
