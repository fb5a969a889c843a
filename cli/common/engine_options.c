#include "common/engine_options.h"
#include "common/values.h"

static bool take_engine(const char *value, void *context)
{
    static const char *const names[] = {"fast", "reference", NULL};
    velo_renderer_options *choices = context;
    int index = 0;
    if (!read_choice("--engine", value, names, &index))
        return false;
    choices->engine = index == 0 ? VELO_ENGINE_FAST : VELO_ENGINE_REFERENCE;
    return true;
}

static bool take_threads(const char *value, void *context)
{
    velo_renderer_options *choices = context;
    return read_integer("--threads", value, 0, VELO_MAX_THREADS, &choices->threads);
}

static bool take_baseline(const char *value, void *context)
{
    (void)value;
    ((velo_renderer_options *)context)->baseline = true;
    return true;
}

option_group engine_options(velo_renderer_options *choices)
{
    static const option_spec options[] = {
        {"engine", 0, "NAME", "fast or reference (default: the fastest built)", take_engine},
        {"threads", 0, "N", "for the fast engine (default: 0, one to a processor)", take_threads},
        {"baseline", 0, NULL, "keep the fast engine from using AVX2", take_baseline},
        {0},
    };
    return (option_group){options, choices};
}
