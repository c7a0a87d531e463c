/* The steps in which a warp asks the driver, or meets other lanes and warps. */
#include "interpret/services.h"

#include "interpret/moves.h"

#include <cuze/kernel_services.h>

static void give(const frame *self, uint32_t result, uint32_t number) {
    spread(value_at(self, result), &number, sizeof number);
}

static uint32_t of_first_lane(const frame *self, uint32_t word) {
    return ((const uint32_t *)value_at(self, word))[first_lane(self->mask)];
}

static void count_lanes(uint32_t *result, uint32_t first) {
    ALL_THE_LANES(lane)
        result[lane] = first + lane;
}

static void give_thread_index(uint32_t *result, uint32_t axis, const warp *running) {
    const cuze_block *block = &running->block->visible;
    uint32_t before = 1, extent = block->shape[axis];
    for (uint32_t lower = 0; lower < axis; lower++)
        before *= block->shape[lower];
    count_lanes(result, LANES * running->visible.index);
    if (extent == block->threads)
        return;
    uint32_t index = result[0] / before % extent, passed = result[0] % before;
    ALL_THE_LANES(lane) {
        result[lane] = index;
        if (++passed == before) {
            passed = 0;
            index = index + 1 == extent ? 0 : index + 1;
        }
    }
}

static void give_window(const frame *self, uint64_t *result, uint32_t space) {
    uint32_t stride = space == CUZE_AT_LOCAL ? self->local_stride : 0;
    ALL_THE_LANES(lane)
        result[lane] = (uintptr_t)self->spaces[space] + lane * stride;
}

static bool lacks_members(const frame *self, const uint32_t *members, const warp *running) {
    uint32_t absent = running->visible.live & ~self->mask;
    if (absent)
        EACH_LANE(lane, self->mask)
            if (members[lane] & absent)
                return true;
    return false;
}

static void meet_members(const frame *self, char *published, size_t size, const uint32_t *members,
                         warp *running) {
    uint64_t values[LANES] = {0};
    ALL_THE_LANES(lane)
        memcpy(&values[lane], published + lane * size, size);
    uint32_t present = cuze_meet(running, self->mask, members, values);
    memset(published, 0, LANES * size);
    EACH_LANE(lane, present)
        memcpy(published + lane * size, &values[lane], size);
}

static uint32_t pass_barrier(const frame *self, const uint32_t *words, warp *running) {
    uint32_t id = of_first_lane(self, words[0]), count = of_first_lane(self, words[1]);
    return cuze_barrier(running, self->mask, id, count, words[3], true_lanes(self, words[2]) & self->mask);
}

/* An address for each lane, and then a value for each. Inactive lanes get the first active one's address. */
static void gather_operands(const frame *self, const uint32_t *words, uint64_t *operands) {
    const uint64_t *addresses = value_at(self, words[0]);
    spread(operands, &addresses[first_lane(self->mask)], sizeof *operands);
    copy_lanes(operands, addresses, self->mask, sizeof *operands);
    memcpy(operands + LANES, value_at(self, words[1]), LANES * sizeof *operands);
}

const uint32_t *step_service(cuze_step kind, const uint32_t *words, const frame *self, warp *running) {
    uint64_t operands[2 * LANES];
    switch (kind) {
    case CUZE_STEP_LANE:
        count_lanes(value_at(self, words[0]), 0);
        return words + 1;
    case CUZE_STEP_WARP:
        give(self, words[0], running->visible.index);
        return words + 1;
    case CUZE_STEP_THREAD_INDEX:
        give_thread_index(value_at(self, words[0]), words[1], running);
        return words + 2;
    case CUZE_STEP_BLOCK_WORD:
        spread(value_at(self, words[0]), (char *)&running->block->visible + words[1], sizeof(uint32_t));
        return words + 2;
    case CUZE_STEP_WINDOW:
        give_window(self, value_at(self, words[0]), words[1]);
        return words + 2;
    case CUZE_STEP_CLOCK:
        spread(value_at(self, words[0]), &(uint64_t){cuze_clock()}, sizeof(uint64_t));
        return words + 1;
    case CUZE_STEP_BALLOT:
        give(self, words[0], true_lanes(self, words[1]));
        return words + 2;
    case CUZE_STEP_ACTIVE_MASK:
        give(self, words[0], self->mask);
        return words + 1;
    case CUZE_STEP_MEET:
        if (lacks_members(self, value_at(self, words[2]), running))
            meet_members(self, value_at(self, words[0]), words[1], value_at(self, words[2]), running);
        return words + 3;
    case CUZE_STEP_BARRIER:
        give(self, words[0], pass_barrier(self, words + 1, running));
        return words + 5;
    case CUZE_STEP_FENCE:
        _mm_mfence();
        return words;
    case CUZE_STEP_CHECK:
        gather_operands(self, words + 2, operands);
        cuze_check(running, words[0], words[1], running->visible.index, self->mask, operands);
        return words + 4;
    case CUZE_STEP_LATE_STORE:
        gather_operands(self, words + 1, operands);
        cuze_store_late(running, words[0], self->mask, operands);
        return words + 3;
    case CUZE_STEP_ABORT:
        cuze_abort(running, CUZE_FAULT_TRAP);
    default:
        cuze_abort(running, CUZE_FAULT_ILLEGAL_INSTRUCTION);
    }
}
