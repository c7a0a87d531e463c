/* Independent thread scheduling, on demand.
 *
 * A warp runs under a mask, with its other lanes set aside until their turn. When running lanes must wait for
 * lanes that are set aside, the warp forks, as a process does: each copy of the stack goes on with its own
 * lanes, and compiled code drops from its masks those that it no longer owns. */
#include "schedule/strand.h"

#include "base/lanes.h"
#include "check/check.h"
#include "schedule/warp.h"

#include <stdlib.h>
#include <string.h>

/* Lanes of a warp that run on their own, because they had to wait for the warp's other lanes. All strands of
 * a warp run on its one stack, whose contents are swapped. */
typedef struct strand {
    struct strand *next;
    uint32_t lanes;
    uint32_t members; /* while it waits at a meeting; else 0 */
    int occasion;
    uint32_t present;
    uint64_t values[LANES];
    char *stack;
    size_t stack_size;
} strand;

static void save(warp *self, strand *into, const char *stack_pointer) {
    into->stack_size = self->stack_top - stack_pointer;
    char *copy = realloc(into->stack, into->stack_size);
    if (!copy)
        abort_grid(self, CUZE_FAULT_OUT_OF_MEMORY, 0);
    into->stack = memcpy(copy, stack_pointer, into->stack_size);
}

static char *restore(warp *self, strand *next) {
    self->strand = next;
    self->visible.owned = next->lanes;
    return memcpy(self->stack_top - next->stack_size, next->stack, next->stack_size);
}

static char *copy_to_next(cuze_warp *context, char *stack_pointer) {
    warp *self = (warp *)context;
    save(self, self->strand->next, stack_pointer);
    return stack_pointer;
}

static char *swap_with_next(cuze_warp *context, char *stack_pointer) {
    warp *self = (warp *)context;
    self->strand->lanes = self->visible.owned;
    save(self, self->strand, stack_pointer);
    return restore(self, self->strand->next);
}

static char *replace_with_next(cuze_warp *context, char *stack_pointer) {
    warp *self = (warp *)context;
    strand *ended = self->strand, *before = ended;
    while (before->next != ended)
        before = before->next;
    strand *following = before->next = ended->next;
    free(ended->stack);
    free(ended);
    (void)stack_pointer;
    return restore(self, following);
}

static void on_spare_stack(warp *self, stack_exchange *exchange) {
    exchange_stack(&self->visible, self->executor->spare_stacks.start + SPARE_STACK, exchange);
}

static void add_strand(warp *self, uint32_t lanes) {
    strand *created = calloc(1, sizeof *created);
    if (!created)
        abort_grid(self, CUZE_FAULT_OUT_OF_MEMORY, 0);
    created->lanes = lanes;
    if (self->strand) {
        created->next = self->strand->next;
        self->strand->next = created;
    } else {
        created->next = created;
        self->strand = created;
    }
}

bool keep_only(warp *self, uint32_t lanes) {
    uint32_t others = self->visible.owned & self->visible.live & ~lanes;
    if (!self->strand)
        add_strand(self, lanes);
    if (!others)
        return true;
    add_strand(self, others);
    self->visible.owned = lanes;
    on_spare_stack(self, copy_to_next);
    return self->visible.owned & lanes;
}

void yield_strand(warp *self) {
    if (self->strand && self->strand->next != self->strand)
        on_spare_stack(self, swap_with_next);
}

void end_strand(warp *self) {
    self->visible.live &= ~self->visible.owned;
    if (self->strand->next != self->strand)
        on_spare_stack(self, replace_with_next);
    discard_strands(self);
}

void discard_strands(warp *self) {
    for (strand *each = self->strand, *next; each; each = next) {
        next = each->next == self->strand ? NULL : each->next;
        free(each->stack);
        free(each);
    }
    self->strand = NULL;
}

static bool same_meeting(const strand *a, const strand *b) {
    return a->members == b->members && a->occasion == b->occasion;
}

/* Gathers what the strands at the running strand's meeting have brought. Returns their lanes. */
static uint32_t gather(const strand *self, uint64_t *values) {
    uint32_t present = 0;
    const strand *each = self;
    do {
        uint32_t lanes = same_meeting(each, self) ? each->lanes : 0;
        EACH_LANE(lane, lanes)
            values[lane] = each->values[lane];
        present |= lanes;
    } while ((each = each->next) != self);
    return present;
}

/* Whether every strand waits for lanes that will never come. A GPU's behaviour is undefined then; going on
 * with those present is better than a hang. */
static bool deadlocked(const warp *self) {
    uint64_t unused[LANES];
    const strand *each = self->strand;
    do {
        if (!each->members || !(each->members & self->visible.live & ~gather(each, unused)))
            return false;
    } while ((each = each->next) != self->strand);
    return true;
}

static bool warp_operation_waits(const strand *self) {
    const strand *each = self;
    do {
        if (each->occasion == WARP_OPERATION)
            return true;
    } while ((each = each->next) != self);
    return false;
}

/* Warp operations give up first, since their lanes may then come to the barrier. */
static bool gives_up(const warp *self) {
    return deadlocked(self) &&
           (self->strand->occasion == WARP_OPERATION || !warp_operation_waits(self->strand));
}

/* The running strand is the last to be released. */
static void end_meeting(strand *own, const uint64_t *values, uint32_t present) {
    for (strand *each = own->next; own->members; each = each->next)
        if (same_meeting(each, own)) {
            memcpy(each->values, values, sizeof each->values);
            each->present = present;
            each->members = 0;
        }
}

uint32_t meet(warp *self, uint32_t members, int occasion, uint64_t *values,
              void (*on_arrival)(warp *self, uint64_t *values)) {
    strand *own = self->strand;
    own->lanes = self->visible.owned & self->visible.live;
    own->members = members;
    own->occasion = occasion;
    memcpy(own->values, values, sizeof own->values);
    while (own->members) {
        uint32_t present = gather(own, values);
        uint32_t missing = members & self->visible.live & ~present;
        if (missing && !gives_up(self)) {
            yield_strand(self);
            continue;
        }
        if (missing && occasion == WARP_OPERATION &&
            has_flag(self->executor->grid->launch, CUZE_IMAGE_CHECKED))
            check_missing_members(self->executor->checker, &self->block->visible, &self->visible, own->lanes,
                                  missing);
        if (on_arrival)
            on_arrival(self, values);
        end_meeting(own, values, present);
    }
    memcpy(values, own->values, sizeof own->values);
    return own->present;
}

/* Lanes with different member masks may be released at different times, so each group gets a strand. */
uint32_t cuze_meet(warp *self, uint32_t active, const uint32_t *members, uint64_t *values) {
    while ((active &= self->visible.owned)) {
        uint32_t wanted = members[first_lane(active)], group = 0;
        for (int lane = 0; lane < LANES; lane++)
            group |= (uint32_t)(members[lane] == wanted) << lane;
        if (keep_only(self, group & active))
            return meet(self, wanted | (group & active), WARP_OPERATION, values, NULL);
    }
    return 0;
}
