/* Counting allocations, and making one fail. A suite gets these by being listed in its area's
 * `allocation_suites`. The linker then sends each call of malloc, calloc, realloc and free here,
 * whether from velo or from the test, on any thread. Calls within shared libraries go unseen. */
#ifndef TESTS_SUPPORT_ALLOCATIONS_H
#define TESTS_SUPPORT_ALLOCATIONS_H

#include <velo/error.h>

/* Starts counting from 0, and lets every allocation succeed. */
void watch_allocations(void);

/* Starts counting from 0, and refuses the nth allocation alone. The first is number 1. */
void fail_allocation(size_t nth);

/* Includes a refused one, so `allocations_seen() < nth` means that none was refused. */
size_t allocations_seen(void);

/* The bytes of the largest request since counting started. */
size_t largest_allocation(void);

/* Runs a job again and again, refusing each of its allocations in turn. Each time it must fail
 * for lack of memory, and free all that it took. With nothing refused it must succeed. */
typedef bool (*fallible_job)(const void *context, velo_error *error);
void fail_each_allocation(const char *name, fallible_job job, const void *context);

#endif
