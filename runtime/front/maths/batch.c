/* Calls a routine of BLAS or LAPACK for each member of a batch, without returning to Python in between. */
#include <cuze/maths.h>

/* Fortran takes only addresses, and on x86-64 a function ignores the arguments beyond its own. */
#define FOUR_TYPES uintptr_t, uintptr_t, uintptr_t, uintptr_t
#define FOUR(first) row[first], row[first + 1], row[first + 2], row[first + 3]
typedef void fortran_routine(FOUR_TYPES, FOUR_TYPES, FOUR_TYPES, FOUR_TYPES, FOUR_TYPES);

void cuze_call_each(uintptr_t routine, const cuze_fortran_call *calls, size_t count) {
    for (size_t member = 0; member < count; member++) {
        const uintptr_t *row = calls[member].addresses;
        ((fortran_routine *)routine)(FOUR(0), FOUR(4), FOUR(8), FOUR(12), FOUR(16));
    }
}
