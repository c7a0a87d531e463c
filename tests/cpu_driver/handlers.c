/* The host installs a SIGSEGV handler between two kernels of a stream. The second faults, which must still be
 * recorded as a kernel's fault. */
#include "scene.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void on_fault(int number) {
    _Exit(number);
}

static void install(void *unused) {
    signal(SIGSEGV, on_fault);
}

int main(int count, char **words) {
    const char *when = words[1];
    open_scene(words[count - 1]);
    ze_command_list_handle_t stream = new_stream();
    ze_kernel_handle_t kernel = new_kernel();
    ordinary start = new_ordinary(), gate = new_ordinary();
    ze_event_handle_t first_done = new_counter();
    cuze_service service = {0};
    uint32_t word = 0;

    /* Twice, since a thread's first kernel is slow. */
    aim(kernel, &service, &word);
    launch_block(stream, kernel);
    drain(stream);
    DO(zeCommandListAppendWaitOnEvents(stream, 1, &start.event));
    launch_block(stream, kernel);
    DO(zeCommandListAppendSignalEvent(stream, first_done));

    if (strcmp(when, "before_the_append") == 0) {
        DO(zeEventHostSignal(start.event) || zeEventHostSynchronize(first_done, FOREVER));
        install(NULL);
    } else if (strcmp(when, "in_a_host_function") == 0) {
        DO(zeCommandListAppendHostFunction(stream, install, NULL, NULL, NO_EVENTS));
    } else {
        DO(zeCommandListAppendWaitOnEvents(stream, 1, &gate.event));
    }
    aim(kernel, &service, NULL);
    launch_block(stream, kernel);
    DO(zeEventHostSignal(start.event) || zeEventHostSynchronize(first_done, FOREVER));
    if (strcmp(when, "during_a_wait") == 0) {
        install(NULL);
        DO(zeEventHostSignal(gate.event));
    }
    drain(stream);
    assert(word == 2 * ADDED_BY_A_BLOCK && service.fault == CUZE_FAULT_ILLEGAL_ADDRESS);

    destroy_ordinary(start);
    destroy_ordinary(gate);
    DO(zeEventDestroy(first_done) || zeKernelDestroy(kernel) || zeCommandListDestroy(stream));
    close_scene();
}
