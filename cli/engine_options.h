/* The options that choose how a picture is drawn, and not what it shows. */
#ifndef CLI_ENGINE_OPTIONS_H
#define CLI_ENGINE_OPTIONS_H

#include "options.h"

#include <velo/velo.h>

/* Start from velo_renderer_options_defaults(). */
option_group engine_options(velo_renderer_options *choices);

#endif
