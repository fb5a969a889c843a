/* Vertex colours, which are not part of OBJ but which scanners and sculpting programs write. */
#include "formats/obj/parser.h"
#include "formats/text/words.h"
#include "math/scalar.h"

/* Infinity is white whatever the range of the others turns out to be. */
static bool pad_with_white(velo_obj *obj, size_t count, velo_error *error)
{
    const velo_color white = {INFINITY, INFINITY, INFINITY, 1};
    while (obj->colors.count < count)
        if (!velo_array_push(&obj->colors, white, error))
            return false;
    return true;
}

bool velo_obj_set_color(velo_obj *obj, size_t position, velo_color color, velo_error *error)
{
    if (!pad_with_white(obj, position + 1, error))
        return false;
    obj->colors.items[position] = color;
    return true;
}

/* ZBrush lists its colours after the vertices, in comments: "#MRGB mmrrggbbmmrrggbb...". */
bool velo_obj_read_polypaint(velo_obj_parser *parser, const char *digits)
{
    while (parser->painted < parser->obj->positions.count) {
        int mrgb[4] = {0};
        for (int i = 0; i < 8; i++, digits++) {
            if (velo_hex_digit(*digits) < 0)
                return true;
            mrgb[i / 2] = 16 * mrgb[i / 2] + velo_hex_digit(*digits);
        }
        const velo_color color = {mrgb[1] / 255.0f, mrgb[2] / 255.0f, mrgb[3] / 255.0f, 1};
        if (!velo_obj_set_color(parser->obj, parser->painted++, color, parser->error))
            return false;
    }
    return true;
}

/* They are sRGB, from 0 to 1 or from 0 to 255. Only the whole list can tell which. */
bool velo_obj_finish_colors(velo_obj *obj, velo_error *error)
{
    if (obj->colors.count > 0 && !pad_with_white(obj, obj->positions.count, error))
        return false;
    velo_color *colors = obj->colors.items;
    float full = 1;
    for (size_t i = 0; i < obj->colors.count; i++) {
        const float brightest = velo_max(colors[i].r, velo_max(colors[i].g, colors[i].b));
        if (brightest >= 2 && isfinite(brightest))
            full = 255;
    }
    for (size_t i = 0; i < obj->colors.count; i++)
        colors[i] = velo_color_srgb(velo_clamp(colors[i].r / full, 0, 1),
                                    velo_clamp(colors[i].g / full, 0, 1),
                                    velo_clamp(colors[i].b / full, 0, 1));
    return true;
}
