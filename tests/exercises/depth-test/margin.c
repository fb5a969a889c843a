#include <velo/velo.h>

bool velo_depth_test(float nearness, float stored)
{
    const float epsilon = 0.0001f;
    return nearness - stored > epsilon;
}
