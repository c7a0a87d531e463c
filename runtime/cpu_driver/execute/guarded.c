/* Memory between pages that fault, so that a kernel that overruns it harms nothing else. */
#include "execute/guarded.h"

#include "base/sizes.h"

#include <stdint.h>
#include <sys/mman.h>

enum { GUARD = 1 << 20 };

static size_t with_guards(size_t size) {
    return round_up(size, PAGE) + 2 * GUARD;
}

/* Reserves `slack` bytes too many, a power of two or none, and gives back what `start + lead` needs to be
 * a multiple of that. */
static bool reserve(guarded_area *area, size_t size, size_t slack, size_t lead) {
    guarded_release(area);
    size_t length = with_guards(size);
    char *whole = mmap(NULL, length + slack, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (whole == MAP_FAILED)
        return false;
    size_t before = slack ? -(uintptr_t)(whole + GUARD + lead) % slack : 0;
    if (before)
        munmap(whole, before);
    if (slack)
        munmap(whole + before + length, slack - before);
    *area = (guarded_area){.start = whole + before + GUARD, .size = size};
    return true;
}

static bool open_part(guarded_area *area, size_t offset, size_t size) {
    if (mprotect(area->start + offset, round_up(size, PAGE), PROT_READ | PROT_WRITE))
        guarded_release(area);
    return area->start;
}

bool guarded_replace(guarded_area *area, size_t size) {
    return reserve(area, size, 0, 0) && open_part(area, 0, size);
}

bool guarded_make_slots(guarded_area *area, size_t count, size_t stride, size_t size, size_t lead) {
    size_t whole = count > 1 ? (count + 1) * stride : size;
    bool is_made = reserve(area, whole, (size_t)1 << 32, lead) || reserve(area, whole, stride, lead);
    for (size_t i = 0; is_made && i < count; i++)
        is_made = open_part(area, i * stride, size);
    return is_made;
}

void guarded_release(guarded_area *area) {
    if (area->start)
        munmap(area->start - GUARD, with_guards(area->size));
    *area = (guarded_area){0};
}
