/* What the generated and the hand-written parts of libcuda.so.1 share. */
#pragma once

#include <cuda.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Runs entry point `index` in Python. Each argument is one word; a struct is passed by its address. The
 * word before them is the caller's address. */
CUresult cuze_call(int index, const uint64_t *arguments);

/* Finds the package's lib folder, which holds the libraries that start Python. */
bool cuze_locate_libraries(char *folder, size_t size);

/* One signature of a function. Rows are sorted by name, then by version. */
typedef struct {
    const char *name;
    int version;
    bool per_thread;
    void *function;
} cuze_variant;

extern const cuze_variant cuze_variants[];
extern const size_t cuze_variant_count;

/* Functions that stand in the slots of the export tables; Python decides what each does. */
extern void *const cuze_slot_functions[];
extern const int cuze_init_index, cuze_exit_index;
