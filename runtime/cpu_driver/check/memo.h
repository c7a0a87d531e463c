/* A set of byte strings, which forgets all when it is full. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MEMO_SLOTS = 1 << 12, MEMO_SIZE = 8 << 20 };

/* It is in use if it has the memo's generation. */
typedef struct {
    uint64_t generation, hash;
    uint32_t start, size;
} memo_slot;

typedef struct {
    uint64_t generation;
    uint32_t count, used;
    memo_slot slots[MEMO_SLOTS];
    char text[MEMO_SIZE];
} memo;

/* Also before the first use. */
void memo_clear(memo *self);

/* Sizes are multiples of 8, and at most MEMO_SIZE. Only what is missing may be added. */
bool memo_has(memo *self, const uint64_t *words, size_t size);
void memo_add(memo *self, const uint64_t *words, size_t size);
