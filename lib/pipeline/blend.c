/* Blend: what is behind shows by as much as the front lets through. */
#include "image/color.h"

#include <velo/stages.h>

velo_color velo_blend(velo_color over, velo_color under)
{
    return velo_color_add(over, velo_color_scale(under, 1 - over.a));
}
