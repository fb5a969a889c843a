/* By the sign of a difference, with the empty pixel as a case of its own. */
#include <velo/velo.h>

bool velo_depth_test(float nearness, float stored)
{
    if (isinf(stored))
        return stored < 0;
    return (double)stored - nearness < 0;
}
