/* How the fragments that show came by their colours, in words. */
#ifndef CLI_EXPLAIN_RECIPE_TEXT_H
#define CLI_EXPLAIN_RECIPE_TEXT_H

#include "explain/wording.h"

/* Tells of them in the order of the work. `mirror` is what the sight is seen in, or NULL. */
void tell_colors(const teller *t, const velo_sight *sight, const velo_node *mirror);

#endif
