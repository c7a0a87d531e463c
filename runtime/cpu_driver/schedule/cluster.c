/* Runs the blocks of a cluster together: all their warps take turns on one thread. */
#include "schedule/cluster.h"

#include "check/check.h"
#include "schedule/strand.h"
#include "schedule/warp.h"

#include <string.h>

static void retire(warp *self) {
    executor *owner = self->executor;
    block *own = self->block;
    owner->cluster_arrivals -= self->cluster_phase > owner->cluster_phase;
    own->live_warps &= ~(1u << (self - own->warps));
    if (!own->live_warps && owner->block_count > 1 && has_flag(owner->grid->launch, CUZE_IMAGE_CHECKED))
        checker_end_block(owner->checker, &own->visible);
    owner->live_warps--;
}

/* Never returns, so a sanitizer's shadow stack must not count it. */
__attribute__((no_sanitize("thread", "address"))) static void warp_main(cuze_warp *context) {
    warp *self = (warp *)context;
    executor *owner = self->executor;
    owner->code->entry(&self->block->visible, context);
    if (self->strand)
        end_strand(self);
    retire(self);
    if (!owner->live_warps)
        resume_context(&owner->home);
    warp *next = (warp *)context->next;
    self->previous->visible.next = &next->visible;
    next->previous = self->previous;
    resume_context(&next->visible);
}

/* Puts its warps into the ring of turns, behind `last`. Returns the new last. */
static warp *begin_block(const executor *owner, block *self, warp *last) {
    for (uint32_t i = 0; i < owner->fibers; i++) {
        warp *each = &self->warps[i];
        prepare_context(&each->visible, each->stack_top, warp_main);
        begin_warp(&each->visible, &self->visible, i);
        each->visible.local = self->local.start + (size_t)i * LANES * self->visible.local_stride;
        each->spins = each->cluster_phase = 0;
        each->previous = last;
        last->visible.next = &each->visible;
        last = each;
    }
    self->live_warps = UINT32_MAX >> (MAX_WARPS - owner->fibers);
    if (owner->code->header->flags & CUZE_IMAGE_FIBERS)
        memset(self->barriers, 0, sizeof self->barriers);
    return last;
}

bool run_cluster(executor *self) {
    warp *last = &self->blocks[self->block_count - 1]->warps[self->fibers - 1];
    for (uint32_t rank = 0; rank < self->block_count; rank++)
        last = begin_block(self, self->blocks[rank], last);
    if (has_flag(self->grid->launch, CUZE_IMAGE_CHECKED))
        checker_begin_cluster(self->checker);
    self->live_warps = self->block_count * self->fibers;
    self->cluster_phase = self->cluster_arrivals = 0;
    self->has_left_trace = false;
    switch_context(&self->home, last->visible.next);
    if (!self->live_warps && has_flag(self->grid->launch, CUZE_IMAGE_CHECKED))
        checker_end_cluster(self->checker);
    if (!self->live_warps)
        return true;
    for (uint32_t rank = 0; rank < self->block_count; rank++)
        for (uint32_t i = 0; i < self->fibers; i++)
            discard_strands(&self->blocks[rank]->warps[i]);
    return false;
}
