/* The form in which the CPU driver interprets a kernel. The build generates Python's side from it.
 *
 * A function is a list of blocks, and a block a list of steps. A step is a 32-bit word for its kind, and one
 * for each operand. A value is an array with an element for each lane; an i1 takes a byte. Its word is its
 * offset in the function's frame, or with CUZE_IN_IMAGE added, the offset of a constant in the image. */
#pragma once

#include <stdint.h>

enum { CUZE_IN_IMAGE = 1, CUZE_VALUE_ALIGNMENT = 64 };

/* The operands follow each name; a result comes first. The compiler numbers the steps that work lane by lane,
 * from CUZE_FIRST_LANE_STEP on. */
typedef enum {
    /* A block ends with one of the last three, or with a split and two of them. */
    CUZE_STEP_SPLIT,  /* condition, words: the lanes where it is false wait, and skip so many words */
    CUZE_STEP_JUMP,   /* block */
    CUZE_STEP_RETURN, /* from a callee */
    CUZE_STEP_EXIT,

    CUZE_STEP_CALL,         /* function, then a value for each of its parameters and results */
    CUZE_STEP_ROUNDED,      /* direction: applies to the next step */
    CUZE_STEP_LANE,         /* result */
    CUZE_STEP_WARP,         /* result */
    CUZE_STEP_THREAD_INDEX, /* result, axis */
    CUZE_STEP_BLOCK_WORD,   /* result, offset in the cuze_block */
    CUZE_STEP_WINDOW,       /* result, space */
    CUZE_STEP_CLOCK,        /* result */
    CUZE_STEP_BALLOT,       /* result, predicate */
    CUZE_STEP_ACTIVE_MASK,  /* result */
    CUZE_STEP_MEET,         /* published value, size, members */
    CUZE_STEP_BARRIER,      /* result, number, count, vote, cuze_barrier_kind */
    CUZE_STEP_SPIN,         /* whether it is near */
    CUZE_STEP_FENCE,
    CUZE_STEP_ABORT,
    CUZE_STEP_CHECK,       /* what, site, address, value */
    CUZE_STEP_LATE_STORE,  /* size, address, value */
    CUZE_STEP_ATOMIC,      /* result, update, size, space, address, value, expected value */
    CUZE_STEP_SWAP_PAIR,   /* as an atomic, without the size, and with two halves for each value */
    CUZE_STEP_LOAD_WHOLE,  /* size, space, address, count, and so many results, read in one piece */
    CUZE_STEP_STORE_WHOLE, /* the same, with values */
    CUZE_FIRST_LANE_STEP,
} cuze_step;

/* An address is a 64-bit pointer in the first, and a 32-bit offset in the others. */
typedef enum { CUZE_AT_POINTER, CUZE_AT_SHARED, CUZE_AT_LOCAL, CUZE_AT_PARAM } cuze_step_space;

typedef enum { CUZE_ROUND_RZ, CUZE_ROUND_RM, CUZE_ROUND_RP } cuze_direction;

typedef enum {
    CUZE_ATOMIC_ADD,
    CUZE_ATOMIC_AND,
    CUZE_ATOMIC_OR,
    CUZE_ATOMIC_XOR,
    CUZE_ATOMIC_EXCH,
    CUZE_ATOMIC_CAS,
    CUZE_ATOMIC_SMIN,
    CUZE_ATOMIC_SMAX,
    CUZE_ATOMIC_UMIN,
    CUZE_ATOMIC_UMAX,
    CUZE_ATOMIC_INC,
    CUZE_ATOMIC_DEC,
    CUZE_ATOMIC_FADD,
    CUZE_ATOMIC_FADD_GLOBAL,
} cuze_atomic_update;

/* Offsets are from the start of the image. */
typedef struct {
    uint32_t steps;
    uint32_t work;         /* roughly, in steps */
    uint32_t writes_first; /* whether lanes that start here may do what others can see, before any barrier */
    uint32_t leaves_trace; /* whether it may change what outlives its block of threads */
} cuze_step_block;

typedef struct {
    uint32_t value, size;
} cuze_step_parameter;

typedef struct {
    uint32_t blocks; /* in the order in which they run; the first is the entry */
    uint32_t frame_size;
    uint32_t parameters; /* and after them, the results */
    uint32_t parameter_count, result_count;
    uint32_t is_warp_wide; /* all lanes run it, whichever call it */
    uint32_t tuned;        /* a cuze_tuned that can stand in for it, or zero */
} cuze_step_function;
