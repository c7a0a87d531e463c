/* Carries out one command. */
#include "driver.h"

enum { INSTANT_BYTES = 64 << 10, PART_BYTES = 1 << 20 };

atomic_bool device_lost;

command *command_create(int kind, uint32_t wait_count, size_t payload, void **storage) {
    size_t fixed = sizeof(command) + wait_count * sizeof(dependency);
    command *work = malloc(fixed + (payload ? payload + 64 : 0));
    if (work) {
        *work = (command){.kind = kind, .waits = (dependency *)(work + 1)};
        if (storage)
            *storage = (void *)round_up((uintptr_t)work + fixed, 64);
    }
    return work;
}

static size_t bytes_moved(const command *work) {
    return work->kind == COPY   ? work->copy.width * work->copy.height * work->copy.depth
           : work->kind == FILL ? work->fill.size
                                : 0;
}

/* Whether running it at once on the caller's thread is cheaper than waking another. */
bool command_is_instant(const command *work) {
    for (uint32_t i = 0; i < work->wait_count; i++)
        if (!point_reached(work->waits[i].target))
            return false;
    return work->kind <= TIMESTAMP && bytes_moved(work) <= INSTANT_BYTES;
}

static void copy_part(const copy *box, size_t start, size_t end) {
    while (start < end) {
        size_t x = start % box->width, row = start / box->width, y = row % box->height, z = row / box->height;
        size_t size = smaller(box->width - x, end - start);
        memmove(box->destination + z * box->destination_slice + y * box->destination_pitch + x,
                box->source + z * box->source_slice + y * box->source_pitch + x, size);
        start += size;
    }
}

static void fill_part(const fill *range, size_t start, size_t end) {
    if (memcmp(range->pattern, range->pattern + 1, range->pattern_size - 1) == 0) {
        memset(range->destination + start, range->pattern[0], end - start);
        return;
    }
    char line[256];
    for (size_t i = 0; i < sizeof line; i++)
        line[i] = range->pattern[i & (range->pattern_size - 1)];
    for (; start + sizeof line <= end; start += sizeof line)
        memcpy(range->destination + start, line, sizeof line);
    memcpy(range->destination + start, line, end - start);
}

typedef struct {
    job job;
    const command *work;
    size_t size, part;
    atomic_size_t claimed;
} transfer;

static void run_transfer(job *opaque, bool once) {
    transfer *self = (transfer *)opaque;
    for (size_t start; (start = atomic_fetch_add(&self->claimed, self->part)) < self->size;)
        if (self->work->kind == COPY)
            copy_part(&self->work->copy, start, smaller(start + self->part, self->size));
        else
            fill_part(&self->work->fill, start, smaller(start + self->part, self->size));
    (void)once;
}

static void tell_checker(const command *work) {
    const copy *box = &work->copy;
    if (work->kind == FILL)
        note_transfer(work->fill.destination, NULL, work->fill.size);
    for (size_t z = 0; work->kind == COPY && z < box->depth; z++)
        for (size_t y = 0; y < box->height; y++)
            note_transfer(box->destination + z * box->destination_slice + y * box->destination_pitch,
                          box->source + z * box->source_slice + y * box->source_pitch, box->width);
}

static void move_bytes(const command *work) {
    size_t size = bytes_moved(work);
    if (size && memory_is_watched)
        tell_checker(work);
    bool overlap = work->kind == COPY && (size_t)labs(work->copy.destination - work->copy.source) < size;
    size_t part = overlap ? size : round_up(size / driver_settings()->threads + 1, PART_BYTES);
    transfer parts = {{.run = run_transfer}, work, size, part, 0};
    if (size)
        pool_run(&parts.job, (size + part - 1) / part);
}

/* Nothing more runs for a context after one of its kernels has faulted. */
static void run_kernel(const launch *work) {
    const cuze_launch_header *header = work->arguments;
    if (work->argument_size >= sizeof *header &&
        __atomic_load_n(&((cuze_service *)header->service)->fault, __ATOMIC_RELAXED))
        return;
    if (work->native)
        native_run(work);
    else if (!opencl_run(work))
        device_lost = true;
}

static void run_on_device(const command *work) {
    expose_device_memory(true);
    if (work->kind == LAUNCH)
        run_kernel(&work->launch);
    else if (work->kind == TIMESTAMP)
        *work->timestamp = now() & (UINT64_MAX >> (64 - driver_settings()->profile->timestamp_bits));
    else
        move_bytes(work);
    expose_device_memory(false);
}

void command_run(const command *work) {
    for (uint32_t i = 0; i < work->wait_count; i++)
        point_wait(work->waits[i].target, UINT64_MAX);
    if (work->kind == CALL) {
        work->call.function(work->call.data);
    } else if (work->kind == RUN_LIST) {
        for (const command *part = work->list.first; part; part = part->next) {
            command_run(part);
            if (part->signal)
                timeline_set(part->signal->done.line, 1);
        }
    } else if (work->kind != BARRIER) {
        run_on_device(work);
    }
}

/* Lets go of all that the command used, and only then signals: whoever wakes may destroy those things. */
void command_finish(command *work) {
    for (uint32_t i = 0; i < work->wait_count; i++) {
        point_drop(work->waits[i].target);
        if (work->waits[i].ordinary)
            work->waits[i].ordinary->users--;
    }
    if (work->kind == LAUNCH)
        --*work->launch.users;
    if (work->kind == RUN_LIST)
        --*work->list.users;
    point done = {work->fence, 1};
    if (work->signal) {
        done = point_hold(work->signal->done);
        work->signal->users--;
    }
    free(work);
    if (done.line)
        timeline_set(done.line, 1);
    point_drop(done);
}
