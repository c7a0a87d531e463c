// Waits for mbarriers that never end on a GPU, and one that only takes long.
#include "check.h"
#include "hopper.h"

__global__ void load(const int *from, int expected_bytes, int arrivals, long long delay) {
    __shared__ alignas(16) int tile[256];
    __shared__ Counter full, done;
    if (threadIdx.x == 0)
        full.init(arrivals), done.init(1);
    __syncthreads();
    if (threadIdx.x == 0) {
        for (long long start = clock64(); clock64() - start < delay;)
            __nanosleep(100);
        full.arrive_expecting(expected_bytes);
        BULK_LOAD(tile, from, 1024, &full);
        done.wait(0);
    } else if (threadIdx.x == 32) {
        full.wait(0);
        done.arrive_expecting(0);
    }
    __syncthreads();
}

void run(int expected_bytes, int arrivals, long long delay = 0) {
    int *from = managed<int>(256);
    load<<<1, 64>>>(from, expected_bytes, arrivals, delay);
    printf("%d\n", cudaDeviceSynchronize());
    cudaFree(from);
}

CASE(too_many_bytes_expected) { run(1040, 1); }
CASE(too_few_bytes_expected) { run(512, 1); }
CASE(an_arrival_missing) { run(1024, 2); }
CASE(slow) { run(1024, 1, 2500000000); }
