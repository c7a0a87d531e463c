// Many streams at once: they share few threads, and none starves.
#include "gate.h"

#include <filesystem>

const int STREAMS = 1000, FEW_THREADS = 100;

__global__ void count(int *counter) { atomicAdd(counter, 1); }

__global__ void take_turn(volatile int *turn, int own) {
    while (*turn != own)
        ;
    *turn = own + 1;
}

static long threads() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

static int *prepare() {
    int *counter = managed<int>(1);
    count<<<1, 1>>>(counter), FINISH();
    return *counter = 0, counter;
}

CASE(idle_streams_hold_no_thread) {
    int *counter = prepare();
    for (int made = 0; made < STREAMS; made++)
        count<<<1, 1, 0, stream()>>>(counter);
    FINISH();
    CHECK(*counter == STREAMS && threads() < FEW_THREADS);
}

// This asks more than CUDA promises: on NVIDIA's driver 580 it does not end.
CASE(streams_that_wait_for_events_hold_no_thread) {
    int *counter = prepare();
    cudaStream_t held = stream(cudaStreamNonBlocking), free_running = stream(cudaStreamNonBlocking);
    std::vector<cudaEvent_t> events(STREAMS);
    Gate gate(held);
    for (cudaEvent_t &event : events) {
        count<<<1, 1, 0, held>>>(counter);
        OK(cudaEventCreate(&event)), OK(cudaEventRecord(event, held));
    }
    for (int made = 0; made < STREAMS; made++) {
        cudaStream_t waiting = stream(cudaStreamNonBlocking);
        OK(cudaStreamWaitEvent(waiting, events[made * 7 % STREAMS]));
        count<<<1, 1, 0, waiting>>>(counter);
    }
    count<<<1, 1, 0, free_running>>>(counter);
    OK(cudaStreamSynchronize(free_running));
    CHECK(*counter == 1 && threads() < FEW_THREADS);
    gate.open(), FINISH();
    CHECK(*counter == 2 * STREAMS + 1);
}

CASE(kernels_that_poll_let_the_last_stream_start) {
    const int pollers = 24;
    int *turn = managed<int>(1);
    for (int own = pollers; own >= 0; own--)
        take_turn<<<1, 1, 0, stream(cudaStreamNonBlocking)>>>(turn, own);
    FINISH();
    CHECK(*turn == pollers + 1);
}

__global__ void expect_step(int *step, int expected, int *mistakes) {
    *mistakes += *step != expected;
    *step = !expected;
}

CASE(launches_of_one_graph_from_two_threads_do_not_mix) {
    int *step = managed<int>(1), *mistakes = managed<int>(1);
    cudaStream_t captured = stream();
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    OK(cudaStreamBeginCapture(captured, cudaStreamCaptureModeRelaxed));
    expect_step<<<1, 1, 0, captured>>>(step, 0, mistakes);
    OK(cudaLaunchHostFunc(captured, [](void *) {}, nullptr)); // so that a launch is more than one command
    expect_step<<<1, 1, 0, captured>>>(step, 1, mistakes);
    OK(cudaStreamEndCapture(captured, &graph));
    OK(cudaGraphInstantiate(&executable, graph));
    auto launch_often = [=] {
        cudaStream_t own = stream(cudaStreamNonBlocking);
        for (int turn = 0; turn < 2000; turn++)
            OK(cudaGraphLaunch(executable, own));
    };
    std::thread other(launch_often);
    launch_often(), other.join(), FINISH();
    CHECK(*mistakes == 0);
}
