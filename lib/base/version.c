#include <velo/api.h>

const char *velo_version(void)
{
    return VELO_VERSION;
}
