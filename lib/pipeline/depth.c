/* Depth test: the z-buffer remembers the nearest thing so far at each pixel, so triangles may come
 * in any order. */
#include <velo/stages.h>

/* Strictly nearer: of two things in one place, the first stays. */
bool velo_depth_test(float nearness, float stored)
{
    return nearness > stored;
}
