/* STL, as text or binary. */
#ifndef VELO_FORMATS_STL_H
#define VELO_FORMATS_STL_H

#include "formats/model.h"

bool velo_stl_read(velo_model_file *file, velo_node *model);

#endif
