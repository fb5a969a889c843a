/* The demo's visitor, who goes round the pond in loops, like a point on a rolling wheel. */
#include "common/step.h"
#include "spring-water/pond.h"

void pond_autoplay(pond *p)
{
    const float seconds = (float)fmod((double)p->steps * STEP_SECONDS, 3600);
    const velo_vec3 hub = shore_place(0.62f * seconds + 2.4f, 0.44f);
    const velo_vec3 spoke = shore_place(-1.7f * seconds, 0.33f);
    p->pointing = true;
    p->pointer = velo_vec3_add(hub, spoke);
}
