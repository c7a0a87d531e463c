/* Several threads copy, launch and wait at once on the CPU driver. It is built with sanitizers. */
#include "scene.h"

#include <pthread.h>

enum { WORKERS = 4, ROUNDS = 10 };

static cuze_service service;

/* All workers launch this kernel, and signal and query this event. */
static pthread_mutex_t kernel_lock = PTHREAD_MUTEX_INITIALIZER;
static ze_kernel_handle_t shared_kernel;
static ze_event_handle_t shared_event;

static void launch_shared(ze_command_list_handle_t list, uint32_t *word) {
    pthread_mutex_lock(&kernel_lock);
    aim(shared_kernel, &service, word);
    launch_block(list, shared_kernel);
    pthread_mutex_unlock(&kernel_lock);
}

static void two_streams_take_turns(void) {
    enum { TURNS = 5, BLOCKS = 20, SIZE = 3 << 20 };
    ze_command_list_handle_t lists[] = {new_stream(), new_stream()};
    ze_kernel_handle_t kernel = new_kernel();
    ze_event_handle_t counter = new_counter();
    ordinary done = new_ordinary();
    uint32_t *memory, zero = 0, result;
    DO(zeMemAllocDevice(context, DESC(device_mem_alloc, DEVICE_MEM_ALLOC), SIZE, 0, device,
                        (void **)&memory));
    aim(kernel, &service, memory);
    DO(zeCommandListAppendMemoryFill(lists[0], memory, &zero, sizeof zero, SIZE, counter, 0, NULL));
    for (int turn = 1; turn <= TURNS; turn++)
        DO(zeCommandListAppendLaunchKernel(lists[turn % 2], kernel, &(ze_group_count_t){BLOCKS, 1, 1},
                                           counter, 1, &counter));
    DO(zeCommandListAppendMemoryCopy(lists[1], &result, memory, sizeof result, done.event, 0, NULL));
    DO(zeEventHostSynchronize(done.event, FOREVER));
    assert(result == TURNS * BLOCKS * ADDED_BY_A_BLOCK);
    DO(zeMemFree(context, memory) || zeKernelDestroy(kernel) || zeEventDestroy(counter));
    destroy_ordinary(done);
    DO(zeCommandListDestroy(lists[0]) || zeCommandListDestroy(lists[1]));
}

/* The first steps pile up behind a gate, and the others reuse the queue's storage while it runs. One command
 * is larger than the queue's unit of storage. */
static void a_long_mix_runs_in_order(void) {
    enum { STEPS = 300, HELD_BACK = 100, MANY_WAITS = 1000 };
    ze_command_list_handle_t stream = new_stream();
    ordinary gate = new_ordinary();
    ze_event_handle_t waits[MANY_WAITS];
    for (int i = 0; i < MANY_WAITS; i++)
        waits[i] = gate.event;
    uint32_t word, results[STEPS];
    uint64_t stamps[STEPS];
    DO(zeCommandListAppendWaitOnEvents(stream, 1, waits));
    for (uint32_t step = 0; step < STEPS; step++) {
        DO(zeCommandListAppendMemoryFill(stream, &word, &step, sizeof step, sizeof word, NO_EVENTS));
        launch_shared(stream, &word);
        DO(zeCommandListAppendMemoryCopy(stream, results + step, &word, sizeof word, NO_EVENTS));
        DO(zeCommandListAppendWriteGlobalTimestamp(stream, stamps + step, shared_event, 0, NULL));
        assert(zeEventQueryStatus(shared_event) <= ZE_RESULT_NOT_READY);
        if (step % HELD_BACK == HELD_BACK - 1)
            DO(zeCommandListAppendWaitOnEvents(stream, MANY_WAITS, waits));
        if (step == HELD_BACK)
            DO(zeEventHostSignal(gate.event));
    }
    drain(stream);
    for (uint32_t step = 0; step < STEPS; step++)
        assert(results[step] == step + ADDED_BY_A_BLOCK && (!step || stamps[step] >= stamps[step - 1]));
    destroy_ordinary(gate);
    DO(zeCommandListDestroy(stream));
}

static void a_recorded_list_is_queued_many_times(void) {
    enum { LAUNCHES = 5, RUNS = 20 };
    ze_command_list_handle_t stream = new_stream(), recorded;
    uint32_t word = 0;
    DO(zeCommandListCreate(context, device, DESC(command_list, COMMAND_LIST), &recorded));
    for (int i = 0; i < LAUNCHES; i++) {
        launch_shared(recorded, &word);
        DO(zeCommandListAppendBarrier(recorded, NO_EVENTS));
    }
    DO(zeCommandListClose(recorded));
    for (int i = 0; i < RUNS; i++)
        DO(zeCommandListImmediateAppendCommandListsExp(stream, 1, &recorded, NO_EVENTS));
    drain(stream);
    assert(word == LAUNCHES * RUNS * ADDED_BY_A_BLOCK);
    DO(zeCommandListDestroy(recorded) || zeCommandListDestroy(stream));
}

static void *work(void *unused) {
    for (int round = 0; round < ROUNDS; round++) {
        two_streams_take_turns();
        a_long_mix_runs_in_order();
        a_recorded_list_is_queued_many_times();
    }
    return unused;
}

int main(int count, char **words) {
    open_scene(words[count - 1]);
    shared_kernel = new_kernel();
    shared_event = new_counter();
    pthread_t threads[WORKERS];
    for (int i = 0; i < WORKERS; i++)
        pthread_create(threads + i, NULL, work, NULL);
    for (int i = 0; i < WORKERS; i++)
        pthread_join(threads[i], NULL);
    DO(zeKernelDestroy(shared_kernel) || zeEventDestroy(shared_event));
    close_scene();
    return service.fault;
}
