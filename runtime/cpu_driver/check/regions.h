/* The ranges of memory that the runtime has told the checker of, and which of their bytes were written. */
#pragma once

#include <cuze/check.h>
#include <cuze/kernel_abi.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* The state of one byte. Outside the heap, only the first two occur. */
enum { UNWRITTEN, WRITTEN, HEAP_UNWRITTEN, HEAP_FREED, HEAP_BEFORE_BLOCK };

/* Regions are reused but never freed, so a kernel may remember one without holding a lock. */
typedef struct region {
    cuze_extent extent;
    uint64_t closed_from;
    uint8_t *bytes;      /* a state for each byte, and then a summary for each page of those */
    uint64_t full_pages; /* at least so many are wholly written, from the first on */
    bool is_heap, all_written;
    struct region *next_spare;
} region;

/* Whether there has ever been a region. */
extern atomic_bool memory_is_watched;

/* Counts the times that memory was closed or became unwritten, which ends all windows. */
extern atomic_ulong memory_losses;

static inline bool is_open(const region *each, const cuze_launch_header *launch) {
    return each && launch->launch_number < each->closed_from;
}

/* As in cuze_checker_table. */
int region_add(cuze_extent range, uint64_t margin, cuze_tracking tracking);
void region_close_from(uint64_t start, uint64_t launch_number);
void region_mark_written(uint64_t start);

region *region_at(uint64_t address);
cuze_extent nearest_extent(uint64_t address, uint64_t launch_number);

/* For an address that is in no open region. */
cuze_problem problem_of_stray(uint64_t address, cuze_extent nearest);

/* The pages around an address that are known to be wholly written, if any. Not for the heap. */
cuze_window written_around(region *owner, uint64_t address);

/* For a region that has states. */
void note_written(region *to, const void *start, size_t size);

/* A null source stands for a fill. */
void note_transfer(const char *destination, const char *source, size_t size);
