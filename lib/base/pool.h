/* A thread pool, which runs the iterations of a loop in parallel. */
#ifndef VELO_BASE_POOL_H
#define VELO_BASE_POOL_H

#include <velo/error.h>

typedef struct velo_pool velo_pool;

/* Processes one item. `thread` is below the pool's size, and differs between concurrent calls. */
typedef void (*velo_job)(void *context, int thread, size_t item);

/* The caller counts as one of the threads, and 0 asks for one per processor. If the system refuses
 * some, the pool is smaller. */
velo_pool *velo_pool_create(int threads, velo_error *error);
void velo_pool_free(velo_pool *pool);

/* A NULL pool has size 1: the calling thread does all the work. */
int velo_pool_size(const velo_pool *pool);

/* Runs the job on items 0 to count - 1, and returns when all are done. */
void velo_pool_run(velo_pool *pool, size_t count, velo_job job, void *context);

#endif
