/* The ranges of memory that the runtime has told the checker of, and which of their bytes were written. */
#include "check/regions.h"

#include "base/sizes.h"
#include "check/findings.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Shorter gaps in what is copied out are taken for the padding of structures, unless there is only one. */
enum { LONGEST_PADDING = 7, SHORTEST_VALUE = 4 };

/* Untouched pages of mapped states cost nothing. */
enum { LEAST_MAPPED = 16 * PAGE };

enum { NULL_PAGES = 64 << 10 };

/* A page's summary is FULL, or the number of times that it is passed over before its states are read again.
 */
enum { FULL = UINT8_MAX, RESTS = 32 };

/* How many pages a window reaches to each side. */
enum { REACH = 64 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *regions;
static region *spare;
atomic_bool memory_is_watched;
atomic_ulong memory_losses;

static uint64_t end_of(const region *each) {
    return each->extent.start + each->extent.size;
}

/* Regions never overlap, so overlapping can count as being equal. */
static int compare(const void *left, const void *right) {
    const region *a = left, *b = right;
    return (a->extent.start >= end_of(b)) - (b->extent.start >= end_of(a));
}

static region *any_in(uint64_t start, uint64_t size) {
    region **node = tfind(&(region){.extent = {.start = start, .size = size}}, &regions, compare);
    return node ? *node : NULL;
}

region *region_at(uint64_t address) {
    pthread_mutex_lock(&lock);
    region *found = any_in(address, 1);
    pthread_mutex_unlock(&lock);
    return found;
}

typedef struct {
    uint64_t address, distance;
    const region *nearest;
} search;

/* A search passes both neighbours of its address on its way down the tree. */
static int compare_and_note(const void *key, const void *node) {
    search *self = (search *)key;
    const region *each = node;
    int side = (self->address >= end_of(each)) - (self->address < each->extent.start);
    uint64_t distance = side > 0   ? self->address - end_of(each) + 1
                        : side < 0 ? each->extent.start - self->address
                                   : 0;
    if (distance < self->distance) {
        self->distance = distance;
        self->nearest = each;
    }
    return side;
}

cuze_extent nearest_extent(uint64_t address, uint64_t launch_number) {
    cuze_extent found = {0};
    search around = {.address = address, .distance = UINT64_MAX};
    pthread_mutex_lock(&lock);
    tfind(&around, &regions, compare_and_note);
    if (around.nearest) {
        found = around.nearest->extent;
        found.is_freed = launch_number >= around.nearest->closed_from;
    }
    pthread_mutex_unlock(&lock);
    return found;
}

static size_t size_of_states(cuze_extent range) {
    return range.size + units_in(range.size, PAGE);
}

static uint8_t *summaries_of(const region *each) {
    return each->bytes + each->extent.size;
}

static uint8_t *allocate_states(size_t size) {
    if (size < LEAST_MAPPED)
        return calloc(size, 1);
    void *states =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return states == MAP_FAILED ? NULL : states;
}

static void close_region(region *each, uint64_t launch_number) {
    each->closed_from = launch_number;
    memory_losses++;
    if (launch_number || !each->bytes)
        return;
    if (size_of_states(each->extent) < LEAST_MAPPED)
        free(each->bytes);
    else
        munmap(each->bytes, size_of_states(each->extent));
    each->bytes = NULL;
}

static void set_aside(region *each) {
    each->next_spare = spare;
    spare = each;
}

static bool insert(const region *contents, uint64_t margin) {
    region *added = spare ? spare : malloc(sizeof *added);
    if (!added)
        return false;
    spare = spare ? spare->next_spare : NULL;
    for (region *old; (old = any_in(contents->extent.start, contents->extent.size + margin));
         set_aside(old)) {
        tdelete(old, &regions, compare);
        close_region(old, 0);
    }
    *added = *contents;
    if (tsearch(added, &regions, compare))
        return true;
    *added = (region){0};
    set_aside(added);
    return false;
}

int region_add(cuze_extent range, uint64_t margin, cuze_tracking tracking) {
    region contents = {.extent = range, .closed_from = UINT64_MAX, .is_heap = tracking == CUZE_HEAP};
    if (tracking != CUZE_PLAIN && !(contents.bytes = allocate_states(size_of_states(range))))
        return false;
    memory_is_watched = true;
    pthread_mutex_lock(&lock);
    bool added = insert(&contents, margin);
    pthread_mutex_unlock(&lock);
    if (!added)
        close_region(&contents, 0);
    return added;
}

void region_close_from(uint64_t start, uint64_t launch_number) {
    region *found = region_at(start);
    if (found)
        close_region(found, launch_number);
}

void region_mark_written(uint64_t start) {
    region *found = region_at(start);
    if (found)
        found->all_written = true;
}

static region *watched(const void *start, size_t size) {
    region *found = region_at((uintptr_t)start);
    return found && found->bytes && size <= end_of(found) - (uintptr_t)start ? found : NULL;
}

static uint8_t *states_of(const region *each, const void *address) {
    return each->bytes + ((uintptr_t)address - each->extent.start);
}

/* Threads may race here, but whatever any of them stores is true. */
static bool is_full(region *owner, size_t page) {
    uint8_t *summaries = summaries_of(owner), summary = summaries[page];
    if (summary == FULL)
        return true;
    if (summary) {
        summaries[page] = summary - 1;
        return false;
    }
    size_t size = owner->extent.size, pages = units_in(size, PAGE), full = owner->full_pages;
    if (memchr(owner->bytes + page * PAGE, UNWRITTEN, smaller(PAGE, size - page * PAGE))) {
        summaries[page] = RESTS;
        return false;
    }
    summaries[page] = FULL;
    while (full < pages && summaries[full] == FULL)
        full++;
    owner->full_pages = full;
    if (full == pages)
        owner->all_written = true;
    return true;
}

cuze_window written_around(region *owner, uint64_t address) {
    cuze_extent range = owner->extent;
    size_t first = (address - range.start) / PAGE, end = first + 1;
    if (owner->bytes && !owner->all_written && !is_full(owner, first))
        return (cuze_window){0};
    if (!owner->bytes || owner->all_written)
        return (cuze_window){.start = range.start, .length = range.size};
    const uint8_t *summaries = summaries_of(owner);
    size_t full = owner->full_pages;
    if (first < full)
        return (cuze_window){.start = range.start, .length = smaller(full * PAGE, range.size)};
    size_t lowest = first - smaller(first, REACH), highest = smaller(end + REACH, units_in(range.size, PAGE));
    while (first > lowest && summaries[first - 1] == FULL)
        first--;
    while (end < highest && summaries[end] == FULL)
        end++;
    size_t length = smaller(end * PAGE, range.size) - first * PAGE;
    return (cuze_window){.start = range.start + first * PAGE, .length = length};
}

static void forget_summaries(region *each, const void *start, size_t size) {
    size_t offset = (uintptr_t)start - each->extent.start, first = offset / PAGE;
    memset(summaries_of(each) + first, 0, units_in(offset + size, PAGE) - first);
    each->full_pages = smaller(each->full_pages, first);
    memory_losses++;
}

void note_written(region *to, const void *start, size_t size) {
    if (to->is_heap) {
        for (uint8_t *state = states_of(to, start); size--; state++)
            *state = *state == HEAP_UNWRITTEN ? WRITTEN : *state;
    } else if (size == to->extent.size) {
        to->all_written = true;
    } else if (!to->all_written) {
        memset(states_of(to, start), WRITTEN, size);
    }
}

/* The driver takes memory from the system in huge pages. */
static bool is_near(uint64_t address, cuze_extent range) {
    uint64_t last = range.start + range.size - 1, huge_page = address / HUGE_PAGE;
    return huge_page == range.start / HUGE_PAGE || huge_page == last / HUGE_PAGE ||
           address - (range.start - PAGE) < range.size + 2 * PAGE;
}

static bool is_mapped(uint64_t address) {
    unsigned char unused;
    return mincore((void *)(address / PAGE * PAGE), 1, &unused) == 0;
}

cuze_problem problem_of_stray(uint64_t address, cuze_extent nearest) {
    if (address < NULL_PAGES)
        return CUZE_NULL_POINTER;
    if (nearest.is_freed && address - nearest.start < nearest.size)
        return CUZE_USE_AFTER_FREE;
    return !is_near(address, nearest) && is_mapped(address) ? CUZE_HOST_POINTER : CUZE_OUT_OF_BOUNDS;
}

static void check_copy_out(const region *from, const char *source, size_t size) {
    const uint8_t *first = states_of(from, source), *end = first + size;
    const uint8_t *gap = memchr(first, UNWRITTEN, size);
    for (bool is_first = true; gap; is_first = false) {
        const uint8_t *gap_end = memchr(gap, WRITTEN, end - gap);
        const uint8_t *next = gap_end ? memchr(gap_end, UNWRITTEN, end - gap_end) : NULL;
        size_t length = (gap_end ? gap_end : end) - gap;
        bool is_lone_value = is_first && !next && length >= smaller(SHORTEST_VALUE, size);
        if (length > LONGEST_PADDING || is_lone_value) {
            add_finding(&(cuze_finding){
                .problem = CUZE_UNINITIALISED_COPY,
                .address = (uintptr_t)source + (gap - first),
                .size = length,
                .nearest = from->extent,
            });
            return;
        }
        gap = next;
    }
}

/* Unwritten bytes may be copied about on the device. */
void note_transfer(const char *destination, const char *source, size_t size) {
    region *to = watched(destination, size), *from = source ? watched(source, size) : NULL;
    if (from && (from->is_heap || from->all_written || !memchr(states_of(from, source), UNWRITTEN, size)))
        from = NULL;
    if (to && from && !to->is_heap) {
        if (to->all_written)
            memset(to->bytes, WRITTEN, to->extent.size);
        to->all_written = false;
        memmove(states_of(to, destination), states_of(from, source), size);
        forget_summaries(to, destination, size);
    } else if (to) {
        note_written(to, destination, size);
    } else if (from) {
        check_copy_out(from, source, size);
    }
}
