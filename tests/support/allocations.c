#include "support/allocations.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>

static atomic_size_t seen, doomed;

void watch_allocations(void)
{
    fail_allocation(0);
}

void fail_allocation(size_t nth)
{
    seen = 0;
    doomed = nth;
}

size_t allocations_seen(void)
{
    return seen;
}

static bool grant(void)
{
    const bool granted = ++seen != doomed;
    if (!granted)
        errno = ENOMEM;
    return granted;
}

/* With --wrap=f, the linker turns calls of f into __wrap_f, and calls of __real_f into f. Those
 * names are reserved in C, so they are given as labels. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *watched_malloc(size_t size) __asm__("__wrap_malloc");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *watched_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *watched_malloc(size_t size)
{
    return grant() ? real_malloc(size) : NULL;
}

void *watched_calloc(size_t count, size_t size)
{
    return grant() ? real_calloc(count, size) : NULL;
}

void *watched_realloc(void *memory, size_t size)
{
    return grant() ? real_realloc(memory, size) : NULL;
}
