/* The checker, as those who run kernels see it. Only kernels built for `cuze run --check` reach it. */
#pragma once

#include "base/launch.h"

#include <cuze/check.h>

/* Follows the clusters that one thread runs. */
typedef struct checker checker;

checker *checker_create(void);
void checker_destroy(checker *self);
void checker_begin_launch(checker *self, const launch *work);
/* In the order of their ranks. `block` always describes the one that the thread is running. Returns false if
 * memory has run out. */
bool checker_add_block(checker *self, cuze_block *block);
void checker_begin_cluster(checker *self);
/* While its blocks still have their ids. Not for one that was cancelled, whose log may be half written. */
void checker_end_cluster(checker *self);
void checker_end_block(checker *self, const cuze_block *block);
void checker_note_spin(checker *self, const cuze_block *block, const cuze_warp *warp);

typedef struct {
    checker *checker;
    const cuze_block *block;
    const cuze_warp *warp;
} caller;

/* What some lanes are about to do, as the services in kernel_services.h take it. These return 0, or the fault
 * with which the grid must stop. */
uint32_t check_event(const caller *from, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                     const uint64_t *operands);
uint32_t check_native_access(const caller *from, const cuze_form *form, uint32_t warp_index, uint32_t lanes,
                             uint64_t *operands);
uint32_t check_entry(const caller *from, cuze_log_entry *entry);
uint32_t check_uniform_event(const caller *from, uint32_t what, uint32_t site, uint32_t warp_index,
                             uint32_t lanes, uint64_t address, uint64_t value);

/* `lanes` go on from a warp operation without the members that are `missing`. */
void check_missing_members(checker *self, const cuze_block *block, const cuze_warp *warp, uint32_t lanes,
                           uint32_t missing);
