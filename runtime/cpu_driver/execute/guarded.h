/* Memory between pages that fault, so that a kernel that overruns it harms nothing else. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* All zero while it is empty. */
typedef struct {
    char *start;
    size_t size;
} guarded_area;

/* Loses the contents. Leaves the area empty if it fails. */
bool guarded_replace(guarded_area *area, size_t size);
/* Makes `count` slots of `size` bytes, `stride` apart. The gaps fault, and so does one more stride behind
 * several slots. `start + lead` is a multiple of 2^32, or of the stride where address space is limited. */
bool guarded_make_slots(guarded_area *area, size_t count, size_t stride, size_t size, size_t lead);
void guarded_release(guarded_area *area);

static inline bool guarded_ensure(guarded_area *area, size_t size) {
    return area->size >= size || guarded_replace(area, size);
}

static inline char *guarded_end(const guarded_area *area) {
    return area->start + area->size;
}
