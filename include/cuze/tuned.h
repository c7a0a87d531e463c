/* Matrix instructions that the CPU driver runs with routines of its own. The build generates Python's side.
 *
 * A routine stands in for a library function of the compiler's. Each argument and each result of that
 * function is a slot, which has a 32-bit word for each lane, or is twice as large and has doubles. Of an
 * argument that is said to be uniform, only the first lane's value is there, and it may have 64 bits.
 * Fragments have the layouts of `mma`.
 *
 * A cuze_tuned is followed by a 32-bit offset for each of these slots, the arguments first. Arguments may
 * share a slot. A result may share only that of the same word of C, if no other argument does. */
#pragma once

#include <stdint.h>

enum { CUZE_SLOT_SIZE = 128, CUZE_MOST_FRAGMENT_WORDS = 8, CUZE_MOST_COLUMN_TILES = 32 };

/* The arguments follow each name. */
typedef enum {
    CUZE_TUNED_PRODUCT,           /* C, A, B */
    CUZE_TUNED_WARPGROUP_PRODUCT, /* for each instruction: B's descriptor and the start of shared memory, both
                                     uniform, a mask for C, an unused slot and A. Then C. */
    CUZE_TUNED_WARPGROUP_ROWS,    /* uniform: A's descriptor, the start of shared memory, the warp's number */
    CUZE_TUNED_FRAGMENT,          /* uniform: an address, and the elements from one line to the next */
    CUZE_TUNED_ROWS,              /* the offset in shared memory of a row of 16 bytes, for each lane */
    CUZE_TUNED_ACTIONS,
} cuze_tuned_action;

/* The types of A and B, and of the sums where those are neither floats nor 32-bit integers. */
typedef enum {
    CUZE_OF_F16,
    CUZE_OF_F16_INTO_F16,
    CUZE_OF_BF16,
    CUZE_OF_TF32,
    CUZE_OF_BYTES,
    CUZE_OF_F64,
} cuze_tuned_types;

/* A tile of a product has 8 columns, and 8 rows for each of its halves. */
typedef struct {
    uint8_t action, types;
    uint8_t steps; /* along K; in each, a lane has one word of a row or of a column */
    uint8_t halves, row_tiles, column_tiles;
    uint8_t a_is_signed, b_is_signed, saturates;
    uint8_t rounds_each_step;
    uint8_t transposes; /* each 8 x 8 matrix of halves that is read from memory */
    uint8_t is_shared;  /* whether a fragment's address is an offset in shared memory */
    uint8_t words;      /* how many are loaded */
    uint8_t element_size;
    uint16_t instructions;
    uint32_t arguments;
    /* For each word of a fragment, the first of its 8 lines, and the byte at which it starts in those. */
    uint8_t lines[CUZE_MOST_FRAGMENT_WORDS], starts[CUZE_MOST_FRAGMENT_WORDS];
} cuze_tuned;
