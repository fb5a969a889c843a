#include "base/memory.h"

#include "base/error.h"

#include <string.h>

static void out_of_memory(size_t count, size_t size, velo_error *error)
{
    velo_error_set(error, VELO_ERROR_MEMORY,
                   "out of memory (%.0f MB more were needed); try a smaller picture or model",
                   (double)count * (double)size / 1e6 + 0.5);
}

void *velo_allocate(size_t count, size_t size, velo_error *error)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        out_of_memory(count, size, error);
    return memory;
}

char *velo_copy_string(const char *text, velo_error *error)
{
    const size_t size = strlen(text) + 1;
    char *copy = velo_allocate(size, 1, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool velo_grow(void *address_of_items, size_t *capacity, size_t wanted, size_t size,
               velo_error *error)
{
    /* Growing by a factor keeps the cost of n pushes proportional to n. */
    const size_t doubled = *capacity * 2 + 4;
    const size_t count = wanted > doubled ? wanted : doubled;

    void *items; /* copied, because the caller's pointer is not of type void * */
    memcpy(&items, address_of_items, sizeof items);
    items = count <= SIZE_MAX / size ? realloc(items, count * size) : NULL;
    if (!items) {
        out_of_memory(count, size, error);
        return false;
    }
    memcpy(address_of_items, &items, sizeof items);
    *capacity = count;
    return true;
}
