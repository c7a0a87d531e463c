/* Address space from the system, in whole huge pages. */
#include "ze/span.h"

#include "base/sizes.h"

#include <stdint.h>
#include <sys/mman.h>

/* Linux gives a process 65,530 mappings. Spans without guards lie side by side, and count as one. */
enum { MOST_GUARDED = 4096 };

static size_t guarded;

static char *reserve(size_t size) {
    char *area = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return area == MAP_FAILED ? NULL : area;
}

/* The system hands out addresses downwards, so the highest place is next to the previous one. */
static char *reserve_between(size_t guard, size_t size) {
    size_t whole = size + HUGE_PAGE + 2 * guard;
    char *area = reserve(whole);
    if (!area)
        return NULL;
    char *start = (char *)((uintptr_t)(area + guard + HUGE_PAGE) / HUGE_PAGE * HUGE_PAGE);
    char *end = start + size + guard;
    munmap(area, start - guard - area);
    munmap(end, area + whole - end);
    return start;
}

char *reserve_aligned(size_t size) {
    return reserve_between(0, size);
}

static bool back(span *self, bool is_shared) {
    int flags = MAP_FIXED | (is_shared ? MAP_SHARED : MAP_PRIVATE | MAP_ANONYMOUS), file = -1;
    if (is_shared) {
        self->backing = store_take(self->size);
        file = store_file(&self->backing);
    }
    if (mmap(self->start, self->size, PROT_READ | PROT_WRITE, flags, file, self->backing.offset) ==
        MAP_FAILED)
        return false;
    if (!is_shared) /* some systems give huge pages unasked */
        madvise(self->start, self->size, MADV_NOHUGEPAGE);
    return true;
}

bool span_map(span *self, size_t size, bool is_shared) {
    size_t guard = guarded < MOST_GUARDED ? PAGE : 0;
    *self = (span){.start = reserve_between(guard, size), .size = size, .guard = guard};
    if (!self->start)
        return false;
    guarded += guard != 0;
    if (back(self, is_shared))
        return true;
    span_unmap(self);
    return false;
}

/* Unmapping from the middle of a mapping fails if the process has as many as it may. */
void span_unmap(const span *self) {
    if (munmap(self->start - self->guard, self->size + 2 * self->guard))
        span_discard(self, 0, self->size);
    store_release(&self->backing);
    guarded -= self->guard != 0;
}

void span_discard(const span *self, size_t offset, size_t size) {
    madvise(self->start + offset, size, self->backing.size ? MADV_REMOVE : MADV_DONTNEED);
}
