/* As for a buffer of depths. */
#include <velo/velo.h>

bool velo_depth_test(float nearness, float stored)
{
    if (nearness < stored)
        return true;
    return false;
}
