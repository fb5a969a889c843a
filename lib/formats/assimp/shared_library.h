/* Loading a shared library while the program runs. Each platform has a file of its own. */
#ifndef VELO_FORMATS_SHARED_LIBRARY_H
#define VELO_FORMATS_SHARED_LIBRARY_H

#include <velo/api.h>

/* NULL if it cannot be loaded. It stays until the program ends, so a second call is quick. */
void *velo_shared_library_open(const char *name);

/* Stores the address of a function in the function pointer at `pointer`, if there is one. */
bool velo_shared_library_find(void *library, const char *name, void *pointer);

#endif
