/* The C behind the maths libraries' Python. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The CPU driver exports this as cuze_pool: the threads that run its kernels. */
typedef struct {
    uint32_t (*count_threads)(void);
    /* Calls `void function(uintptr_t)` once for each argument, and returns when all calls have. */
    void (*share)(uintptr_t function, const uintptr_t *arguments, size_t count);
    /* While the pool is paused, a job has only its own thread. Pauses nest. */
    void (*pause)(bool is_paused);
} cuze_pool_table;

typedef struct {
    float real, imag;
} cuze_complex64;

typedef struct {
    double real, imag;
} cuze_complex128;

/* The strides count bytes: from one row to the next, and within a row. */
typedef struct {
    uintptr_t start;
    int64_t strides[2];
} cuze_rows;

/* Between a narrow format and float. Those for float16 need instructions that a processor may lack. */
bool cuze_converts_float16(void);
void cuze_widen_float16(cuze_rows to, cuze_rows from, size_t rows, size_t columns);
void cuze_narrow_float16(cuze_rows to, cuze_rows from, size_t rows, size_t columns);
void cuze_widen_bfloat16(cuze_rows to, cuze_rows from, size_t rows, size_t columns);
void cuze_narrow_bfloat16(cuze_rows to, cuze_rows from, size_t rows, size_t columns);

/* The arguments of one call of a Fortran routine, which may take fewer. */
typedef struct {
    uintptr_t addresses[20];
} cuze_fortran_call;

void cuze_call_each(uintptr_t routine, const cuze_fortran_call *calls, size_t count);
