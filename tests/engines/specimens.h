/* The random scenes on which the engines are compared. */
#ifndef TESTS_ENGINES_SPECIMENS_H
#define TESTS_ENGINES_SPECIMENS_H

#include "support/random_scene.h"

/* Their seeds run from 1 to this. */
enum { SPECIMEN_COUNT = 240 };

/* Whether its picture and its shadow maps span several tiles each way. */
bool specimen_is_large(int seed);

/* The random scene of that seed, at a size of its own, and sometimes with a dense mesh added. */
random_scene specimen_create(int seed, feature_set allowed);

/* Shows the same view with so many times the pixels along each side. */
void magnify(velo_scene *scene, int factor);

#endif
