/* The CPU driver's functions that native kernels import. The compiler passes arguments by the names here. */
#pragma once

#include <stdint.h>

/* The driver's own record, which starts with a cuze_warp. */
struct warp;

/* Ends the grid with a fault. */
_Noreturn void cuze_abort(struct warp *self, uint32_t code);

/* `kind` is a cuze_barrier_kind. A `count` of 0 stands for the whole block. Returns the number of true votes.
 */
uint32_t cuze_barrier(struct warp *self, uint32_t active, uint32_t id, uint32_t count, uint32_t kind,
                      uint32_t votes);

/* check.h describes `what`. The operands are an address for each lane, and then a value for each. */
void cuze_check(struct warp *self, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                const uint64_t *operands);

/* For an access that no window covers. `form` is a cuze_form of single lanes. The operands are as those of
 * cuze_check, but any address may stand in a lane that is not active. */
void cuze_check_access(struct warp *self, const void *form, uint32_t warp_index, uint32_t lanes,
                       uint64_t *operands);

/* For the log's last cuze_log_entry, if it may be wrong or has passed the log's end. */
void cuze_check_entry(struct warp *self, void *entry);

/* As cuze_check, where all lanes have the same operands. */
void cuze_check_uniform(struct warp *self, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                        uint64_t address, uint64_t value);

/* In nanoseconds. */
uint64_t cuze_clock(void);

/* Adds an amount to an integer now, and makes it an entry among the sums that the block's thread holds back.
 */
void cuze_hold_sum(struct warp *self, uint64_t address, uint32_t size, uint64_t amount);

/* Adds each lane's float or double to its address, now or with those sums. */
void cuze_hold_floats(struct warp *self, uint32_t size, uint32_t lanes, const uint64_t *addresses,
                      const void *addends);

/* Adds all those sums to their numbers. */
void cuze_settle_sums(struct warp *self);

/* For a warp operation whose members may not all be running. Returns the lanes that were present. */
uint32_t cuze_meet(struct warp *self, uint32_t active, const uint32_t *members, uint64_t *values);

/* `call` is a cuze_tuned, and tuned.h describes the slots. They are aligned to 64 bytes. */
void cuze_run_tuned(struct warp *self, const void *call, void *slots);

/* One turn of a loop that polls memory, which another lane, warp, block or the host may write. One that
 * is near waits only for its own cluster. */
void cuze_spin(struct warp *self, uint32_t active, uint32_t is_near);

/* Stores that take effect when the grid ends. The operands are as those of cuze_check. */
void cuze_store_late(struct warp *self, uint32_t size, uint32_t lanes, const uint64_t *operands);
