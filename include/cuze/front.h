/* What the generated and the hand-written C of a library share. Each library has its own copy of all this. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

typedef struct {
    const char *name; /* of its folder under api/ */
    const char *soname;
    int not_started, internal_error;
    bool survives_fork;
} cuze_library;

extern const cuze_library cuze_this_library;

/* The major, minor and patch number that this file reports. */
extern const int cuze_release[3];

/* Runs the library's entry point `index`, and returns its status. Each argument is one word; a struct is
 * passed by its address. A function that returns something else than a status adds the address for that. */
int cuze_call(int index, const uint64_t *words, int count);

/* The caller's address goes before the words. */
#define CUZE_CALL(index, ...)                                                                                \
    ({                                                                                                       \
        const uint64_t cuze_words[] = {(uintptr_t)__builtin_return_address(0), __VA_ARGS__};                 \
        cuze_call(index, cuze_words + 1, sizeof cuze_words / sizeof *cuze_words - 1);                        \
    })

static inline uint64_t cuze_float_bits(float value) {
    uint32_t bits;
    __builtin_memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline uint64_t cuze_double_bits(double value) {
    uint64_t bits;
    __builtin_memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Functions that stand in the slots of a library's tables; Python decides what each does. */
extern void *const cuze_slot_functions[];

typedef struct {
    const char *name, *description;
} cuze_status_text;

/* Null for a number that is no status. */
const cuze_status_text *cuze_find_status(int status);

/* One signature of a function. Rows are sorted by name, then by version. */
typedef struct {
    const char *name;
    int version;
    bool per_thread;
    void *function;
} cuze_variant;

extern const cuze_variant cuze_variants[];
extern const size_t cuze_variant_count;

#pragma GCC visibility pop
