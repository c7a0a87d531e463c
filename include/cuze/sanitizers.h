/* Tells the sanitizers which code is ours. Only for libraries in the host's link namespace.
 *
 * ThreadSanitizer sees our calls of memcpy and malloc, but not our atomics, our futexes or Python's lock, and
 * would find races. LeakSanitizer does not search Python's arenas for pointers, and would find leaks. */
#pragma once

#include <stdbool.h>
#include <unistd.h>

void __tsan_acquire(void *key) __attribute__((weak));
void __tsan_release(void *key) __attribute__((weak));
void AnnotateIgnoreWritesBegin(const char *file, int line) __attribute__((weak));
void AnnotateIgnoreWritesEnd(const char *file, int line) __attribute__((weak));
void __lsan_disable(void) __attribute__((weak));
void __lsan_enable(void) __attribute__((weak));

/* Any two addresses serve, if all our libraries agree on them. */
#define CUZE_CALLS_KEY ((char *)&environ)
#define CUZE_CALLBACKS_KEY ((char *)&environ + 1)

/* For this thread, and in pairs. Despite their names, the annotations cover reads too. */
static inline void cuze_hide_from_sanitizers(bool is_hidden) {
#if defined __SANITIZE_THREAD__ || defined __SANITIZE_ADDRESS__
    return; /* they see all that this build does, and are there to check it */
#endif
    if (AnnotateIgnoreWritesBegin)
        (is_hidden ? AnnotateIgnoreWritesBegin : AnnotateIgnoreWritesEnd)(__FILE__, __LINE__);
    if (__lsan_disable)
        (is_hidden ? __lsan_disable : __lsan_enable)();
}

/* A callback comes after all calls so far, and before what follows a later call. Calls do not order each
 * other, since that would hide the races among the program's threads. */
static inline void cuze_begin_call(void) {
    if (__tsan_release)
        __tsan_release(CUZE_CALLS_KEY);
    cuze_hide_from_sanitizers(true);
}

static inline void cuze_end_call(void) {
    cuze_hide_from_sanitizers(false);
    if (__tsan_acquire)
        __tsan_acquire(CUZE_CALLBACKS_KEY);
}

static inline void cuze_begin_callback(void) {
    cuze_hide_from_sanitizers(false);
    if (__tsan_acquire) {
        __tsan_acquire(CUZE_CALLS_KEY);
        __tsan_acquire(CUZE_CALLBACKS_KEY);
    }
}

static inline void cuze_end_callback(void) {
    if (__tsan_release)
        __tsan_release(CUZE_CALLBACKS_KEY);
    cuze_hide_from_sanitizers(true);
}
