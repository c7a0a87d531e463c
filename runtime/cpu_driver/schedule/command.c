/* Commands: what they hold on to, and carrying them out. */
#include "schedule/command.h"

#include "base/clock.h"
#include "base/settings.h"
#include "execute/fault.h"
#include "opencl/discrete.h"
#include "opencl/opencl.h"
#include "schedule/block.h"
#include "schedule/stop.h"

#include <cuze/sanitizers.h>
#include <string.h>

enum { INSTANT_BYTES = 64 << 10 };

atomic_bool device_lost;

static size_t arguments_offset(const command *draft) {
    return round_up(sizeof *draft + draft->wait_count * sizeof *draft->waits, CACHE_LINE);
}

size_t command_stored_size(const command *draft) {
    size_t argument_size = draft->kind == LAUNCH ? draft->launch.argument_size : 0;
    return arguments_offset(draft) + round_up(argument_size, CACHE_LINE);
}

command *command_store(const command *draft, void *lines) {
    command *stored = lines;
    *stored = *draft;
    if (draft->wait_count)
        stored->waits = memcpy(stored + 1, draft->waits, draft->wait_count * sizeof *draft->waits);
    if (draft->kind == LAUNCH) {
        char *arguments = (char *)lines + arguments_offset(draft);
        stored->launch.arguments = memcpy(arguments, draft->launch.arguments, draft->launch.argument_size);
    }
    return stored;
}

static bool is_short(const command *work) {
    switch (work->kind) {
    case BARRIER:
    case TIMESTAMP:
        return true;
    case COPY:
        return copy_size(&work->copy) <= INSTANT_BYTES;
    case FILL:
        return work->fill.size <= INSTANT_BYTES;
    default:
        return false;
    }
}

bool command_is_instant(const command *work) {
    if (!is_short(work))
        return false;
    for (uint32_t i = 0; i < work->wait_count; i++)
        if (!point_reached(work->waits[i].target))
            return false;
    return true;
}

/* Nothing more runs for a context after one of its kernels has faulted. */
static void run_kernel(const launch *work) {
    if (context_has_faulted(work))
        return;
    if (work->code)
        run_grid(work);
    else if (!opencl_run(work))
        device_lost = true;
}

static uint64_t timestamp(void) {
    uint64_t valid_bits = UINT64_MAX >> (64 - driver_settings()->profile.timestamp_bits);
    return now() & valid_bits;
}

static void run_on_device(const command *work) {
    discrete_expose();
    if (work->kind == LAUNCH)
        run_kernel(&work->launch);
    else if (work->kind == COPY)
        run_copy(&work->copy);
    else if (work->kind == FILL)
        run_fill(&work->fill);
    else
        *work->timestamp = timestamp();
    discrete_hide();
}

static void send_signal(const command *work) {
    if (work->signal.target.line)
        timeline_set(work->signal.target.line, work->signal.target.value);
}

static void run(const command *work) {
    for (uint32_t i = 0; i < work->wait_count; i++)
        point_wait(work->waits[i].target, FOREVER);
    if (work->wait_count || work->kind == CALL)
        host_may_have_acted();
    if (work->kind == CALL) {
        cuze_hide_from_sanitizers(false);
        work->call.function(work->call.data);
        cuze_hide_from_sanitizers(true);
    } else if (work->kind == RUN_LIST) {
        for (const command *part = work->list; part; part = part->next) {
            run(part);
            send_signal(part);
        }
    } else if (work->kind != BARRIER) {
        run_on_device(work);
    }
}

static void let_go_of_objects(const command *work) {
    for (uint32_t i = 0; i < work->wait_count; i++) {
        timeline_drop(work->waits[i].target.line);
        usage_end(work->waits[i].event);
    }
    usage_end(work->subject);
    usage_end(work->signal.event);
}

/* The signal comes last: whoever wakes may destroy what the command used. */
void command_complete(const command *work) {
    run(work);
    let_go_of_objects(work);
    send_signal(work);
    timeline_drop(work->signal.target.line);
}

void command_discard(const command *work) {
    let_go_of_objects(work);
    timeline_drop(work->signal.target.line);
}
