// Threads that submit at the same time.
#include "gate.h"

#include <random>

template <class Work> static void on_threads(int count, Work work) {
    std::vector<std::thread> threads;
    for (int number = 0; number < count; number++)
        threads.emplace_back(work, number);
    for (auto &thread : threads)
        thread.join();
}

__global__ void mix_in(unsigned *to, const unsigned *from, unsigned salt) { *to = *from * 31 + salt; }

// In each round, a thread's stream takes what its neighbour's stream made in the round before.
CASE(sixteen_threads_on_sixteen_streams_pass_values_on_through_events) {
    const int count = 16, rounds = 150;
    unsigned *values, *results;
    cudaEvent_t events[count][2];
    std::atomic<int> recorded[count] = {}, awaited[count] = {};
    OK(cudaMalloc(&values, 4 * count * (rounds + 1) * 2));
    OK(cudaMallocHost(&results, 4 * count));
    OK(cudaMemset(values, 0, 4 * count));
    FINISH();
    on_threads(count, [&](int self) {
        int left = (self + count - 1) % count, right = (self + 1) % count;
        cudaStream_t own = stream(self % 2 ? cudaStreamNonBlocking : 0);
        unsigned *scratch = values + count * (rounds + 1) + self;
        for (cudaEvent_t &event : events[self])
            OK(cudaEventCreateWithFlags(&event, self % 3 ? cudaEventDisableTiming : 0));
        for (int round = 1; round <= rounds; round++) {
            while (recorded[left] < round - 1 || awaited[right] < round - 1)
                std::this_thread::yield();
            if (round > 1)
                OK(cudaStreamWaitEvent(own, events[left][(round - 1) % 2]));
            awaited[self] = round;
            OK(cudaMemsetAsync(scratch, 0xff, 4, own));
            OK(cudaMemcpyAsync(scratch, values + (round - 1) * count + left, 4, cudaMemcpyDeviceToDevice, own));
            mix_in<<<1, 1, 0, own>>>(values + round * count + self, scratch, self + round);
            OK(cudaEventRecord(events[self][round % 2], own));
            recorded[self] = round;
            if (round % 40 == self)
                OK(self % 2 ? cudaEventSynchronize(events[self][round % 2]) : cudaStreamSynchronize(own));
        }
        OK(cudaMemcpyAsync(results + self, values + rounds * count + self, 4, cudaMemcpyDeviceToHost, own));
        OK(cudaStreamDestroy(own));
    });
    FINISH();
    std::vector<unsigned> expected(count), before;
    for (int round = 1; round <= rounds; round++) {
        before = expected;
        for (int self = 0; self < count; self++)
            expected[self] = before[(self + count - 1) % count] * 31 + self + round;
    }
    CHECK(std::vector<unsigned>(results, results + count) == expected);
}

// Two of these that overlap lose a count.
__global__ void count_slowly(volatile int *counter) {
    int seen = *counter;
    for (int step = 0; step < 200; step++)
        counter[1] = step;
    *counter = seen + 1;
}

CASE(the_legacy_stream_never_overlaps_a_blocking_one) {
    const int launches = 1500;
    int *counter = managed<int>(2);
    cudaStream_t streams[] = {cudaStreamLegacy, stream(), cudaStreamLegacy};
    on_threads(3, [&](int self) {
        for (int turn = 0; turn < launches; turn++)
            count_slowly<<<1, 1, 0, streams[self]>>>(counter);
    });
    FINISH();
    CHECK(*counter == 3 * launches);
}

// Each thread passes one value through a seeded sequence of calls, in which CUDA's rules order every step.
static void wander(int seed) {
    std::mt19937 random(seed);
    cudaStream_t streams[] = {cudaStreamLegacy, cudaStreamPerThread, stream(), stream(cudaStreamNonBlocking)};
    const int legacy = 0, non_blocking = 3;
    cudaEvent_t event;
    unsigned *cells, expected = 0, seen;
    OK(cudaEventCreateWithFlags(&event, seed % 2 ? cudaEventDisableTiming : 0));
    OK(cudaMalloc(&cells, 8));
    OK(cudaMemset(cells, 0, 8));
    for (int step = 0, at = legacy, cell = 0; step < 600; step++) {
        cudaStream_t current = streams[at];
        int next = random() % 4;
        switch (random() % 10) {
        case 0:
            OK(cudaMemcpyAsync(cells + !cell, cells + cell, 4, cudaMemcpyDeviceToDevice, current));
            OK(cudaMemsetAsync(cells + cell, step, 4, current));
            cell = !cell;
            break;
        case 1:
            OK(cudaMemcpyAsync(&seen, cells + cell, 4, cudaMemcpyDeviceToHost, current));
            CHECK(seen == expected);
            seen = expected = random();
            OK(cudaMemcpyAsync(cells + cell, &seen, 4, cudaMemcpyHostToDevice, current));
            seen = 0;
            break;
        case 2:
            OK(cudaEventRecord(event, current));
            OK(random() % 2 ? cudaStreamWaitEvent(streams[next], event) : cudaEventSynchronize(event));
            at = next;
            break;
        case 3:
            if (random() % 2)
                OK(random() % 4 ? cudaStreamSynchronize(current) : cudaDeviceSynchronize());
            else
                while (cudaStreamQuery(current) == cudaErrorNotReady)
                    std::this_thread::yield();
            at = next;
            break;
        case 4:
            if ((at == legacy || next == legacy) && at != non_blocking && next != non_blocking)
                at = next;
            [[fallthrough]];
        default:
            mix_in<<<1, 1, 0, streams[at]>>>(cells + cell, cells + cell, step);
            expected = expected * 31 + step;
        }
    }
    OK(cudaFree(cells));
}

CASE(seeded_sequences_of_calls_keep_their_order) {
    for (int seed = 0; seed < 2; seed++)
        wander(seed);
    on_threads(4, [](int self) { wander(100 + self); });
}
