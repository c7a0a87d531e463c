/* Runs a grid: threads claim blocks in increasing order, and a block's warps take turns on its thread. */
#include "execution.h"

#include <signal.h>
#include <sys/mman.h>
#include <xmmintrin.h>

enum { GUARD = 1 << 20, BASE_STACK = 256 << 10, RECURSION_STACK = 64 << 20, DEFAULT_MXCSR = 0x1f80 };

static pthread_key_t executor_key;
static atomic_bool key_created;

static char *map_guarded(size_t size) {
    size = round_up(size, PAGE);
    char *area = mmap(NULL, size + 2 * GUARD, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (area == MAP_FAILED)
        return NULL;
    if (mprotect(area + GUARD, size, PROT_READ | PROT_WRITE) == 0)
        return area + GUARD;
    munmap(area, size + 2 * GUARD);
    return NULL;
}

static void unmap_guarded(char *area, size_t size) {
    if (area)
        munmap(area - GUARD, round_up(size, PAGE) + 2 * GUARD);
}

static bool grow(char **area, size_t *size, size_t needed) {
    if (*size < needed) {
        unmap_guarded(*area, *size);
        *area = map_guarded(needed);
        *size = *area ? needed : 0;
    }
    return *size >= needed;
}

static void destroy_executor(void *opaque) {
    executor *self = opaque;
    list_executor(self, false);
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
    for (size_t i = 0; i < MAX_GROUP_SIZE / 32; i++)
        unmap_guarded(self->warps[i].stack, self->warps[i].stack_size);
    unmap_guarded(self->shared, MAX_SHARED + 2 * PAGE);
    unmap_guarded(self->local, self->local_size);
    unmap_guarded(self->spare_stack, 2 * SPARE_STACK);
    free(self->checker);
    free(self);
}

static void create_key(void) {
    key_created = pthread_key_create(&executor_key, destroy_executor) == 0;
}

executor *running_executor(void) {
    executor *self = key_created ? pthread_getspecific(executor_key) : NULL;
    return self && self->grid ? self : NULL;
}

static executor *own_executor(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static atomic_uint created;
    pthread_once(&once, create_key);
    executor *self = key_created ? pthread_getspecific(executor_key) : NULL;
    if (self || !key_created || !(self = calloc(1, sizeof *self)))
        return self;
    /* Kernels read shared memory a whole vector at a time, and so a little beyond both ends. */
    self->shared = map_guarded(MAX_SHARED + 2 * PAGE);
    self->block.shared = self->shared + PAGE;
    self->block.processor = created++ % driver_settings()->threads;
    self->spare_stack = map_guarded(2 * SPARE_STACK);
    if (!self->shared || !self->spare_stack || pthread_setspecific(executor_key, self)) {
        destroy_executor(self);
        return NULL;
    }
    sigaltstack(&(stack_t){self->spare_stack + SPARE_STACK, 0, SPARE_STACK}, NULL);
    list_executor(self, true);
    return self;
}

void record_fault(const launch *work, uint32_t code, uint64_t address) {
    const cuze_launch_header *header = work->arguments;
    cuze_service *record = (cuze_service *)header->service;
    uint32_t none = 0;
    if (__atomic_compare_exchange_n(&record->fault, &none, code, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
        record->fault_kernel = header->kernel_number;
        record->fault_address = address;
    }
}

void cuze_abort(warp *self, uint32_t code) {
    record_fault(self->executor->grid->launch, code, 0);
    self->executor->grid->cancelled = true;
    resume_context(&self->executor->home);
}

void yield_warp(warp *self) {
    if (atomic_load_explicit(&self->executor->grid->cancelled, memory_order_relaxed))
        resume_context(&self->executor->home);
    switch_context(&self->visible, self->visible.next);
}

/* Never returns, so a sanitizer's shadow stack must not count it. */
__attribute__((no_sanitize("thread", "address"))) void warp_main(warp *self) {
    executor *owner = self->executor;
    owner->grid->launch->native->entry(&owner->block, &self->visible);
    if (self->strand)
        end_strand(self);
    if (--owner->live_warps == 0)
        resume_context(&owner->home);
    warp *next = (warp *)self->visible.next;
    self->previous->visible.next = &next->visible;
    next->previous = self->previous;
    resume_context(&next->visible);
}

static uint32_t fiber_count(const launch *work) {
    return work->native->header->flags & CUZE_IMAGE_FIBERS ? (work->group_size + 31) / 32 : 1;
}

static bool prepare(executor *self, const launch *work) {
    const cuze_image_header *image = work->native->header;
    bool recursive = image->flags & CUZE_IMAGE_RECURSIVE;
    size_t stride =
        image->local_size + (recursive ? ((const cuze_launch_header *)work->arguments)->stack_limit : 0);
    stride = round_up(stride, 16);
    self->block.arguments = work->arguments;
    self->block.threads = work->group_size;
    self->block.local_stride = stride;
    memcpy(self->block.grid, work->groups, sizeof work->groups);
    if (!grow(&self->local, &self->local_size, fiber_count(work) * 32 * stride))
        return false;
    for (uint32_t i = 0; i < fiber_count(work); i++) {
        warp *each = self->warps + i;
        if (!grow(&each->stack, &each->stack_size,
                  round_up(image->stack_size, PAGE) + (recursive ? RECURSION_STACK : BASE_STACK)))
            return false;
        /* Staggered, so that the warps' spill slots do not fall into the same cache sets. */
        each->stack_top = each->stack + each->stack_size - i * 1088;
        each->visible.local = self->local + i * 32 * stride;
        each->executor = self;
    }
    return !is_checked(work) || check_prepare(self);
}

static void run_block(executor *self, uint32_t warps) {
    for (uint32_t i = 0; i < warps; i++) {
        warp *each = self->warps + i;
        uint32_t threads = self->block.threads - 32 * i;
        each->visible.stack_pointer = (uintptr_t)each->stack_top;
        each->visible.resume = (uintptr_t)call_with_context;
        each->visible.next = &self->warps[i + 1 < warps ? i + 1 : 0].visible;
        each->visible.index = i;
        each->visible.live = each->visible.owned = threads < 32 ? (1u << threads) - 1 : UINT32_MAX;
        each->previous = self->warps + (i ? i : warps) - 1;
        each->spins = 0;
    }
    if (self->grid->launch->native->header->flags & CUZE_IMAGE_FIBERS)
        memset(self->barriers, 0, sizeof self->barriers);
    if (is_checked(self->grid->launch))
        check_new_block(self);
    self->live_warps = warps;
    switch_context(&self->home, &self->warps[0].visible);
}

static void run_blocks(executor *self, uint64_t first, uint64_t count) {
    uint32_t *id = self->block.id, warps = fiber_count(self->grid->launch);
    const uint32_t *size = self->block.grid;
    id[0] = first % size[0];
    id[1] = first / size[0] % size[1];
    id[2] = first / size[0] / size[1];
    bool by_rows = self->grid->launch->native->header->flags & CUZE_IMAGE_ROWS;
    while (count && !atomic_load_explicit(&self->grid->cancelled, memory_order_relaxed)) {
        uint32_t length = by_rows ? smaller(count, size[0] - id[0]) : 1;
        self->block.row_end = id[0] + length;
        run_block(self, warps);
        count -= length;
        id[0] += length - 1;
        for (int axis = 0; axis < 3 && ++id[axis] == size[axis]; axis++)
            id[axis] = 0;
    }
}

static void claim_blocks(job *opaque, bool once) {
    grid *work = (grid *)opaque;
    executor *self = own_executor();
    if (!self || !prepare(self, work->launch)) {
        record_fault(work->launch, CUZE_FAULT_OUT_OF_MEMORY, 0);
        work->cancelled = true;
        return;
    }
    _mm_setcsr(DEFAULT_MXCSR); /* a host built with -ffast-math flushes subnormal numbers */
    self->grid = work;
    self->stalled_since = 0;
    for (uint64_t first;
         !work->cancelled && (first = atomic_fetch_add(&work->claimed, work->chunk)) < work->count;) {
        run_blocks(self, first, smaller(work->chunk, work->count - first));
        work->finished++;
        if (once)
            break;
    }
    for (uint32_t i = 0; work->cancelled && i < fiber_count(work->launch); i++)
        discard_strands(self->warps + i);
    self->grid = NULL;
}

void native_run(const launch *work) {
    grid blocks = {.job.run = claim_blocks, .launch = work, .chunk = 1, .interrupts = interrupts};
    blocks.count = (uint64_t)work->groups[0] * work->groups[1] * work->groups[2];
    if (!(work->native->header->flags & CUZE_IMAGE_WAITS))
        blocks.chunk += smaller(blocks.count / (16 * driver_settings()->threads), 1023);
    catch_faults();
    if (blocks.count)
        pool_run(&blocks.job, (blocks.count + blocks.chunk - 1) / blocks.chunk);
}
