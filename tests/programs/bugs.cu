// Each case has one planted bug. The comment `bug:` stands on its line, and gives words that the report must hold.
// Cases whose names start with `harmless` come close to a bug without having one.
#include "check.h"
#include <cuda_pipeline.h>
#include <mma.h>

template <class T = int> struct Buffer {
    T *data;
    Buffer(size_t count, bool cleared = true) {
        OK(cudaMalloc(&data, count * sizeof(T)));
        if (cleared)
            OK(cudaMemset(data, 0, count * sizeof(T)));
    }
    ~Buffer() { cudaDeviceSynchronize(), cudaFree(data); }
    operator T *() const { return data; }
};
#define KERNEL(name) __global__ void name(int *a, int *b, int n)
#define I int(blockIdx.x * blockDim.x + threadIdx.x)
#define T int(threadIdx.x)
// A kernel, and the case that runs it on two buffers of 256 integers.
#define PLANT(name, n, ...) KERNEL(name); CASE(name) { Buffer<> a(256), b(256); name<<<__VA_ARGS__>>>(a, b, n); } KERNEL(name)

PLANT(global_write_past_the_end, 256, 3, 128) { if (I <= n) a[I] = 1; } // bug: out-of-bounds write of 4 bytes
PLANT(global_read_past_the_end, 1, 1, 256) { b[I] = a[I + n]; } // bug: out-of-bounds read of 4 bytes
PLANT(global_read_before_the_start, 1, 1, 256) { b[I] = a[I - n]; } // bug: out-of-bounds read of 4 bytes
PLANT(global_write_far_away, 1 << 30, 1, 32) { a[size_t(n) * 64 + I] = 1; } // bug: out-of-bounds write
PLANT(global_vector_past_the_end, 1, 1, 64) { ((int4 *)a)[I + n] = make_int4(1, 2, 3, 4); } // bug: out-of-bounds write of 16 bytes
PLANT(global_atomic_past_the_end, 256, 1, 32) { atomicAdd(a + (T == 7 ? n : T), 1); } // bug: out-of-bounds atomic
PLANT(global_wrong_pitch, 17, 1, dim3(16, 16)) { a[threadIdx.y * n + T] = 1; } // bug: out-of-bounds write
PLANT(global_misaligned, 2, 1, 32) { b[T] = *(int *)((char *)a + n + 4 * T); } // bug: misaligned read of 4 bytes
PLANT(global_misaligned_vector, 1, 1, 32) { ((int2 *)(a + n))[T] = make_int2(1, 2); } // bug: misaligned write of 8 bytes
PLANT(null_pointer, 0, 1, 1) { *(int *)size_t(n) = 1; } // bug: null pointer
__device__ int table[8];
PLANT(device_variable_past_the_end, 1 << 20, 1, 1) { a[0] = table[n]; } // bug: out-of-bounds read
__device__ __noinline__ void set(int *place) { *place = 1; } // bug in_a_device_function: out-of-bounds write
PLANT(in_a_device_function, 1, 1, 256) { set(a + I + n); }

PLANT(shared_write_past_the_end, 1, 1, 64) {
    __shared__ int s[64];
    s[T + n * 1024] = T; // bug: out-of-bounds write of 4 bytes in shared memory
    __syncthreads();
    a[T] = s[63 - T];
}
PLANT(shared_read_before_the_start, 1, 1, 64) {
    __shared__ int s[64];
    s[T] = T;
    __syncthreads();
    a[T] = s[T - n]; // bug: out-of-bounds read of 4 bytes in shared memory
}
PLANT(dynamic_shared_too_small, 0, 1, 256, 256) {
    extern __shared__ int dynamic[];
    dynamic[T] = T; // bug: out-of-bounds write of 4 bytes in shared memory
}
PLANT(shared_misaligned, 2, 1, 32) {
    __shared__ int s[64];
    *(int *)((char *)s + n + 4 * T) = T; // bug: misaligned write of 4 bytes in shared memory
    __syncthreads();
    a[T] = s[T];
}
PLANT(shared_through_a_generic_pointer, 4096, 1, 32) {
    __shared__ int s[32];
    int *either = T % 2 ? s : a;
    either[T % 2 * n] = 1; // bug: out-of-bounds write of 4 bytes in shared memory
    __syncthreads();
    b[T] = s[T];
}
PLANT(asynchronous_copy_past_the_end, 225, 1, 32) {
    __shared__ int s[32];
    __pipeline_memcpy_async(s + T, a + T + n, 4); // bug: out-of-bounds read
    __pipeline_commit(), __pipeline_wait_prior(0);
    b[T] = s[T];
}
PLANT(matrix_load_past_the_end, 48, 1, 32) {
    nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, int> tile;
    load_matrix_sync(tile, a, n, nvcuda::wmma::mem_row_major); // bug: out-of-bounds read
    b[T] = tile.x[0] + tile.x[7];
}
PLANT(local_write_past_the_end, 4096, 1, 32) {
    volatile int own[8] = {};
    own[n + a[T]] = 1; // bug: out-of-bounds write of 4 bytes in local memory
    b[T] = own[a[T]];
}
PLANT(local_misaligned, 1, 1, 32) {
    volatile int own[8] = {};
    b[T] = *(volatile int *)((volatile char *)own + n); // bug: misaligned read of 4 bytes in local memory
}

PLANT(heap_write_past_the_end, 4, 1, 1) {
    volatile int *block = (int *)malloc(16);
    block[n] = 1; // bug: out-of-bounds write
    free((void *)block);
}
PLANT(heap_use_after_free, 0, 1, 1) {
    volatile int *block = (int *)malloc(16);
    block[n] = 1;
    free((void *)block);
    a[0] = block[n]; // bug: use after free
}
PLANT(heap_double_free, 0, 1, 1) {
    void *volatile block = malloc(16);
    free(block);
    free(block); // bug: invalid free
}

KERNEL(read_freed) { b[T] = a[T]; } // bug use_after_free use_after_a_stream_ordered_free: use after free
CASE(use_after_free) {
    int *gone = Buffer<>(32);
    Buffer<> b(4096);
    read_freed<<<1, 32>>>(gone, b, 0);
}
CASE(use_after_a_stream_ordered_free) {
    Buffer<> b(32);
    int *gone;
    OK(cudaMallocAsync(&gone, 128, 0)), OK(cudaMemsetAsync(gone, 0, 128, 0)), OK(cudaFreeAsync(gone, 0));
    read_freed<<<1, 32>>>(gone, b, 0);
}
KERNEL(write_to_host) { a[T] = 1; } // bug host_heap_pointer host_stack_pointer: host pointer
CASE(host_heap_pointer) { std::vector<int> a(32); write_to_host<<<1, 32>>>(a.data(), 0, 0), cudaDeviceSynchronize(); }
CASE(host_stack_pointer) { int a[32]; write_to_host<<<1, 32>>>(a, 0, 0), cudaDeviceSynchronize(); }
KERNEL(write_33) { a[T + 1] = 1; } // bug managed_past_the_end pinned_past_the_end: out-of-bounds write
CASE(managed_past_the_end) { int *a; OK(cudaMallocManaged(&a, 128)); write_33<<<1, 32>>>(a, 0, 0), cudaFree(a); }
CASE(pinned_past_the_end) { int *a; OK(cudaMallocHost(&a, 128)); write_33<<<1, 32>>>(a, 0, 0), cudaFreeHost(a); }

KERNEL(accumulate) { b[T] += a[T]; } // bug never_written partly_cleared copied_from_uninitialised: uninitialised read
CASE(never_written) { Buffer<> a(32), b(32, false); accumulate<<<1, 32>>>(a, b, 0); }
CASE(partly_cleared) { Buffer<> a(32, false), b(32); OK(cudaMemset(a, 0, 32)); accumulate<<<1, 32>>>(a, b, 0); }
CASE(copied_from_uninitialised) {
    Buffer<> source(32, false), a(32), b(32);
    OK(cudaMemcpy(a, source, 128, cudaMemcpyDeviceToDevice));
    accumulate<<<1, 32>>>(a, b, 0);
}
KERNEL(count) { atomicAdd(a, 1); } // bug counter_never_cleared: uninitialised atomic
CASE(counter_never_cleared) { Buffer<> a(1, false); count<<<1, 32>>>(a, 0, 0); }
CASE(result_never_computed) { int a; cudaMemcpy(&a, Buffer<>(1, false), 4, cudaMemcpyDeviceToHost); } // bug on the host: uninitialised
CASE(copy_past_the_end) { int a[33] = {}; cudaMemcpy(Buffer<>(32), a, sizeof a, cudaMemcpyHostToDevice); } // bug on the host: cuMemcpyHtoD
CASE(freed_twice) { cudaFree(Buffer<>(32)); } // bug on the host: cuMemFree
CASE(never_freed) { int *a; OK(cudaMalloc(&a, 1234)); } // bug on the host: leak: 1234 bytes

PLANT(race_read_after_write, 0, 1, 128) {
    __shared__ int s[128];
    s[T] = T;
    a[T] = s[127 - T]; // bug: race
}
PLANT(race_write_after_read, 0, 1, 128) {
    __shared__ int s[128];
    s[T] = T;
    __syncthreads();
    a[T] = s[(T + 32) % 128];
    s[T] = b[T]; // bug: race
    __syncthreads();
    b[T] = s[127 - T];
}
PLANT(race_between_writes, 0, 1, 64) {
    __shared__ int last;
    if (T % 32 == 0)
        last = T + 1; // bug: race
    __syncthreads();
    a[T] = last;
}
PLANT(race_in_a_histogram, 4, 1, 64) {
    __shared__ int bins[64];
    bins[T] = 0;
    __syncthreads();
    bins[T % n]++; // bug: race
    __syncthreads();
    a[T] = bins[T];
}
PLANT(race_within_a_warp, 16, 1, 32) {
    __shared__ int s[64];
    s[T] = T, s[T + 32] = 0;
    __syncwarp();
    for (int step = n; step; step /= 2)
        s[T] += s[T + step]; // bug: race
    a[T] = s[T];
}
PLANT(race_with_an_atomic, 0, 1, 128) {
    __shared__ int total;
    if (T == 0)
        total = 0;
    atomicAdd(&total, T); // bug: race
    __syncthreads();
    a[T] = total;
}
PLANT(race_on_bytes, 1, 1, 64) {
    __shared__ char s[128];
    s[T] = T;
    a[T] = s[(T + 32 + n) % 64]; // bug: race
}
PLANT(race_with_only_a_warp_barrier, 0, 1, 64) {
    __shared__ int s[64];
    s[T] = T;
    __syncwarp();
    a[T] = s[63 - T]; // bug: race
}

PLANT(barrier_in_half_a_warp, 16, 1, 32) {
    if (T < n)
        __syncthreads(); // bug: barrier
    a[T] = T;
}
PLANT(barrier_in_half_a_block, 32, 1, 64) {
    if (T < n)
        __syncthreads(); // bug: barrier
    a[T] = T;
}
PLANT(barriers_in_both_branches, 32, 1, 64) {
    if (T < n)
        a[T] = 1, __syncthreads(), atomicAdd(b, 1);
    else
        atomicMax(b, 2), __syncthreads(), a[T] = b[T]; // bug: barrier
}
PLANT(caller_missing_from_syncwarp, 0xFFFF, 1, 32) { if (T <= 16) __syncwarp(n), a[T] = 1; } // bug: member mask
PLANT(caller_missing_from_a_shuffle, 0xFFFF, 1, 32) { a[T] = __shfl_xor_sync(n, T, 1); } // bug: member mask
PLANT(caller_missing_from_a_ballot, 0xFF, 1, 32) { a[T] = __ballot_sync(n, T & 1); } // bug: member mask

PLANT(harmless_return_before_a_barrier, 40, 1, 64) {
    __shared__ int s[64];
    if (T >= n)
        return;
    s[T] = T;
    __syncthreads();
    a[T] = s[n - 1 - T];
}
PLANT(harmless_writes_of_one_value, 0, 1, 64) {
    __shared__ int found;
    found = 1 + n;
    __syncthreads();
    a[T] = found;
}
PLANT(harmless_neighbouring_bytes, 0, 1, 128) {
    __shared__ char s[128];
    s[T % 32 * 4 + T / 32] = T;
    __syncthreads();
    a[T] = s[T];
}
PLANT(race_through_volatile, 16, 1, 32) {
    __shared__ volatile int s[64];
    s[T] = T, s[T + 32] = 0;
    for (int step = n; step; step /= 2)
        s[T] += s[T + step]; // bug: race
    a[T] = s[T];
}
PLANT(harmless_named_barriers, 0, 1, 64) {
    __shared__ int s[32];
    if (T < 32) {
        s[T] = T;
        asm volatile("bar.arrive 1, 64;" ::: "memory");
    } else {
        asm volatile("bar.sync 1, 64;" ::: "memory");
        a[T] = s[T - 32];
    }
}
