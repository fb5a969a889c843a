/* Marking where two pictures differ. */
#include "base/error.h"
#include "image/image.h"

#include <stdlib.h>
#include <string.h>
#include <velo/inspect.h>

static bool differ(const uint8_t *a, const uint8_t *b, int levels)
{
    if (a[3] == 0 && b[3] == 0) /* A clear pixel has no colour. */
        return false;
    for (int i = 0; i < 4; i++)
        if (abs(a[i] - b[i]) > levels)
            return true;
    return false;
}

bool velo_pixels_mark_differences(velo_pixels marked, velo_pixels other, int levels, size_t *count,
                                  velo_error *error)
{
    static const uint8_t magenta[4] = {255, 0, 255, 255}; /* which few scenes have */
    if (!velo_require(count, error) || !velo_check_pixels(marked, error) ||
        !velo_check_pixels(other, error))
        return false;
    if (marked.width != other.width || marked.height != other.height)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "cannot compare a picture of %dx%d with one of %dx%d; give both one size",
                         marked.width, marked.height, other.width, other.height);
    *count = 0;
    for (int y = 0; y < marked.height; y++) {
        for (int x = 0; x < marked.width; x++) {
            if (differ(velo_pixel_at(marked, x, y), velo_pixel_at(other, x, y), levels)) {
                memcpy(velo_pixel_at(marked, x, y), magenta, sizeof magenta);
                ++*count;
            }
        }
    }
    return true;
}
