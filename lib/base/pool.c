#include "base/pool.h"

#include "base/memory.h"
#include "base/system/system.h"

#include <pthread.h>
#include <stdatomic.h>
#include <velo/limits.h>

/* Some systems give a thread very little stack, and mirrors make drawing recurse. */
enum { STACK_SIZE = 2 << 20 };

struct velo_pool {
    pthread_t workers[VELO_MAX_THREADS];
    int worker_count;
    atomic_int numbers_given;
    atomic_size_t next_item;

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t started, finished;
    unsigned round; /* counts the runs */
    bool open;      /* workers may still join this round */
    bool closing;
    int busy; /* workers that have joined it and not left */
    velo_job job;
    void *context;
    size_t count;
};

/* Each thread takes the next item whenever it is free, so unequal items even out. */
static void take_items(velo_pool *pool, int thread)
{
    for (size_t item; (item = atomic_fetch_add(&pool->next_item, 1)) < pool->count;)
        pool->job(pool->context, thread, item);
}

static void *run_worker(void *argument)
{
    velo_pool *pool = argument;
    const int thread = 1 + atomic_fetch_add(&pool->numbers_given, 1);
    unsigned last_round = 0;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        if (!pool->open || pool->round == last_round) {
            pthread_cond_wait(&pool->started, &pool->lock);
            continue;
        }
        last_round = pool->round;
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        take_items(pool, thread);
        pthread_mutex_lock(&pool->lock);
        if (--pool->busy == 0)
            pthread_cond_signal(&pool->finished);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

velo_pool *velo_pool_create(int threads, velo_error *error)
{
    velo_pool *pool = velo_allocate(1, sizeof *pool, error);
    if (!pool)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->started, NULL);
    pthread_cond_init(&pool->finished, NULL);

    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return pool;
    if (threads == 0)
        threads = velo_processor_count();
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    while (pool->worker_count + 1 < threads && pool->worker_count + 1 < VELO_MAX_THREADS &&
           pthread_create(&pool->workers[pool->worker_count], &attributes, run_worker, pool) == 0)
        pool->worker_count++;
    pthread_attr_destroy(&attributes);
    return pool;
}

void velo_pool_free(velo_pool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->started);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->worker_count; i++)
        pthread_join(pool->workers[i], NULL);
    pthread_cond_destroy(&pool->started);
    pthread_cond_destroy(&pool->finished);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int velo_pool_size(const velo_pool *pool)
{
    return pool ? 1 + pool->worker_count : 1;
}

void velo_pool_run(velo_pool *pool, size_t count, velo_job job, void *context)
{
    if (velo_pool_size(pool) == 1 || count < 2) {
        for (size_t item = 0; item < count; item++)
            job(context, 0, item);
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->context = context;
    pool->count = count;
    atomic_store(&pool->next_item, 0);
    pool->round++;
    pool->open = true;
    pthread_cond_broadcast(&pool->started);
    pthread_mutex_unlock(&pool->lock);

    take_items(pool, 0);

    pthread_mutex_lock(&pool->lock);
    pool->open = false;
    while (pool->busy > 0)
        pthread_cond_wait(&pool->finished, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}
