/* Runs a warp through a kernel's steps.
 *
 * All of a warp's state lies on its stack, as in native code, so the driver switches and forks it alike. */
#include "interpret/interpreter.h"

#include "base/settings.h"
#include "interpret/accesses.h"
#include "interpret/lane_steps.h"
#include "interpret/services.h"
#include "schedule/tiers.h"
#include "schedule/warp.h"
#include "tensor/tuned.h"

#include <cuze/kernel_services.h>
#include <fenv.h>
#include <string.h>

/* What starting a warp costs, in steps. */
enum { WARP_WORK = 20 };

typedef struct {
    uint32_t block, lanes;
} waiting;

typedef struct {
    frame frame;
    warp *warp;
    const char *image;
    lane_step *const *lane_steps;
    const cuze_step_function *function;
    const cuze_step_block *blocks;
    bool is_kernel;
    uint32_t block;
    waiting pending[LANES]; /* the earliest block comes last */
    uint32_t pending_count;
} call;

/* After a fork, some lanes belong to another strand. */
static uint32_t still_owned(const call *self, uint32_t lanes) {
    return self->function->is_warp_wide ? lanes : lanes & self->warp->visible.owned;
}

static void send(call *self, uint32_t block, uint32_t lanes) {
    uint32_t place = self->pending_count;
    while (place && self->pending[place - 1].block < block)
        place--;
    if (place && self->pending[place - 1].block == block) {
        self->pending[place - 1].lanes |= lanes;
        return;
    }
    for (uint32_t i = self->pending_count++; i > place; i--)
        self->pending[i] = self->pending[i - 1];
    self->pending[place] = (waiting){block, lanes};
}

/* Goes on with the earliest block that lanes wait at. Returns its first step, or null if there is none. */
static const uint32_t *next_block(call *self) {
    while (self->pending_count) {
        waiting next = self->pending[--self->pending_count];
        if (!(self->frame.mask = still_owned(self, next.lanes)))
            continue;
        executor *owner = self->warp->executor;
        owner->work += self->blocks[next.block].work;
        if (next.block <= self->block) { /* a loop's next turn, or a call */
            leave_if_cancelled(self->warp);
            note_work_so_far(owner);
            if (should_start_again(owner))
                resume_context(&owner->home);
        }
        owner->has_left_trace |= self->blocks[next.block].leaves_trace;
        self->block = next.block;
        return (const uint32_t *)(self->image + self->blocks[next.block].steps);
    }
    return NULL;
}

/* Whether a loop may be waiting for lanes of its own warp. */
static bool others_may_write(const call *self) {
    for (uint32_t i = 0; i < self->pending_count; i++)
        if (self->blocks[self->pending[i].block].writes_first)
            return true;
    return !self->is_kernel;
}

static const uint32_t *step_rounded(const uint32_t *words, const call *self) {
    static const int modes[] = {
        [CUZE_ROUND_RZ] = FE_TOWARDZERO, [CUZE_ROUND_RM] = FE_DOWNWARD, [CUZE_ROUND_RP] = FE_UPWARD};
    fesetround(modes[words[0]]);
    words = self->lane_steps[words[1] - CUZE_FIRST_LANE_STEP](words + 2, &self->frame);
    fesetround(FE_TONEAREST);
    return words;
}

static const uint32_t *step_call(const uint32_t *words, const call *caller);

/* For the steps that neither end a block nor work lane by lane. */
static const uint32_t *step_other(cuze_step kind, const uint32_t *words, const call *self) {
    switch (kind) {
    case CUZE_STEP_CALL:
        return step_call(words, self);
    case CUZE_STEP_ROUNDED:
        return step_rounded(words, self);
    case CUZE_STEP_SPIN:
        cuze_spin(self->warp, others_may_write(self) ? self->frame.mask : ALL_LANES, words[0]);
        return words + 1;
    case CUZE_STEP_ATOMIC:
        return step_atomic(words, &self->frame);
    case CUZE_STEP_SWAP_PAIR:
        return step_swap_pair(words, &self->frame);
    case CUZE_STEP_LOAD_WHOLE:
        return step_load_whole(words, &self->frame);
    case CUZE_STEP_STORE_WHOLE:
        return step_store_whole(words, &self->frame);
    default:
        return step_service(kind, words, &self->frame, self->warp);
    }
}

static void run_block(call *self, const uint32_t *words) {
    frame *lanes = &self->frame;
    lane_step *const *lane_steps = self->lane_steps;
    uint32_t set_aside = 0;
    while (lanes->mask) {
        cuze_step kind;
        while ((kind = *words++) >= CUZE_FIRST_LANE_STEP)
            words = lane_steps[kind - CUZE_FIRST_LANE_STEP](words, lanes);
        switch (kind) {
        case CUZE_STEP_SPLIT:
            set_aside = lanes->mask & ~true_lanes(lanes, words[0]);
            lanes->mask &= ~set_aside;
            words += 2 + (lanes->mask ? 0 : words[1]);
            if (lanes->mask)
                continue;
            break;
        case CUZE_STEP_JUMP:
            send(self, *words++, lanes->mask);
            break;
        case CUZE_STEP_EXIT:
            self->warp->visible.live &= ~lanes->mask;
            self->warp->visible.owned &= ~lanes->mask;
            break;
        case CUZE_STEP_RETURN:
            break;
        default:
            words = step_other(kind, words, self);
            lanes->mask = still_owned(self, lanes->mask);
            continue;
        }
        lanes->mask = set_aside;
        set_aside = 0;
    }
}

static void run_function(call *self, uint32_t lanes) {
    self->blocks = (const cuze_step_block *)(self->image + self->function->blocks);
    self->block = self->pending_count = 0;
    send(self, 0, lanes);
    for (const uint32_t *words; (words = next_block(self));)
        run_block(self, words);
}

/* Room for a function's values, until the caller returns. Inactive lanes compute too, so all start as zero.
 */
#define NEW_VALUES(function)                                                                                 \
    memset(__builtin_alloca_with_align((function)->frame_size, 8 * CUZE_VALUE_ALIGNMENT), 0,                 \
           (function)->frame_size)

/* A slot holds the first lanes of a wider value, which is then uniform. */
static const uint32_t *step_tuned(const uint32_t *words, const cuze_step_function *function,
                                  const call *caller) {
    size_t size = (function->parameter_count + function->result_count) * CUZE_SLOT_SIZE;
    char *slots = __builtin_alloca_with_align(size, 8 * CUZE_VALUE_ALIGNMENT), *slot = slots;
    for (uint32_t i = 0; i < function->parameter_count; i++, slot += CUZE_SLOT_SIZE)
        memcpy(slot, value_at(&caller->frame, *words++), CUZE_SLOT_SIZE);
    cuze_run_tuned(caller->warp, caller->image + function->tuned, slots);
    for (uint32_t i = 0; i < function->result_count; i++, slot += CUZE_SLOT_SIZE)
        memcpy(value_at(&caller->frame, *words++), slot, CUZE_SLOT_SIZE);
    caller->warp->executor->work += function->parameter_count + function->result_count;
    return words;
}

static __attribute__((noinline)) const uint32_t *step_call(const uint32_t *words, const call *caller) {
    const cuze_step_function *function = (const void *)(caller->image + *words++);
    if (function->tuned && is_approximated((const void *)(caller->image + function->tuned)))
        return step_tuned(words, function, caller);
    const cuze_step_parameter *each = (const void *)(caller->image + function->parameters);
    call callee;
    memcpy(&callee, caller, offsetof(call, function));
    callee.function = function;
    callee.is_kernel = false;
    callee.frame.bases[0] = NEW_VALUES(function);
    for (uint32_t i = 0; i < function->parameter_count; i++, each++)
        memcpy(value_at(&callee.frame, each->value), value_at(&caller->frame, *words++), LANES * each->size);
    run_function(&callee, function->is_warp_wide ? ALL_LANES : caller->frame.mask);
    for (uint32_t i = 0; i < function->result_count; i++, each++)
        memcpy(value_at(&caller->frame, *words++), value_at(&callee.frame, each->value), LANES * each->size);
    return words;
}

static lane_step *const *lane_steps_for(uint32_t level) {
    return level >= 4 ? lane_steps_v4 : level == 3 ? lane_steps_v3 : lane_steps_v2;
}

void interpret_kernel(const cuze_block *block, cuze_warp *context) {
    call kernel;
    kernel.warp = (warp *)context;
    executor *owner = kernel.warp->executor;
    const cuze_image_header *header = owner->code->header;
    kernel.image = (const char *)header;
    kernel.lane_steps = lane_steps_for(driver_settings()->level);
    kernel.function = (const cuze_step_function *)(kernel.image + header->entry);
    kernel.is_kernel = true;
    char *values = NEW_VALUES(kernel.function);
    kernel.frame = (frame){
        .bases = {values, (char *)kernel.image - CUZE_IN_IMAGE},
        .spaces[CUZE_AT_SHARED] = block->shared,
        .spaces[CUZE_AT_LOCAL] = context->local,
        .spaces[CUZE_AT_PARAM] = (char *)block->arguments,
        .local_stride = block->local_stride,
    };
    for (;;) {
        owner->work += WARP_WORK;
        run_function(&kernel, context->live);
        /* Without fibers, a block's warps all run here. */
        if (header->flags & CUZE_IMAGE_FIBERS || LANES * (context->index + 1) >= block->threads)
            return;
        begin_warp(context, block, context->index + 1);
    }
}
