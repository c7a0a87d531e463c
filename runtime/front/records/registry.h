/* Finds and locks records. */
#pragma once

#include <cuze/records.h>

#include <stdbool.h>

/* For a field that another thread may be writing. */
#define PEEK(field) __atomic_load_n(&(field), __ATOMIC_SEQ_CST)

void lock_word(uint32_t *lock);
void unlock_word(uint32_t *lock);

/* Each returns null where the call is Python's: the handle is unknown, or the context unfit for work. */
void *lock_record(uint64_t handle, cuze_object_kind kind);
cuze_context_record *usable_context(uint64_t handle_or_null);
cuze_stream_record *find_stream(uint64_t handle, uint32_t options);
cuze_stream_record *lock_stream(uint64_t handle, uint32_t options);

bool any_capture_is_open(void);
