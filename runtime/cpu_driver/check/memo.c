/* A set of byte strings, which forgets all when it is full. */
#include "check/memo.h"

#include <string.h>

static const uint64_t GOLDEN_RATIO = 0x9e3779b97f4a7c15;

typedef uint64_t pair __attribute__((vector_size(16), aligned(8), may_alias));

void memo_clear(memo *self) {
    self->generation++;
    self->count = self->used = 0;
}

static uint64_t mixed(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * GOLDEN_RATIO;
    return hash ^ hash >> 32;
}

/* Fletcher's sums, which take a cycle for each pair of words. */
static uint64_t hash_of(const uint64_t *words, size_t size) {
    pair sums = {0}, weighted = {0};
    for (size_t i = 0; i < size / sizeof(pair); i++) {
        sums += ((const pair *)words)[i];
        weighted += sums;
    }
    uint64_t rest = size % sizeof(pair) ? words[size / sizeof *words - 1] : 0;
    return mixed(mixed(sums[0] + rest, weighted[1]), mixed(weighted[0] + size, sums[1]));
}

/* The one that holds the string, or else the free one that would. */
static memo_slot *slot_for(memo *self, const uint64_t *words, size_t size, uint64_t hash) {
    for (uint64_t index = hash;; index++) {
        memo_slot *slot = &self->slots[index % MEMO_SLOTS];
        if (slot->generation != self->generation)
            return slot;
        if (slot->hash == hash && slot->size == size && !memcmp(self->text + slot->start, words, size))
            return slot;
    }
}

bool memo_has(memo *self, const uint64_t *words, size_t size) {
    return slot_for(self, words, size, hash_of(words, size))->generation == self->generation;
}

void memo_add(memo *self, const uint64_t *words, size_t size) {
    if (self->count == MEMO_SLOTS / 2 || self->used + size > MEMO_SIZE)
        memo_clear(self);
    uint64_t hash = hash_of(words, size);
    *slot_for(self, words, size, hash) =
        (memo_slot){.generation = self->generation, .hash = hash, .start = self->used, .size = size};
    memcpy(self->text + self->used, words, size);
    self->used += size;
    self->count++;
}
