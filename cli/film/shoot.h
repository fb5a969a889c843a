/* Drawing the frames of a plan, and writing them. */
#ifndef CLI_FILM_SHOOT_H
#define CLI_FILM_SHOOT_H

#include "film/format.h"

/* It reports what goes wrong. If it is interrupted, it clears up and ends the program. */
exit_status shoot_film(velo_scene *scene, const film_plan *plan, const film_format *format,
                       const velo_renderer_options *engine);

#endif
