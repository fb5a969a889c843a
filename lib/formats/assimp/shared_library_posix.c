#include "formats/assimp/shared_library.h"

#include <dlfcn.h>
#include <string.h>

void *velo_shared_library_open(const char *name)
{
    return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

bool velo_shared_library_find(void *library, const char *name, void *pointer)
{
    /* ISO C has no cast from a pointer to data to a pointer to a function. */
    void *address = dlsym(library, name);
    memcpy(pointer, &address, sizeof address);
    return address != NULL;
}
