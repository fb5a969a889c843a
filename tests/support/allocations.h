/* Counting allocations, and making one fail. A suite gets these by being listed in its area's
 * `allocation_suites`. The linker then sends each call of malloc, calloc and realloc here, whether
 * it comes from velo or from the test, on any thread. Calls within shared libraries go unseen. */
#ifndef TESTS_SUPPORT_ALLOCATIONS_H
#define TESTS_SUPPORT_ALLOCATIONS_H

#include <stddef.h>

/* Starts counting from 0, and lets every allocation succeed. */
void watch_allocations(void);

/* Starts counting from 0, and refuses the nth allocation alone. The first is number 1. */
void fail_allocation(size_t nth);

/* Includes a refused one, so `allocations_seen() < nth` means that none was refused. */
size_t allocations_seen(void);

#endif
