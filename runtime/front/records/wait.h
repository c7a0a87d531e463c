/* Waits for streams and contexts. No lock is held during a wait. */
#pragma once

#include "registry.h"

/* A point in a stream. Whoever has one counts as a waiter of the stream, until it has called reach_end. */
typedef struct {
    cuze_stream_record *stream;
    void *event;
    uint64_t count;
} stream_end;

/* Needs the stream's lock. */
bool mark_end(cuze_stream_record *stream, stream_end *end);

/* These return CUDA_SUCCESS, CUDA_ERROR_NOT_READY unless `blocks`, or CUZE_DECLINED. */
int reach_event(void *event, bool blocks);
int reach_end(const stream_end *end, bool blocks);
int settle_stream(uint64_t handle, uint32_t options, bool blocks);

bool thread_may_wait(void);

/* Declines if a kernel has printed or faulted, which is for Python to report. */
int unless_news(const cuze_context_record *context, int status);
