#include "engine/fast/operations.h"

#include "engine/fast/fast.h"
#include "engine/fast/workspace.h"

const velo_engine_operations *VARIANT(velo_fast_engine)(void)
{
    static const velo_engine_operations operations = {velo_fast_find,  velo_fast_shade,
                                                      velo_fast_paint, velo_fast_resolve,
                                                      LANES,           sizeof(workspace)};
    return &operations;
}
