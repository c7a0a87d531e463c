/* Address space for allocations. It keeps no records in or beside them, so that a kernel that writes a little
 * out of bounds, as it can unnoticed on a GPU, does not break the host's heap. */
#include "ze/heap.h"

#include "base/sizes.h"

#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { CHUNK = HUGE_PAGE, SMALLEST = 512, CLASSES = 13, CACHED_MAPPINGS = 8, CACHED_BYTES = 256 << 20 };

/* Blocks of one power-of-two size, carved from chunks. */
static struct {
    char **free;
    size_t count, capacity;
} classes[CLASSES];

/* Large mappings that were freed lately; reusing one saves its page faults. */
static struct {
    char *address;
    size_t size;
} cached[CACHED_MAPPINGS];

static size_t class_of(size_t size, size_t alignment) {
    size_t index = 0;
    while (index < CLASSES && ((size_t)SMALLEST << index < size || (size_t)SMALLEST << index < alignment))
        index++;
    return index;
}

/* Whole huge pages, between pages that fault. */
static char *map(size_t size) {
    char *area = mmap(NULL, size + 2 * CHUNK, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED)
        return NULL;
    char *start = (char *)round_up((uintptr_t)area + PAGE, CHUNK);
    munmap(area, start - PAGE - area);
    munmap(start + size + PAGE, area + 2 * CHUNK - start - PAGE);
    if (mprotect(start, size, PROT_READ | PROT_WRITE) == 0)
        return start;
    munmap(start - PAGE, size + 2 * PAGE);
    return NULL;
}

static bool refill(size_t index) {
    size_t size = (size_t)SMALLEST << index, capacity = classes[index].capacity + CHUNK / size;
    char **list = realloc(classes[index].free, capacity * sizeof *list);
    char *chunk = list ? map(CHUNK) : NULL;
    if (list)
        classes[index].free = list;
    if (!chunk)
        return false;
    if (size >= CHUNK / 8)
        madvise(chunk, CHUNK, MADV_HUGEPAGE);
    classes[index].capacity = capacity;
    for (size_t offset = CHUNK; offset; offset -= size)
        list[classes[index].count++] = chunk + offset - size;
    return true;
}

void *heap_allocate(size_t size, size_t alignment) {
    size_t index = class_of(size, alignment);
    if (index < CLASSES) {
        if (!classes[index].count && !refill(index))
            return NULL;
        return classes[index].free[--classes[index].count];
    }
    size = round_up(size, CHUNK);
    for (size_t i = 0; i < CACHED_MAPPINGS; i++)
        if (cached[i].size == size) {
            cached[i].size = 0;
            return cached[i].address;
        }
    char *start = alignment <= CHUNK ? map(size) : NULL;
    if (start)
        madvise(start, size, MADV_HUGEPAGE);
    return start;
}

void heap_free(void *address, size_t size, size_t alignment) {
    static size_t oldest;
    size_t index = class_of(size, alignment);
    if (index < CLASSES) {
        classes[index].free[classes[index].count++] = address;
        return;
    }
    size = round_up(size, CHUNK);
    if (size > CACHED_BYTES / CACHED_MAPPINGS) {
        munmap((char *)address - PAGE, size + 2 * PAGE);
        return;
    }
    oldest = (oldest + 1) % CACHED_MAPPINGS;
    if (cached[oldest].size)
        munmap(cached[oldest].address - PAGE, cached[oldest].size + 2 * PAGE);
    cached[oldest].address = address;
    cached[oldest].size = size;
}
