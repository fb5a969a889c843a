#include "support/allocations.h"

#include "support/check.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

static atomic_size_t seen, doomed, largest;
static atomic_long blocks_held;

void watch_allocations(void)
{
    fail_allocation(0);
}

void fail_allocation(size_t nth)
{
    seen = 0;
    largest = 0;
    doomed = nth;
}

size_t allocations_seen(void)
{
    return seen;
}

size_t largest_allocation(void)
{
    return largest;
}

void fail_each_allocation(const char *name, fallible_job job, const void *context)
{
    const long held_before = blocks_held;
    for (size_t nth = 1;; nth++) {
        velo_error error = {0};
        fail_allocation(nth);
        const bool done = job(context, &error), refused = allocations_seen() >= nth;
        watch_allocations();
        assert_that(blocks_held == held_before, "%s leaks %ld blocks without allocation %zu: %s",
                    name, blocks_held - held_before, nth, error.message);
        if (!refused) {
            assert_that(done && error.code == VELO_OK, "%s fails: %s", name, error.message);
            assert_that(nth > 1, "the allocations of %s are not being counted", name);
            return;
        }
        assert_that(!done && error.code == VELO_ERROR_MEMORY &&
                        strstr(error.message, "out of memory"),
                    "%s hides the refusal of allocation %zu: '%s'", name, nth, error.message);
    }
}

static void *hold(void *block)
{
    blocks_held += block != NULL;
    return block;
}

static bool grant(size_t size)
{
    for (size_t record = largest; size > record; record = largest)
        atomic_compare_exchange_weak(&largest, &record, size);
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
void real_free(void *memory) __asm__("__real_free");
void *watched_malloc(size_t size) __asm__("__wrap_malloc");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *watched_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
void watched_free(void *memory) __asm__("__wrap_free");

void *watched_malloc(size_t size)
{
    return grant(size) ? hold(real_malloc(size)) : NULL;
}

void *watched_calloc(size_t count, size_t size)
{
    return grant(count * size) ? hold(real_calloc(count, size)) : NULL;
}

void *watched_realloc(void *memory, size_t size)
{
    if (!memory)
        return watched_malloc(size);
    return grant(size) ? real_realloc(memory, size) : NULL;
}

void watched_free(void *memory)
{
    blocks_held -= memory != NULL;
    real_free(memory);
}
