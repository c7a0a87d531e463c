/* What passes between the libraries that start the private Python interpreter. */
#pragma once

#include <cuze/direct.h>
#include <cuze/python_home.h>
#include <cuze/root.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Boot's result: the ways into Python, or the reason that there are none. */
typedef struct cuze_boot_result {
    /* Makes a library known. Returns the index of its first entry point, or CUZE_DECLINED. */
    int (*attach)(const char *name, void *const *slots, char **environment, const cuze_direct_row **rows);
    /* Returns a status, or CUZE_DECLINED if Python could not even find one. */
    int (*dispatch)(int index, const uint64_t *words, int count);
    /* Each library that has been called calls these, so they nest. */
    void (*before_fork)(void);
    void (*after_fork)(bool in_child);
    char failure[2048];
} cuze_boot_result;

/* The host's libc functions, which boot writes into the root library at the place of this marker. */
#define CUZE_HOST_MARKER "cuze-host-libc-table"
#define CUZE_HOST_FUNCTIONS(X)                                                                               \
    X(malloc)                                                                                                \
    X(calloc)                                                                                                \
    X(realloc)                                                                                               \
    X(free)                                                                                                  \
    X(posix_memalign)                                                                                        \
    X(malloc_usable_size)                                                                                    \
    X(pthread_key_create)                                                                                    \
    X(pthread_key_delete)                                                                                    \
    X(pthread_getspecific)                                                                                   \
    X(pthread_setspecific)                                                                                   \
    X(pthread_create)                                                                                        \
    X(pthread_join)                                                                                          \
    X(pthread_detach)                                                                                        \
    X(sigaction)

#include <malloc.h>
#include <stdlib.h>

typedef struct {
    char marker[32];
#define CUZE_DECLARE(name) __typeof__(name) *name;
    CUZE_HOST_FUNCTIONS(CUZE_DECLARE)
#undef CUZE_DECLARE
    /* Boot's own, since a sanitizer is in the host's namespace. */
    __typeof__(cuze_hide_thread) *hide_thread;
    __typeof__(cuze_run_in_sight) *run_in_sight;
} cuze_host_libc;
