/* The thread pool. A job's own thread always works on it, so no job can starve another. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Work that any number of threads share. */
typedef struct job {
    /* Returns when nothing is left to claim, or if `once`, after one part. */
    void (*run)(struct job *job, bool once);
    struct job *next;
    uint32_t wanted;
    atomic_uint helpers;
} job;

/* Returns when all parts are done. */
void pool_run(job *work, size_t parts);

/* While any pause lasts, the workers take no new job. */
void pool_pause(bool is_paused);

/* Adds a thread for one more part of a job whose running parts wait for it. */
bool pool_recruit(job *work);
