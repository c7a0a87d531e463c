// Launches and waits that the front repeats without Python behave as the first ones did.
#include "check.h"
#include <thread>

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
