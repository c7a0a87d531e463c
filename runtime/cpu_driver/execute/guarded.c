/* Memory between pages that fault, so that a kernel that overruns it harms nothing else. */
#include "execute/guarded.h"

#include "base/sizes.h"

#include <sys/mman.h>

enum { GUARD = 1 << 20 };

static size_t with_guards(size_t size) {
    return round_up(size, PAGE) + 2 * GUARD;
}

bool guarded_replace(guarded_area *area, size_t size) {
    guarded_release(area);
    char *whole =
        mmap(NULL, with_guards(size), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (whole == MAP_FAILED)
        return false;
    if (mprotect(whole + GUARD, round_up(size, PAGE), PROT_READ | PROT_WRITE)) {
        munmap(whole, with_guards(size));
        return false;
    }
    *area = (guarded_area){.start = whole + GUARD, .size = size};
    return true;
}

void guarded_release(guarded_area *area) {
    if (area->start)
        munmap(area->start - GUARD, with_guards(area->size));
    *area = (guarded_area){0};
}
