#include <velo/velo.h>

bool velo_depth_test(float nearness, float stored)
{
    const bool behind = nearness < stored;
    return !behind;
}
