#include "formats/assimp/shared_library.h"

#include <string.h>
#include <windows.h>

void *velo_shared_library_open(const char *name)
{
    /* Otherwise a damaged DLL would put up a message box. */
    DWORD mode_before = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode_before);
    HMODULE library = LoadLibraryA(name);
    SetThreadErrorMode(mode_before, NULL);
    return library;
}

bool velo_shared_library_find(void *library, const char *name, void *pointer)
{
    const FARPROC address = GetProcAddress(library, name);
    memcpy(pointer, &address, sizeof address);
    return address != NULL;
}
