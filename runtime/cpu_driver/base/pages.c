/* Gives huge pages to the memory that is used densely, and to no other.
 *
 * A huge page is ten times quicker to fault in than its small pages, but one touched byte costs all of it. A
 * copy or a fill says what it will write. A kernel does not, but most sweep upwards. So where small pages
 * have filled up, the next pieces get huge ones, and the piece after those shows whether the sweep goes on.
 */
#include "base/pages.h"

#include "base/clock.h"
#include "base/sizes.h"

#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>

enum { PIECE = HUGE_PAGE, PAGES_PER_PIECE = PIECE / PAGE, DENSE = PIECE / 2, WINDOW = 16 };

/* Looking at a piece takes a fraction of a fault's time, so reviews are paid for by the faults between them.
 */
enum { REVIEW_INTERVAL = 200 * MICROSECOND, LEAST_FAULTS = DENSE / PAGE / 2, PIECES_PER_FAULT = 4 };
enum { PIECES_PER_LOOK = 64 };

/* Advice of Linux 5.14 and 6.1, which older headers lack. Older kernels refuse it, and keep small pages. */
enum { POPULATE_READ = 22, COLLAPSE = 25 };

typedef struct {
    char *start;
    size_t size;
    bool is_shared;
    size_t small_pieces;
    bool is_huge[];
} area;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *areas;
static atomic_size_t small_pieces;

/* Areas never overlap, so overlapping can count as being equal. */
static int compare(const void *left, const void *right) {
    const area *a = left, *b = right;
    return (a->start >= b->start + b->size) - (b->start >= a->start + a->size);
}

static area *any_in(const char *start, size_t size) {
    area **node = tfind(&(area){.start = (char *)start, .size = size}, &areas, compare);
    return node ? *node : NULL;
}

void pages_watch(char *start, size_t size, bool is_shared) {
    size_t pieces = size / PIECE;
    area *added = pieces && (uintptr_t)start % PIECE == 0 ? calloc(1, sizeof *added + pieces) : NULL;
    if (!added)
        return;
    *added = (area){.start = start, .size = pieces * PIECE, .is_shared = is_shared, .small_pieces = pieces};
    pthread_mutex_lock(&lock);
    area **node = tsearch(added, &areas, compare);
    if (node && *node == added)
        small_pieces += pieces;
    else
        free(added);
    pthread_mutex_unlock(&lock);
}

void pages_forget(const char *start, size_t size) {
    pthread_mutex_lock(&lock);
    for (area *found; (found = any_in(start, size)); free(found)) {
        tdelete(found, &areas, compare);
        small_pieces -= found->small_pieces;
    }
    pthread_mutex_unlock(&lock);
}

/* Most systems fault in no huge pages of shared memory, but make one on request around a page that is there.
 */
static void make_shared_piece_huge(char *piece) {
    if (madvise(piece, PAGE, POPULATE_READ) == 0)
        madvise(piece, PIECE, COLLAPSE);
}

static void make_huge(area *self, size_t first, size_t end) {
    size_t changed = 0;
    end = smaller(end, self->size / PIECE);
    for (size_t piece = first; piece < end; piece++) {
        if (self->is_huge[piece])
            continue;
        self->is_huge[piece] = true;
        changed++;
        if (self->is_shared)
            make_shared_piece_huge(self->start + piece * PIECE);
    }
    if (changed && !self->is_shared)
        madvise(self->start + first * PIECE, (end - first) * PIECE, MADV_HUGEPAGE);
    self->small_pieces -= changed;
    small_pieces -= changed;
}

void pages_expect(const char *start, size_t size) {
    if (size < DENSE || !small_pieces)
        return;
    const char *first = (const char *)round_up((uintptr_t)start - (PIECE - DENSE), PIECE);
    const char *end = start + size + (PIECE - DENSE);
    pthread_mutex_lock(&lock);
    for (area *found; first + PIECE <= end && (found = any_in(first, 1)); first = found->start + found->size)
        make_huge(found, (first - found->start) / PIECE, (end - found->start) / PIECE);
    pthread_mutex_unlock(&lock);
}

bool pages_blank(char *start, size_t size) {
    pthread_mutex_lock(&lock);
    const area *found = any_in(start, 1);
    bool is_private = found && !found->is_shared && start + size <= found->start + found->size;
    pthread_mutex_unlock(&lock);
    size_t whole = size / PAGE * PAGE;
    if (!is_private || (uintptr_t)start % PAGE || madvise(start, whole, MADV_DONTNEED))
        return false;
    memset(start + whole, 0, size - whole);
    return true;
}

static bool is_dense(const unsigned char *is_resident) {
    size_t run = 0;
    for (size_t page = 0; page < PAGES_PER_PIECE && run < DENSE / PAGE; page++)
        run = is_resident[page] & 1 ? run + 1 : 0;
    return run == DENSE / PAGE;
}

/* It goes downwards, so that a window does not hide a dense piece that would take it further. */
static void review_pieces(area *self, size_t first, size_t end) {
    static unsigned char is_resident[PIECES_PER_LOOK][PAGES_PER_PIECE];
    if (mincore(self->start + first * PIECE, (end - first) * PIECE, *is_resident))
        return;
    for (size_t piece = end; piece-- > first;) {
        const unsigned char *pages = is_resident[piece - first];
        bool may_be_dense = (pages[PAGES_PER_PIECE / 2 - 1] | pages[PAGES_PER_PIECE / 2]) & 1;
        if (!self->is_huge[piece] && may_be_dense && is_dense(pages))
            make_huge(self, piece, piece + WINDOW);
    }
}

static void review_area(const void *node, VISIT visit, int depth) {
    area *self = *(area *const *)node;
    if (visit != postorder && visit != leaf)
        return;
    for (size_t end = self->size / PIECE; end && self->small_pieces;) {
        size_t first = end - 1;
        if (!self->is_huge[first]) {
            first = end - smaller(end, PIECES_PER_LOOK);
            review_pieces(self, first, end);
        }
        end = first;
    }
    (void)depth;
}

static bool has_faulted_enough(void) {
    static size_t faults_at_review;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (usage.ru_minflt - faults_at_review < LEAST_FAULTS + small_pieces / PIECES_PER_FAULT)
        return false;
    faults_at_review = usage.ru_minflt;
    return true;
}

void pages_review(void) {
    static _Atomic uint64_t due;
    if (!small_pieces || now() < due || pthread_mutex_trylock(&lock))
        return;
    if (has_faulted_enough())
        twalk(areas, review_area);
    due = now() + REVIEW_INTERVAL;
    pthread_mutex_unlock(&lock);
}
