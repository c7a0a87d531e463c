/* Finds and locks records. */
#include "registry.h"

#include <cuda.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { FREE, HELD, HELD_WITH_SLEEPERS };
/* About as long as an append takes. */
enum { SPINS = 200 };
/* Handles are consecutive multiples of the step. Of two that share a place, the one that Python last used has
 * it. */
enum { PLACES = 1 << 16, HANDLE_STEP = 16 };

static cuze_record *places[PLACES];
static uint32_t open_captures;
static __thread cuze_thread_record this_thread;

static bool lock_soon(uint32_t *lock) {
    for (int spin = 0; spin < SPINS; spin++) {
        uint32_t state = __atomic_load_n(lock, __ATOMIC_RELAXED);
        if (state == FREE &&
            __atomic_compare_exchange_n(lock, &state, HELD, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
            return true;
        __builtin_ia32_pause();
    }
    return false;
}

void lock_word(uint32_t *lock) {
    if (lock_soon(lock))
        return;
    while (__atomic_exchange_n(lock, HELD_WITH_SLEEPERS, __ATOMIC_ACQUIRE) != FREE)
        syscall(SYS_futex, lock, FUTEX_WAIT_PRIVATE, HELD_WITH_SLEEPERS, NULL);
}

void unlock_word(uint32_t *lock) {
    if (__atomic_exchange_n(lock, FREE, __ATOMIC_RELEASE) == HELD_WITH_SLEEPERS)
        syscall(SYS_futex, lock, FUTEX_WAKE_PRIVATE, 1);
}

void cuze_lock(cuze_record *record) {
    lock_word(&record->lock);
}

/* Gives up where cuze_lock would sleep. */
int cuze_lock_soon(cuze_record *record) {
    return lock_soon(&record->lock);
}

void cuze_unlock(cuze_record *record) {
    unlock_word(&record->lock);
}

static cuze_record **place_of(uint64_t handle) {
    return places + handle / HANDLE_STEP % PLACES;
}

void cuze_publish(cuze_record *record) {
    if (record->handle)
        __atomic_store_n(place_of(record->handle), record, __ATOMIC_RELEASE);
}

static void *find_record(uint64_t handle, cuze_object_kind kind) {
    cuze_record *record = PEEK(*place_of(handle));
    return handle && record && record->kind == kind && PEEK(record->handle) == handle ? record : NULL;
}

void *lock_record(uint64_t handle, cuze_object_kind kind) {
    cuze_record *record = find_record(handle, kind);
    if (!record)
        return NULL;
    cuze_lock(record);
    if (record->handle == handle)
        return record;
    cuze_unlock(record);
    return NULL;
}

cuze_thread_record *cuze_this_thread(void) {
    return &this_thread;
}

cuze_context_record *usable_context(uint64_t handle_or_null) {
    uint64_t handle = handle_or_null ? handle_or_null : this_thread.context;
    cuze_context_record *context = find_record(handle, CUZE_CONTEXT_RECORD);
    return context && PEEK(context->is_usable) ? context : NULL;
}

cuze_stream_record *find_stream(uint64_t handle, uint32_t options) {
    if (handle > (uintptr_t)CU_STREAM_PER_THREAD) {
        cuze_stream_record *stream = find_record(handle, CUZE_STREAM_RECORD);
        return stream && PEEK(stream->context->is_usable) ? stream : NULL;
    }
    cuze_context_record *context = usable_context(0);
    if (!context)
        return NULL;
    bool is_per_thread = handle == (uintptr_t)CU_STREAM_PER_THREAD || (!handle && options & CUZE_PER_THREAD);
    if (!is_per_thread)
        return PEEK(context->legacy);
    cuze_stream_record *own = find_record(this_thread.default_stream, CUZE_STREAM_RECORD);
    return own && own->context == context ? own : NULL;
}

cuze_stream_record *lock_stream(uint64_t handle, uint32_t options) {
    cuze_stream_record *stream = find_stream(handle, options);
    if (!stream)
        return NULL;
    cuze_lock(&stream->head);
    if (stream == find_stream(handle, options) && stream->list && !stream->is_capturing)
        return stream;
    cuze_unlock(&stream->head);
    return NULL;
}

void cuze_set_open_captures(uint32_t count) {
    __atomic_store_n(&open_captures, count, __ATOMIC_SEQ_CST);
}

bool any_capture_is_open(void) {
    return PEEK(open_captures);
}
