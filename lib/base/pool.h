/* A few threads that wait for work. */
#ifndef VELO_BASE_POOL_H
#define VELO_BASE_POOL_H

#include <velo/error.h>

typedef struct velo_pool velo_pool;

/* Does one item. `thread` is below the pool's size, and no two calls have the same one at once. */
typedef void (*velo_job)(void *context, int thread, size_t item);

/* The caller counts as one of the threads, and 0 asks for one to each processor. If the system
 * refuses some, the pool is smaller. */
velo_pool *velo_pool_create(int threads, velo_error *error);
void velo_pool_free(velo_pool *pool);

/* A NULL pool is the caller alone. */
int velo_pool_size(const velo_pool *pool);

/* Does items 0 to count - 1, and returns when all are done. */
void velo_pool_run(velo_pool *pool, size_t count, velo_job job, void *context);

#endif
