// Calls of all kinds, pointers to all spaces, and the device's heap.
#include "check.h"

#include <alloca.h>
#include <cstdarg>

struct Mixed { char tag; double weight; short parts[3]; };
__device__ __noinline__ Mixed swell(Mixed in, int by) { return {char(in.tag + by), in.weight * by, {in.parts[by % 3], 2, 3}}; }
__device__ int twice(int x) { return 2 * x; }
__device__ int negate(int x) { return -x; }
__device__ int (*operations[])(int) = {twice, negate};
__device__ int numbers[] = {5, 6, 7}, *middle = numbers + 1;

struct Shape { __device__ virtual int sides() const = 0; };
struct Triangle : Shape { __device__ int sides() const override { return 3; } };
struct Square : Shape { __device__ int sides() const override { return 4; } };
__device__ __noinline__ int sides_of(const Shape *shape) { return shape->sides(); }

__device__ __noinline__ int sum_of(int count, ...) {
    va_list rest;
    va_start(rest, count);
    int total = 0;
    while (count--)
        total += va_arg(rest, int);
    va_end(rest);
    return total;
}

__device__ __noinline__ int sum_on_stack(int count) {
    volatile int *values = (int *)alloca(count * 4);
    int total = 0;
    for (int i = 0; i < count; i++)
        values[i] = i;
    for (int i = 0; i < count; i++)
        total += values[i];
    return total;
}

__global__ void call_everything(int (*out)[6]) {
    int i = threadIdx.x;
    Triangle triangle;
    Square square;
    Mixed swollen = swell({1, 0.5, {7, 8, 9}}, i);
    out[i][0] = swollen.tag + int(swollen.weight * 2) + swollen.parts[0];
    out[i][1] = operations[i % 2](i);
    out[i][2] = sides_of(i % 3 ? (Shape *)&triangle : &square);
    out[i][3] = sum_of(3, i, 10, *middle);
    out[i][4] = sum_on_stack(i % 9 + 1);
}

CASE(structs_pointers_virtuals_variadics_and_alloca) {
    auto out = managed<int[6]>(40);
    call_everything<<<1, 40>>>(out);
    FINISH();
    for (int i = 0; i < 40; i++) {
        CHECK(out[i][0] == 1 + 2 * i + 7 + i % 3 && out[i][1] == (i % 2 ? -i : 2 * i) && out[i][2] == (i % 3 ? 3 : 4));
        CHECK(out[i][3] == i + 16 && out[i][4] == (i % 9) * (i % 9 + 1) / 2);
    }
}

__host__ __device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__global__ void recurse(int *out) { out[threadIdx.x] = fibonacci(threadIdx.x % 13); }

CASE(recursion) {
    int *out = managed<int>(64);
    recurse<<<1, 64>>>(out);
    FINISH();
    for (int i = 0; i < 64; i++)
        CHECK(out[i] == fibonacci(i % 13));
}

__global__ void through_generic_pointers(int *out, int **places) {
    __shared__ int in_shared[32];
    int in_local[2] = {}, i = threadIdx.x;
    in_shared[i] = 0;
    int *volatile *place = places + i;
    *place = i % 3 == 0 ? in_shared + i : i % 3 == 1 ? in_local + i % 2 : out + i;
    **place += 5;
    out[i] += 10 * in_shared[i] + 100 * in_local[i % 2] + __isShared(*place);
}

CASE(generic_pointers_reach_every_space) {
    int *out = managed<int>(32);
    through_generic_pointers<<<1, 32>>>(out, managed<int *>(32));
    FINISH();
    for (int i = 0; i < 32; i++)
        CHECK(out[i] == (i % 3 == 0 ? 51 : i % 3 == 1 ? 500 : 5));
}

struct Large { int values[2000]; };
__global__ void pick(char tag, const __grid_constant__ Large large, double scale, double *out) {
    out[threadIdx.x] = large.values[threadIdx.x * 60] * scale + tag;
}

CASE(parameters_may_be_large) {
    Large large;
    double *out = managed<double>(32);
    for (int i = 0; i < 2000; i++)
        large.values[i] = i;
    pick<<<1, 32>>>(3, large, 0.5, out);
    FINISH();
    for (int i = 0; i < 32; i++)
        CHECK(out[i] == i * 30 + 3);
}

__global__ void use_heap(int *wrong) {
    for (int round = 0; round < 20; round++) {
        int count = 1 + (threadIdx.x * 7 + round) % 200, *block = (int *)malloc(count * 4);
        for (int i = 0; block && i < count; i++)
            ((volatile int *)block)[i] = threadIdx.x;
        for (int i = 0; i < count; i++)
            if (!block || (size_t)block % 16 || ((volatile int *)block)[i] != threadIdx.x)
                atomicAdd(wrong, 1);
        free(block);
    }
    if (threadIdx.x == 0 && malloc(100 << 20))
        atomicAdd(wrong, 1);
}

CASE(device_malloc_gives_separate_blocks_and_null_beyond_its_limit) {
    int *wrong = managed<int>(1);
    use_heap<<<16, 128>>>(wrong);
    FINISH();
    CHECK(*wrong == 0);
}

#define PRINTS \
    printf("%d %5i|%-5u|%+05d %x %#X %o %c %%\n", -1, 2, 3u, 4, 255, 255, 8, 'c'); \
    printf("%lld %llu %lx %hd\n", -1ll << 40, ~0ull, 1ul << 36, (short)-3); \
    printf("%f %8.3f %e %G %a\n", 1.5f, 3.14159, 1e-9, 1e20, 0.75); \
    printf("%s|%8s|%.2s|%*d|%p\n", "text", "right", word, 4, 7, (void *)0x1234);

__global__ void print() {
    char word[] = {'a', char('b' + threadIdx.x), 'c', 0};
    PRINTS
}

// The test that runs this compares the two halves of the output.
CASE(printf_matches_the_host) {
    const char *word = "abc";
    PRINTS
    print<<<1, 1>>>();
    FINISH();
}
