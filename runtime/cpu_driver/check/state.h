/* What the checker knows of the cluster that a thread runs. Mostly that is one block. */
#pragma once

#include "base/lanes.h"
#include "base/sizes.h"
#include "check/claims.h"
#include "check/memo.h"

#include <cuze/check.h>
#include <cuze/kernel_abi.h>

enum { TIME_BITS = 28, SITE_BITS = 19, WORD = 4 };

/* In bytes. Only the pages that a kernel's longest log reaches take memory. */
enum { LOG_SIZE = 4 << 20, DIGESTS_SIZE = 2 << 20, LONGEST_ENTRY = sizeof(cuze_log_entry) + LANES * WORD };

/* Within a cluster, threads and warps are numbered as if each block had the most. */
enum { CLUSTER_WARPS = CUZE_MOST_CLUSTER_BLOCKS * MAX_WARPS };

/* Each warp has groups of each kind that comes before CUZE_MBARRIER. */
enum { GROUP_KINDS = CUZE_MBARRIER, MOST_MBARRIERS = 1024 };

/* The extra entries keep the same entry of all clocks out of one cache set. */
enum { CLOCK_ENTRIES = CLUSTER_WARPS * (1 + GROUP_KINDS) + MOST_MBARRIERS + CACHE_LINE / WORD };

/* What someone knows to have happened. For each warp of the cluster, an entry has the time before which its
 * deeds did. Then come the agents, which carry out asynchronous operations in numbered batches: groups, or
 * the phases of an mbarrier. An agent's entry has the number of its batches that have ended. */
typedef uint32_t vector_clock[CLOCK_ENTRIES];

/* One call from a kernel. Lanes that are not active hold the first active lane's address. */
typedef struct {
    struct checker *checker;
    struct block_state *block;
    const cuze_warp *warp;
    cuze_action action;
    cuze_space space;
    uint32_t size, alignment, site, first_thread, lanes;
    const uint64_t *addresses, *values;
    /* Of an asynchronous operation. */
    cuze_tracker tracker;
    uint32_t agent, batch;
} event;

typedef struct {
    uint64_t time : TIME_BITS, thread : 14, action : 3, site : SITE_BITS;
} touch;

/* The last write of some shared memory, and two reads. */
typedef struct {
    touch write, reads[2];
    uint32_t value;
    uint32_t split_at; /* since when the word's bytes have cells of their own */
} cell;

/* An asynchronous access. It counts only in the epoch in which it was made. */
typedef struct {
    uint32_t epoch, batch, site;
    uint16_t agent, thread;
} flight;

typedef struct {
    flight write, reads[2];
    uint8_t write_action, write_tracker;
} flights_of_word;

typedef struct {
    uint64_t cluster_number, passed;
    cuze_deed deed;
} witness;

/* A warp's last access to the shared memory of another block. */
typedef struct {
    touch touch;
    uint32_t offset, size;
    cuze_action action;
} visit;

typedef struct block_state {
    cuze_watch watch;
    const cuze_block *block;
    uint32_t first_thread;                 /* in the cluster */
    cuze_arrival arrivals[MAX_GROUP_SIZE]; /* of the threads of warps whose lanes have come apart */
    uint32_t warp_sites[MAX_GROUP_SIZE];
    witness first_to_arrive, first_to_join[CUZE_JOINS];
    /* A thread is ordered after what another lane of its warp did before that lane's entry here. */
    uint32_t lanes[MAX_GROUP_SIZE][LANES];
    vector_clock warps[MAX_WARPS], barriers[BARRIERS + WARPGROUPS];
    uint32_t cluster_phases[MAX_GROUP_SIZE]; /* how often each thread has come to the cluster's barrier */
    uint32_t commits[GROUP_KINDS][MAX_GROUP_SIZE];
    uint16_t group_agents[GROUP_KINDS][MAX_WARPS]; /* or 0 */
    uint32_t spins[MAX_WARPS];                     /* since each one's last wait for an mbarrier */
    bool has_exited;
    visit visits[CLUSTER_WARPS];
    cell words[MAX_SHARED / WORD], bytes[MAX_SHARED];
    flights_of_word flights[MAX_SHARED / WORD];
} block_state;

typedef struct {
    uint32_t agent, phases;
    vector_clock arrived, completed;
} mbarrier;

typedef struct checker {
    const cuze_launch_header *header;
    uint32_t argument_size, shared_size; /* the latter without the scratch space of barriers */
    bool polls, has_cluster_memory;
    uint64_t cluster_number;
    struct region *recent[CUZE_WINDOWS]; /* by site */
    uint64_t losses;                     /* of memory, when the windows were last closed */
    bool is_starting;                    /* the next cluster is this thread's first of the launch */
    bool needs_clearing;                 /* before the next cluster */
    uint32_t block_count;
    block_state *blocks[CUZE_MOST_CLUSTER_BLOCKS];
    /* Time moves on at each synchronisation. All threads are ordered after what happened before `floor`. */
    uint32_t now, floor, began_at;
    uint32_t visited_at; /* when a cell was last visited */
    /* Whether a visit has found a race, or has found none for a reason that the log's entries do not show. */
    bool is_doubtful;
    uint32_t epoch;
    uint32_t entries, warp_entries; /* of each clock, in use */
    vector_clock fences, cluster_barrier[2];
    uint64_t failed_waits, stuck_since; /* since anything else happened */
    cuze_finding deadlock;
    uint32_t mbarrier_count, mbarrier_addresses[MOST_MBARRIERS];
    mbarrier mbarriers[MOST_MBARRIERS];
    uint64_t log[(LOG_SIZE + LONGEST_ENTRY) / sizeof(uint64_t)];
    uint32_t digests[DIGESTS_SIZE / WORD + LANES];
    memo harmless_logs; /* of this launch */
    claims claims;
} checker;

static inline event event_in(checker *self, block_state *block, const cuze_warp *warp, uint32_t what,
                             uint32_t site, uint32_t warp_index, uint32_t lanes, const uint64_t *operands) {
    uint32_t size = what >> CUZE_CHECK_SIZE_SHIFT;
    return (event){
        .checker = self,
        .block = block,
        .warp = warp,
        .action = (uint8_t)what,
        .space = (uint8_t)(what >> CUZE_CHECK_SPACE_SHIFT),
        .size = size,
        .alignment = size,
        .tracker = size,
        .site = site,
        .first_thread = LANES * warp_index,
        .lanes = lanes,
        .addresses = operands,
        .values = operands + LANES,
    };
}

/* Gives addresses the form that an event wants. */
static inline void fill_idle_lanes(uint64_t *addresses, uint32_t lanes) {
    uint64_t first = addresses[first_lane(lanes)];
    EACH_LANE(lane, ~lanes)
        addresses[lane] = first;
}

/* Whether all accesses are aligned, and lie in a range. */
static inline bool all_fit(const event *seen, uint64_t start, uint64_t length) {
    uint64_t signs = 0, bits = 0, last = start + length - seen->size;
    for (int lane = 0; lane < LANES; lane++) {
        signs |= (seen->addresses[lane] - start) | (last - seen->addresses[lane]);
        bits |= seen->addresses[lane];
    }
    bool any_outside = (int64_t)signs < 0, any_misaligned = bits & (seen->alignment - 1);
    return !any_outside && !any_misaligned;
}

/* What tells the values of two writes apart. */
static inline uint32_t digest_of(uint64_t value) {
    return value ^ value >> 32;
}

static inline uint32_t warps_in(const block_state *block) {
    return units_in(block->block->threads, LANES);
}

/* The number in the cluster of the event's warp, and its clock. */
static inline uint32_t warp_number(const event *seen) {
    return (seen->block->first_thread + seen->first_thread) / LANES;
}

static inline uint32_t *clock_of(const event *seen) {
    return seen->block->warps[seen->first_thread / LANES];
}

static inline bool has_agents(const checker *self) {
    return self->entries > self->warp_entries;
}

static inline bool is_asynchronous(const event *seen) {
    return seen->action >= CUZE_ASYNC_READ && seen->action <= CUZE_ASYNC_UPDATE;
}

static inline bool writes(const event *seen) {
    return seen->action == CUZE_WRITE || seen->action == CUZE_VOLATILE_WRITE ||
           seen->action == CUZE_ASYNC_WRITE;
}

static inline bool only_reads(const event *seen) {
    return seen->action == CUZE_READ || seen->action == CUZE_VOLATILE_READ || seen->action == CUZE_ASYNC_READ;
}

/* Where a shared address of the event's kernel lies, counted from the memory of the cluster's first block. */
static inline uint64_t in_cluster(const event *seen, uint64_t address) {
    return address + (seen->block->block->shared - seen->checker->blocks[0]->block->shared);
}
