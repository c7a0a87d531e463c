/* What a thread needs to run blocks: their warps, barriers, stacks and memory. */
#include "schedule/executor.h"

#include "base/lanes.h"
#include "base/settings.h"
#include "check/check.h"

#include <stdlib.h>
#include <string.h>

enum { BASE_STACK = 256 << 10, STACK_UNIT = 64 << 10, RECURSION_STACK = 64 << 20, LOCAL_ALIGNMENT = 16 };

/* Between the tops of stacks, so that the warps' spill slots do not fall into the same cache sets. */
enum { STAGGER = 17 * CACHE_LINE };

/* Kernels read shared memory a whole vector at a time, and so a little beyond both ends. */
enum { SHARED_MARGIN = PAGE, SHARED_SLOT = MAX_SHARED + 2 * SHARED_MARGIN };

static __thread __attribute__((tls_model("initial-exec"))) executor *own;

/* Only for its destructor. */
static pthread_key_t key;
static bool has_key;

static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static executor *listed;

static void list(executor *self) {
    pthread_mutex_lock(&list_lock);
    self->thread = pthread_self();
    self->next_listed = listed;
    listed = self;
    pthread_mutex_unlock(&list_lock);
}

static void unlist(const executor *self) {
    pthread_mutex_lock(&list_lock);
    executor **link = &listed;
    while (*link != self)
        link = &(*link)->next_listed;
    *link = self->next_listed;
    pthread_mutex_unlock(&list_lock);
}

void signal_executors(int number, union sigval value) {
    pthread_mutex_lock(&list_lock);
    for (const executor *each = listed; each; each = each->next_listed)
        pthread_sigqueue(each->thread, number, value);
    pthread_mutex_unlock(&list_lock);
}

static void release_block(block *self) {
    for (size_t i = 0; i < MAX_WARPS; i++)
        guarded_release(&self->warps[i].stack);
    guarded_release(&self->local);
    free(self);
}

static void release(executor *self) {
    for (size_t rank = 0; rank < CUZE_MOST_CLUSTER_BLOCKS && self->blocks[rank]; rank++)
        release_block(self->blocks[rank]);
    guarded_release(&self->shared);
    guarded_release(&self->cluster_shared);
    guarded_release(&self->spare_stacks);
    checker_destroy(self->checker);
    free(self);
}

static void on_thread_exit(void *self) {
    own = NULL;
    unlist(self);
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
    release(self);
}

static void create_key(void) {
    has_key = pthread_key_create(&key, on_thread_exit) == 0;
}

/* On Hopper, the low half of a generic address in shared memory is its shared address. ThunderKittens makes
 * the descriptors of wgmma from it. */
static bool make_shared(guarded_area *area, size_t blocks) {
    return guarded_make_slots(area, blocks, 1 << CUZE_RANK_SHIFT, SHARED_SLOT, SHARED_MARGIN);
}

static executor *create(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static atomic_uint created;
    pthread_once(&once, create_key);
    executor *self = has_key ? calloc(1, sizeof *self) : NULL;
    if (!self)
        return NULL;
    if (!make_shared(&self->shared, 1) || !guarded_ensure(&self->spare_stacks, 2 * SPARE_STACK) ||
        pthread_setspecific(key, self)) {
        release(self);
        return NULL;
    }
    self->processor = created++ % driver_settings()->multiprocessors;
    sigaltstack(&(stack_t){.ss_sp = self->spare_stacks.start + SPARE_STACK, .ss_size = SPARE_STACK}, NULL);
    list(self);
    return self;
}

executor *own_executor(void) {
    if (!own)
        own = create();
    return own;
}

executor *running_executor(void) {
    return own && own->grid ? own : NULL;
}

static bool prepare_checker(executor *self, const launch *work) {
    if (!self->checker && !(self->checker = checker_create()))
        return false;
    checker_begin_launch(self->checker, work);
    for (uint32_t rank = 0; rank < self->block_count; rank++)
        if (!checker_add_block(self->checker, &self->blocks[rank]->visible))
            return false;
    return true;
}

/* That of the first block. Null if memory has run out. */
static char *shared_memory_for(executor *self, const launch *work) {
    if (self->block_count == 1 && !has_flag(work, CUZE_IMAGE_CLUSTERS))
        return self->shared.start + SHARED_MARGIN;
    guarded_area *area = &self->cluster_shared;
    if (!area->start && !make_shared(area, CUZE_MOST_CLUSTER_BLOCKS))
        return NULL;
    return area->start + SHARED_MARGIN;
}

static void describe_block(cuze_block *self, const launch *work) {
    self->arguments = work->arguments;
    self->threads = work->group_size;
    for (int axis = 0; axis < 3; axis++) {
        self->grid[axis] = work->groups[axis];
        self->shape[axis] = work->arguments->block[axis];
    }
}

bool executor_begin_launch(executor *self, const launch *work) {
    self->block_count = blocks_in_cluster(work);
    self->stalled_since = 0;
    char *shared = shared_memory_for(self, work);
    size_t stride = has_flag(work, CUZE_IMAGE_CLUSTERS) ? 0 : 1 << CUZE_RANK_SHIFT;
    if (!shared)
        return false;
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        if (!self->blocks[rank] && !(self->blocks[rank] = calloc(1, sizeof(block))))
            return false;
        cuze_block *each = &self->blocks[rank]->visible;
        describe_block(each, work);
        each->rank = rank;
        each->sums = self->held.entries;
        each->shared = shared + rank * stride;
        each->processor = self->processor;
    }
    return !has_flag(work, CUZE_IMAGE_CHECKED) || prepare_checker(self, work);
}

static bool make_room(executor *owner, block *self, size_t local_stride, size_t stack_size) {
    self->visible.local_stride = local_stride;
    bool sweeps = owner->code->header->flags & CUZE_IMAGE_SWEEPS;
    size_t warps = sweeps ? units_in(self->visible.threads, LANES) : owner->fibers;
    if (!guarded_ensure(&self->local, warps * LANES * local_stride))
        return false;
    for (uint32_t i = 0; i < owner->fibers; i++) {
        warp *each = &self->warps[i];
        if (!guarded_ensure(&each->stack, stack_size))
            return false;
        each->stack_top = guarded_end(&each->stack) - i * STAGGER;
        each->block = self;
        each->executor = owner;
    }
    return true;
}

bool executor_take_code(executor *self, const launch *work, const kernel_code *code) {
    const cuze_image_header *image = code->header;
    bool is_recursive = has_flag(work, CUZE_IMAGE_RECURSIVE);
    size_t for_recursion = is_recursive ? work->arguments->stack_limit : 0;
    size_t local_stride = round_up(image->local_size + for_recursion, LOCAL_ALIGNMENT);
    size_t stack_size =
        round_up(image->stack_size, STACK_UNIT) + (is_recursive ? RECURSION_STACK : BASE_STACK);
    self->code = code;
    self->fibers = image->flags & CUZE_IMAGE_FIBERS ? units_in(work->group_size, LANES) : 1;
    self->work = 0;
    for (uint32_t rank = 0; rank < self->block_count; rank++)
        if (!make_room(self, self->blocks[rank], local_stride, stack_size))
            return false;
    return true;
}
