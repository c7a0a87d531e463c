/* Repeats calls without Python, for one thread at a time and only while no thread is in Python. */
#include <cuze/boot.h>
#include <cuze/front.h>
#include <cuze/level_zero.h>
#include <string.h>

#define ZE(state, name) ((__typeof__(name) *)(state)->name)

/* The arguments of cuLaunchKernel. */
enum { GRID_X = 1, GRID_Y, GRID_Z, PARAMETERS = 9 };
/* A longer wait goes on in Python, which lets other threads in meanwhile. */
enum { WAIT_NANOSECONDS = 40000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static uint64_t threads_seen, owner;
static unsigned in_python;
static __thread uint64_t this_thread;

static bool matches(const cuze_shortcut *row, int index, const uint64_t *arguments) {
    if (row->index != index)
        return false;
    for (uint32_t left = row->compared; left; left &= left - 1)
        if (row->words[__builtin_ctz(left)] != arguments[__builtin_ctz(left)])
            return false;
    return true;
}

static cuze_shortcut *find(cuze_shortcuts *state, int index, const uint64_t *arguments) {
    for (cuze_shortcut *row = state->rows; row < state->rows + state->count; row++)
        if (matches(row, index, arguments))
            return row;
    return NULL;
}

static bool launch(cuze_shortcuts *state, const cuze_shortcut *row, const uint64_t *arguments) {
    void *const *parameters = (void *const *)arguments[PARAMETERS];
    ze_group_count_t grid = {arguments[GRID_X], arguments[GRID_Y], arguments[GRID_Z]};
    if (!state->allowance || grid.groupCountX - 1 >= INT32_MAX || grid.groupCountY - 1 >= UINT16_MAX ||
        grid.groupCountZ - 1 >= UINT16_MAX)
        return false;
    for (uint32_t i = 0; i < row->parameter_count; i++) {
        if (!parameters || !parameters[i])
            return false;
        memcpy(row->block + row->layout[2 * i], parameters[i], row->layout[2 * i + 1]);
    }
    ze_kernel_handle_t kernel = (ze_kernel_handle_t)row->kernel;
    if (ZE(state, zeKernelSetArgumentValue)(kernel, 0, row->block_size, row->block) ||
        ZE(state, zeCommandListAppendLaunchKernel)((void *)state->list, kernel, &grid, NULL, 0, NULL))
        return false;
    state->allowance--;
    state->launched++;
    return true;
}

/* Faults and output are Python's to report. */
static bool wait_briefly(const cuze_shortcuts *state) {
    ze_event_handle_t event = (ze_event_handle_t)state->event;
    return !ZE(state, zeCommandListAppendBarrier)((void *)state->list, event, 0, NULL) &&
           !ZE(state, zeEventHostSynchronize)(event, WAIT_NANOSECONDS) && !*state->fault &&
           *state->log_reserved == *state->log_consumed;
}

static bool repeat(cuze_shortcuts *state, const cuze_shortcut *row, const uint64_t *arguments) {
    if (row->kind != CUZE_SHORTCUT_ANSWER)
        return row->kind == CUZE_SHORTCUT_LAUNCH ? launch(state, row, arguments) : wait_briefly(state);
    void *place = (void *)arguments[row->answer_place];
    return place && memcpy(place, &row->answer, row->answer_size);
}

static void accept_offer(cuze_shortcuts *state, int index, const uint64_t *arguments) {
    cuze_shortcut *row = state->rows + state->count;
    row->index = index;
    for (uint32_t left = row->compared; left; left &= left - 1)
        row->words[__builtin_ctz(left)] = arguments[__builtin_ctz(left)];
    if (row->kind == CUZE_SHORTCUT_ANSWER)
        memcpy(&row->answer, (void *)arguments[row->answer_place], row->answer_size);
    state->count += !find(state, index, arguments);
}

CUresult cuze_call_or_repeat(const cuze_boot_result *python, int index, const uint64_t *arguments) {
    cuze_shortcuts *state = python->shortcuts;
    pthread_mutex_lock(&lock);
    uint64_t self = this_thread ? this_thread : (this_thread = ++threads_seen);
    bool was_alone = owner == self && !in_python;
    const cuze_shortcut *row = was_alone ? find(state, index, arguments) : NULL;
    if (row && repeat(state, row, arguments)) {
        pthread_mutex_unlock(&lock);
        return CUDA_SUCCESS;
    }
    /* While calls overlap there is no owner, and the last one to return drops all shortcuts. */
    owner = in_python++ ? 0 : self;
    pthread_mutex_unlock(&lock);

    CUresult status = python->dispatch(index, arguments);

    pthread_mutex_lock(&lock);
    if (--in_python == 0) {
        if (status || !was_alone || owner != self)
            state->count = 0;
        else if (state->is_offered)
            accept_offer(state, index, arguments);
        state->is_offered = false;
    }
    pthread_mutex_unlock(&lock);
    return status;
}
