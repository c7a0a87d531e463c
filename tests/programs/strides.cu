// Loops and accesses as nvcc writes them, at sizes that fill neither the last warp nor the last turn.
#include "check.h"

#include <sys/mman.h>

static const int SIZES[] = {0, 1, 31, 33, 255, 700, 1025, 4099, 20011};
static const int WIDTHS[] = {32, 96, 100, 256};

static unsigned *scrambled(size_t count) {
    unsigned *words = managed<unsigned>(count);
    for (size_t i = 0; i < count; i++)
        words[i] = (i + 1) * 2654435761u >> 3;
    return words;
}

template <class Index> __global__ void sum_and_double(const unsigned *in, unsigned *out, unsigned *total, Index n) {
    __shared__ unsigned parts[256];
    unsigned sum = 0;
    for (Index i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum += out[i] = 2 * in[i];
    parts[threadIdx.x] = sum;
    __syncthreads();
    for (int half = 128; half; half /= 2) {
        if (threadIdx.x < half && threadIdx.x + half < blockDim.x)
            parts[threadIdx.x] += parts[threadIdx.x + half];
        __syncthreads();
    }
    if (threadIdx.x == 0)
        atomicAdd(total, parts[0]);
}

template <class Index> static void sum_every_size() {
    unsigned *in = scrambled(1 << 15), *out = managed<unsigned>(1 << 15), *total = managed<unsigned>(1);
    for (int n : SIZES)
        for (int width : WIDTHS) {
            *total = 0, memset(out, 0, 4 << 15);
            sum_and_double<<<3, width>>>(in, out, total, Index(n));
            FINISH();
            for (int i = 0; i < n; i++)
                CHECK(out[i] == 2 * in[i]), *total -= out[i];
            CHECK(*total == 0 && out[n] == 0);
        }
}

CASE(a_loop_strides_by_the_grid) { sum_every_size<int>(), sum_every_size<size_t>(); }

__global__ void transpose(const unsigned *in, unsigned *out, int width, int height) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < width * height)
        out[i % width * height + i / width] = in[i / width * (width + 1) + i % width];
}

CASE(threads_divide_their_numbers_by_any_width) {
    unsigned *in = scrambled(1 << 18), *out = managed<unsigned>(1 << 18);
    for (int width : SIZES) {
        transpose<<<width * 7 / 128 + 1, 128>>>(in, out, width, 7);
        FINISH();
        for (int i = 0; i < width * 7; i++)
            CHECK(out[i % width * 7 + i / width] == in[i + i / width]);
    }
}

__global__ void sparse_product(const unsigned *starts, const unsigned *columns, const unsigned *x, unsigned *y, int n) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n)
        return;
    unsigned sum = row;
    for (unsigned k = starts[row]; k < starts[row + 1]; k++)
        sum += x[k] * x[columns[k] % 1024];
    y[row] = sum;
}

CASE(rows_of_a_sparse_matrix_have_any_length) {
    const int n = 1000;
    unsigned *x = scrambled(16 * n), *starts = managed<unsigned>(n + 1), *y = managed<unsigned>(n);
    for (int row = 0; row < n; row++)
        starts[row + 1] = starts[row] + x[row] % 14;
    sparse_product<<<n / 96 + 1, 96>>>(starts, x, x, y, n);
    FINISH();
    for (int row = 0; row < n; row++) {
        for (unsigned k = starts[row]; k < starts[row + 1]; k++)
            y[row] -= x[k] * x[x[k] % 1024];
        CHECK(y[row] == row);
    }
}

struct Record {
    unsigned short scale, bytes[4];
};

__global__ void read_records(const Record *records, const int *picks, unsigned *out, int first, int end) {
    int i = threadIdx.x;
    if (i >= first && i < end)
        out[i] = records[i].scale + records[i].bytes[0] + records[i].bytes[1] + ((const unsigned *)records)[picks[i]];
}

// A load of all lanes' records at once would reach into the pages on either side.
CASE(idle_lanes_read_nothing_beyond_the_last_page) {
    const int page = 4096;
    char *area = (char *)mmap(nullptr, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), *start = area + page;
    CHECK(!mprotect(start, page, PROT_READ | PROT_WRITE));
    memset(start, 1, page);
    OK(cudaHostRegister(start, page, cudaHostRegisterMapped));
    unsigned *out = managed<unsigned>(32);
    int *picks = managed<int>(32);
    for (int count = 2; count < 32; count += 2) {
        for (int i = 0; i < 32; i++)
            picks[i] = count * sizeof(Record) / 4 - 1;
        read_records<<<1, 32>>>((Record *)(start + page) - count, picks, out, 0, count);
        read_records<<<1, 32>>>((Record *)start - (count - 2), picks, out, count - 2, 32);
        FINISH();
        for (int i = 0; i < 32; i++)
            CHECK(out[i] == 3 * 0x101 + 0x1010101), out[i] = 0;
    }
}

__global__ void count_and_look(unsigned long long *bins, const unsigned *in, unsigned long long *seen, int n) {
    unsigned long long *own = bins + blockIdx.x * 9000;
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        atomicAdd(own + in[i] % 9000, 1ull << 31);
    __syncthreads();
    seen[blockIdx.x * blockDim.x + threadIdx.x] = own[in[threadIdx.x] % 9000];
}

CASE(a_block_sees_what_it_has_added_atomically) {
    const int n = 20011, blocks = 70;
    unsigned *in = scrambled(n);
    auto *bins = managed<unsigned long long>(blocks * 9000), *seen = managed<unsigned long long>(blocks * 128);
    std::vector<unsigned long long> expected(9000);
    for (int i = 0; i < n; i++)
        expected[in[i] % 9000] += 1ull << 31;
    count_and_look<<<blocks, 128>>>(bins, in, seen, n);
    FINISH();
    for (int i = 0; i < blocks * 9000; i++)
        CHECK(bins[i] == expected[i % 9000]);
    for (int i = 0; i < blocks * 128; i++)
        CHECK(seen[i] == expected[in[i % 128] % 9000]);
}
