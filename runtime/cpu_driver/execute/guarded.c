/* Memory between pages that fault, so that a kernel that overruns it harms nothing else. */
#include "execute/guarded.h"

#include "base/sizes.h"

#include <sys/mman.h>

enum { GUARD = 1 << 20 };

static size_t with_guards(size_t size) {
    return round_up(size, PAGE) + 2 * GUARD;
}

static bool reserve(guarded_area *area, size_t size) {
    guarded_release(area);
    char *whole =
        mmap(NULL, with_guards(size), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (whole != MAP_FAILED)
        *area = (guarded_area){.start = whole + GUARD, .size = size};
    return whole != MAP_FAILED;
}

static bool open_part(guarded_area *area, size_t offset, size_t size) {
    if (mprotect(area->start + offset, round_up(size, PAGE), PROT_READ | PROT_WRITE))
        guarded_release(area);
    return area->start;
}

bool guarded_replace(guarded_area *area, size_t size) {
    return reserve(area, size) && open_part(area, 0, size);
}

bool guarded_make_slots(guarded_area *area, size_t count, size_t stride, size_t size) {
    bool is_made = reserve(area, (count + 1) * stride);
    for (size_t i = 0; is_made && i < count; i++)
        is_made = open_part(area, i * stride, size);
    return is_made;
}

void guarded_release(guarded_area *area) {
    if (area->start)
        munmap(area->start - GUARD, with_guards(area->size));
    *area = (guarded_area){0};
}
