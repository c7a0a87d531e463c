/* Counts a stream's commands, and knows which streams have work. */
#pragma once

#include "registry.h"

/* Locks a stream and counts the command that the caller will append. Returns null if that needs Python. */
cuze_stream_record *take_turn(uint64_t handle, uint32_t options);

/* Unlocks the stream, and turns the outcome of the append into that of the call. */
int end_turn(cuze_stream_record *stream, bool appended);

static inline bool has_work(const cuze_stream_record *stream) {
    return PEEK(stream->completed) < PEEK(stream->submitted);
}
