/* Looking at a skin without drawing it. */
#ifndef TESTS_SUPPORT_SKINNED_H
#define TESTS_SUPPORT_SKINNED_H

#include "support/check.h"

/* Each vertex of a skinned shape, in the world and at the scene's time. Free the array. */
velo_vec3 *skinned_positions(const velo_node *shape);

#endif
