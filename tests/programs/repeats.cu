// Calls that the front repeats without Python behave as the first ones did.
#include "gate.h"

struct Odd { char tag; double weight; };
__global__ void add(double *total, Odd odd, short amount) { atomicAdd(total, odd.tag * odd.weight + amount); }
__global__ void append(unsigned *hash, unsigned digit) { *hash = *hash * 31 + digit; }

CASE(each_repeat_has_its_own_parameters_grid_and_block) {
    double *total = managed<double>(1), expected = 0;
    for (int turn = 0; turn < 2000; turn++) {
        int blocks = turn % 3 + 1, threads = turn / 50 % 5 + 1;
        add<<<blocks, threads>>>(total, {char(turn % 7), 0.5}, turn);
        expected += blocks * threads * (turn % 7 * 0.5 + turn);
        if (turn % 300 > 200)
            OK(turn % 2 ? cudaDeviceSynchronize() : cudaStreamSynchronize(0)), CHECK(*total == expected);
    }
    FINISH();
    CHECK(*total == expected);
}

CASE(repeats_keep_their_order_with_other_streams_and_threads) {
    unsigned *hash = managed<unsigned>(1), expected = 0;
    cudaStream_t blocking;
    OK(cudaStreamCreate(&blocking));
    for (unsigned turn = 0; turn < 1500; turn++) {
        auto launch = [&] { append<<<1, 1, 0, turn % 20 > 12 ? blocking : 0>>>(hash, turn); };
        turn % 97 ? launch() : std::thread(launch).join();
        expected = expected * 31 + turn;
    }
    FINISH();
    CHECK(*hash == expected);
}

CASE(a_capture_takes_launches_that_were_being_repeated) {
    double *total = managed<double>(1);
    cudaStream_t stream;
    cudaGraph_t graph;
    size_t nodes;
    OK(cudaStreamCreate(&stream));
    for (int turn = 0; turn < 20; turn++) {
        if (turn == 12)
            OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
        add<<<1, 1, 0, stream>>>(total, {}, 1);
    }
    OK(cudaStreamEndCapture(stream, &graph)), OK(cudaGraphGetNodes(graph, nullptr, &nodes)), FINISH();
    CHECK(nodes == 8 && *total == 12);
}

__global__ void note_number(unsigned long long *place) { asm volatile("mov.u64 %0, %%gridid;" : "=l"(*place)); }

CASE(each_launch_has_its_own_number) {
    auto *numbers = managed<unsigned long long>(20);
    for (int turn = 0; turn < 20; turn++)
        note_number<<<1, 1>>>(numbers + turn);
    FINISH();
    for (int turn = 1; turn < 20; turn++)
        CHECK(numbers[turn] > numbers[turn - 1]);
}

__global__ void sum_shared(int *total, int count) {
    extern __shared__ int board[];
    for (int index = 0; index < count; index++)
        board[index] = index;
    for (int index = 0; index < count; index++)
        *total += ((volatile int *)board)[index];
}

CASE(repeats_follow_the_size_of_shared_memory) {
    int *total = managed<int>(1), expected = 0;
    for (int count : {1, 100, 7, 2000, 0, 2000}) {
        sum_shared<<<1, 1, 4 * count>>>(total, count);
        expected += count * (count - 1) / 2;
    }
    FINISH();
    CHECK(*total == expected);
}

CASE(a_repeat_beyond_a_limit_is_refused) {
    int *total = managed<int>(1);
    for (int turn = 0; turn < 3; turn++)
        sum_shared<<<1, 1, 404>>>(total, 101);
    OK(cudaFuncSetAttribute(sum_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, 400));
    sum_shared<<<1, 1, 404>>>(total, 101);
    CHECK(cudaGetLastError() == cudaErrorInvalidValue);
    sum_shared<<<0, 1>>>(total, 0);
    CHECK(cudaGetLastError() != cudaSuccess);
    FINISH();
    CHECK(*total == 3 * 5050);
}

CASE(pageable_copies_wait_in_a_held_stream_each_with_its_own_bytes) {
    const int count = 300, longest = 1000;
    std::vector<int> row(longest), result(count * longest);
    int *device;
    cudaStream_t held = stream();
    OK(cudaMalloc(&device, 4 * result.size()));
    OK(cudaMemset(device, 0, 4 * result.size()));
    FINISH();
    Gate gate(held);
    for (int turn = 0; turn < count; turn++) {
        row.assign(longest, turn);
        OK(cudaMemcpyAsync(device + turn * longest, row.data(), 4 * (turn * 37 % longest), cudaMemcpyHostToDevice, held));
    }
    gate.open();
    OK(cudaMemcpy(result.data(), device, 4 * result.size(), cudaMemcpyDeviceToHost));
    for (int at = 0; at < count * longest; at++)
        CHECK(result[at] == (at % longest < at / longest * 37 % longest ? at / longest : 0));
}

CASE(a_thread_that_waits_does_not_wait_for_what_comes_later) {
    cudaStream_t held = stream(cudaStreamNonBlocking);
    cudaEvent_t event;
    OK(cudaEventCreate(&event));
    for (int turn = 0; turn < 3; turn++)
        OK(cudaEventRecord(event, held)), OK(cudaEventSynchronize(event)), OK(cudaStreamSynchronize(held));
    Gate first(held);
    OK(cudaEventRecord(event, held));
    std::atomic<int> started{0};
    std::thread on_event([&] { OK(cudaFree(0)), started++, OK(cudaEventSynchronize(event)); });
    std::thread on_stream([&] { OK(cudaFree(0)), started++, OK(cudaStreamSynchronize(held)); });
    while (started < 2)
        usleep(100);
    usleep(200000);
    Gate second(held);
    OK(cudaEventRecord(event, held));
    CHECK(cudaStreamQuery(held) == cudaErrorNotReady);
    usleep(600000); // the waits go on in a new slice
    first.open();
    on_event.join(), on_stream.join();
    CHECK(cudaEventQuery(event) == cudaErrorNotReady);
    second.open();
    OK(cudaEventSynchronize(event));
}

CASE(an_event_keeps_the_time_of_its_last_record) {
    cudaStream_t held = stream(cudaStreamNonBlocking), idle = stream(cudaStreamNonBlocking);
    cudaEvent_t moved, later;
    float elapsed;
    OK(cudaEventCreate(&moved)), OK(cudaEventCreate(&later));
    OK(cudaEventRecord(moved, held));
    Gate gate(held);
    OK(cudaEventRecord(moved, held));
    OK(cudaEventRecord(moved, idle));
    OK(cudaEventRecord(later, idle));
    OK(cudaEventSynchronize(later));
    usleep(20000);
    gate.open();
    OK(cudaDeviceSynchronize());
    OK(cudaEventElapsedTime(&elapsed, moved, later));
    CHECK(elapsed >= 0);
}

CASE(repeats_start_afresh_after_a_reset) {
    for (unsigned round = 1; round <= 3; round++) {
        unsigned *hash = managed<unsigned>(1);
        for (int turn = 0; turn < 3; turn++)
            append<<<1, 1>>>(hash, round);
        FINISH();
        CHECK(*hash == round * (31 * 31 + 31 + 1));
        OK(cudaDeviceReset());
    }
}
