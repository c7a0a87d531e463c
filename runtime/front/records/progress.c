/* Counts a stream's commands, and knows which streams have work. */
#include "progress.h"

#include <cuda.h>
#include <cuze/direct.h>

static void add_to_busy(cuze_stream_record *stream) {
    cuze_context_record *context = stream->context;
    cuze_lock(&context->head);
    cuze_stream_record *first = context->first_busy;
    stream->previous_busy = NULL;
    stream->next_busy = first;
    if (first)
        first->previous_busy = stream;
    context->first_busy = stream;
    context->busy_count++;
    __atomic_add_fetch(&context->busy_blocking_count, stream->is_blocking, __ATOMIC_SEQ_CST);
    cuze_unlock(&context->head);
}

static void remove_from_busy(cuze_stream_record *stream) {
    cuze_context_record *context = stream->context;
    cuze_lock(&context->head);
    cuze_stream_record *next = stream->next_busy, *previous = stream->previous_busy;
    if (next)
        next->previous_busy = previous;
    if (previous)
        previous->next_busy = next;
    else
        context->first_busy = next;
    context->busy_count--;
    __atomic_sub_fetch(&context->busy_blocking_count, stream->is_blocking, __ATOMIC_SEQ_CST);
    cuze_unlock(&context->head);
}

static bool has_work_beyond(const cuze_stream_record *stream, uint64_t count) {
    return PEEK(stream->submitted) > count && has_work(stream);
}

static bool legacy_is_behind(cuze_context_record *context) {
    if (!PEEK(context->busy_blocking_count))
        return false;
    bool is_behind = false;
    cuze_lock(&context->head);
    for (cuze_stream_record *other = context->first_busy; other && !is_behind; other = other->next_busy)
        is_behind = other->is_blocking && has_work_beyond(other, PEEK(other->seen_by_legacy));
    cuze_unlock(&context->head);
    return is_behind;
}

/* Returns 0 if the legacy stream's rules ask for a wait first. The count comes before the look at other
 * streams, so that of two threads that submit at once, at least one sees the other. A count without a command
 * does no harm. */
int cuze_count_command(cuze_stream_record *stream) {
    if (__atomic_fetch_add(&stream->submitted, 1, __ATOMIC_SEQ_CST) == stream->completed)
        add_to_busy(stream);
    if (stream->is_legacy)
        return !legacy_is_behind(stream->context);
    return !stream->is_blocking || !has_work_beyond(stream->context->legacy, PEEK(stream->legacy_seen));
}

void cuze_note_completed(cuze_stream_record *stream, uint64_t count) {
    if (count <= stream->completed)
        return;
    __atomic_store_n(&stream->completed, count, __ATOMIC_RELEASE);
    if (count == stream->submitted)
        remove_from_busy(stream);
}

/* Returns how many there are, which may be more than were listed. */
uint32_t cuze_list_busy_streams(cuze_context_record *context, uint64_t *numbers, uint32_t capacity) {
    cuze_lock(&context->head);
    for (cuze_stream_record *each = context->first_busy; each && capacity--; each = each->next_busy)
        *numbers++ = each->number;
    uint32_t count = context->busy_count;
    cuze_unlock(&context->head);
    return count;
}

cuze_stream_record *take_turn(uint64_t handle, uint32_t options) {
    cuze_stream_record *stream = lock_stream(handle, options);
    if (!stream)
        return NULL;
    bool may_break_a_capture = stream->is_legacy && any_capture_is_open();
    if (!may_break_a_capture && stream->submitted < stream->checkpoint && cuze_count_command(stream))
        return stream;
    cuze_unlock(&stream->head);
    return NULL;
}

int end_turn(cuze_stream_record *stream, bool appended) {
    cuze_unlock(&stream->head);
    return appended ? CUDA_SUCCESS : CUZE_DECLINED;
}
