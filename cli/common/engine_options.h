/* The options that choose how a picture is drawn, and not what it shows. */
#ifndef CLI_COMMON_ENGINE_OPTIONS_H
#define CLI_COMMON_ENGINE_OPTIONS_H

#include "common/options.h"

#include <velo/velo.h>

/* Start from velo_renderer_options_defaults(). */
option_group engine_options(velo_renderer_options *choices);

#endif
