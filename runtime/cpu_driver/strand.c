/* Independent thread scheduling, on demand.
 *
 * A warp runs under a mask, with its other lanes set aside until their turn. When running lanes must wait for
 * lanes that are set aside, the warp forks, as a process does: each copy of the stack goes on with its own
 * lanes, and compiled code drops from its masks those that it no longer owns. */
#include "execution.h"

static void save(warp *self, strand *into, const char *stack_pointer) {
    into->stack_size = self->stack_top - stack_pointer;
    char *copy = realloc(into->stack, into->stack_size);
    if (!copy)
        cuze_abort(self, CUZE_FAULT_OUT_OF_MEMORY);
    into->stack = memcpy(copy, stack_pointer, into->stack_size);
}

static char *restore(warp *self, strand *next) {
    self->strand = next;
    self->visible.owned = next->lanes;
    return memcpy(self->stack_top - next->stack_size, next->stack, next->stack_size);
}

static char *copy_to_next(warp *self, char *stack_pointer) {
    save(self, self->strand->next, stack_pointer);
    return stack_pointer;
}

static char *swap_with_next(warp *self, char *stack_pointer) {
    self->strand->lanes = self->visible.owned;
    save(self, self->strand, stack_pointer);
    return restore(self, self->strand->next);
}

static char *replace_with_next(warp *self, char *stack_pointer) {
    strand *ended = self->strand, *before = ended;
    while (before->next != ended)
        before = before->next;
    before->next = ended->next;
    free(ended->stack);
    free(ended);
    (void)stack_pointer;
    return restore(self, before->next);
}

static void on_spare_stack(warp *self, char *(*exchange)(warp *, char *)) {
    exchange_stack(self, self->executor->spare_stack + SPARE_STACK, exchange);
}

static strand *new_strand(warp *self, uint32_t lanes) {
    strand *created = calloc(1, sizeof *created);
    if (!created)
        cuze_abort(self, CUZE_FAULT_OUT_OF_MEMORY);
    created->lanes = lanes;
    created->next = self->strand ? self->strand->next : created;
    *(self->strand ? &self->strand->next : &self->strand) = created;
    return created;
}

/* Returns twice if the strand has other lanes: true for `lanes`, and later false for the others. */
bool keep_only(warp *self, uint32_t lanes) {
    uint32_t others = self->visible.owned & self->visible.live & ~lanes;
    if (!self->strand)
        new_strand(self, lanes);
    if (!others)
        return true;
    new_strand(self, others);
    self->visible.owned = lanes;
    on_spare_stack(self, copy_to_next);
    return self->visible.owned & lanes;
}

void yield_strand(warp *self) {
    if (self->strand && self->strand->next != self->strand)
        on_spare_stack(self, swap_with_next);
}

/* Returns only for the warp's last strand. */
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
        for (uint32_t lanes = same_meeting(each, self) ? each->lanes : 0; lanes; lanes &= lanes - 1)
            values[__builtin_ctz(lanes)] = each->values[__builtin_ctz(lanes)];
        present |= same_meeting(each, self) ? each->lanes : 0;
    } while ((each = each->next) != self);
    return present;
}

/* Whether every strand waits for lanes that will never come. A GPU's behaviour is undefined then; going on
 * with those present is better than a hang. */
static bool deadlocked(const warp *self) {
    uint64_t unused[32];
    const strand *each = self->strand;
    do {
        if (!each->members || !(each->members & self->visible.live & ~gather(each, unused)))
            return false;
    } while ((each = each->next) != self->strand);
    return true;
}

static bool warp_operation_waits(const strand *self) {
    const strand *each = self;
    while (each->occasion && (each = each->next) != self)
        ;
    return !each->occasion;
}

/* Waits until all live `members` are at a meeting for the same occasion: 0 for warp operations, else a
 * barrier. The last to arrive runs `on_arrival`. All then get each other's values, and the lanes that were
 * present. */
uint32_t meet(warp *self, uint32_t members, int occasion, uint64_t *values,
              void (*on_arrival)(warp *, uint64_t *)) {
    strand *own = self->strand;
    own->lanes = self->visible.owned & self->visible.live;
    own->members = members;
    own->occasion = occasion;
    memcpy(own->values, values, sizeof own->values);
    while (own->members) {
        uint32_t present = gather(own, values);
        if (members & self->visible.live & ~present &&
            !(deadlocked(self) && !(occasion && warp_operation_waits(own)))) {
            yield_strand(self);
            continue;
        }
        uint32_t missing = members & self->visible.live & ~present;
        if (missing && !occasion && is_checked(self->executor->grid->launch))
            check_missing_members(self, own->lanes, missing);
        if (on_arrival)
            on_arrival(self, values);
        for (strand *each = own->next; own->members; each = each->next)
            if (same_meeting(each, own)) {
                memcpy(each->values, values, sizeof each->values);
                each->present = present;
                each->members = 0;
            }
    }
    memcpy(values, own->values, sizeof own->values);
    return own->present;
}

/* Lanes with different member masks may be released at different times, so each group gets a strand. */
uint32_t cuze_meet(warp *self, uint32_t active, const uint32_t *members, uint64_t *values) {
    while ((active &= self->visible.owned)) {
        uint32_t wanted = members[__builtin_ctz(active)], group = 0;
        for (int lane = 0; lane < 32; lane++)
            group |= (uint32_t)(members[lane] == wanted) << lane;
        if (keep_only(self, group & active))
            return meet(self, wanted | (group & active), 0, values, NULL);
    }
    return 0;
}
