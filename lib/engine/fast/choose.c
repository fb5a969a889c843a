/* The one file of the tuned engine that is compiled just once, for any processor. */
#include "engine/fast/fast.h"

const velo_engine_operations *velo_fast_engine(bool baseline)
{
#ifdef VELO_HAS_AVX2
    if (!baseline && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return velo_fast_engine_8();
#endif
    (void)baseline;
#ifdef VELO_HAS_FAST
    return velo_fast_engine_4();
#else
    return NULL;
#endif
}
