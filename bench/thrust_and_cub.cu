// Over a hundred kernels of Thrust and CUB, each launched on little data, as a test suite does. It checks its results.
#include <algorithm>
#include <cstdio>
#include <cub/cub.cuh>
#include <numeric>
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/inner_product.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/reverse.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/unique.h>
#include <vector>

const int COUNT = 1000, BINS = 50;
int failures;

template <class T> using Device = thrust::device_vector<T>;

void expect(bool holds, const char *what) {
    if (!holds)
        printf("wrong: %s\n", what);
    failures += !holds;
}

template <class T> void expect_equal(const Device<T> &found, const std::vector<T> &wanted, const char *what) {
    std::vector<T> copy(wanted.size());
    thrust::copy_n(found.begin(), wanted.size(), copy.begin());
    expect(copy == wanted, what);
}

struct IsSmall {
    template <class T> __host__ __device__ bool operator()(T value) const {
        return value < T(20);
    }
};

struct Descending {
    template <class T> __host__ __device__ bool operator()(T a, T b) const {
        return b < a;
    }
};

template <class T> void reductions(const Device<T> &device, const std::vector<T> &host) {
    expect(thrust::reduce(device.begin(), device.end()) == std::accumulate(host.begin(), host.end(), T()), "reduce");
    expect(thrust::count_if(device.begin(), device.end(), IsSmall()) ==
               std::count_if(host.begin(), host.end(), IsSmall()),
           "count_if");
    expect(thrust::max_element(device.begin(), device.end()) - device.begin() ==
               std::max_element(host.begin(), host.end()) - host.begin(),
           "max_element");
    expect(thrust::inner_product(device.begin(), device.end(), device.begin(), T()) ==
               std::inner_product(host.begin(), host.end(), host.begin(), T()),
           "inner_product");
}

template <class T> void maps_and_scans(const Device<T> &device, const std::vector<T> &host) {
    Device<T> result(COUNT);
    std::vector<T> wanted(COUNT);
    thrust::transform(device.begin(), device.end(), device.begin(), result.begin(), cuda::std::plus<T>());
    std::transform(host.begin(), host.end(), host.begin(), wanted.begin(), std::plus<T>());
    expect_equal(result, wanted, "transform");
    thrust::sequence(result.begin(), result.end());
    std::iota(wanted.begin(), wanted.end(), T());
    expect_equal(result, wanted, "sequence");
    thrust::reverse(result.begin(), result.end());
    std::reverse(wanted.begin(), wanted.end());
    expect_equal(result, wanted, "reverse");
    thrust::inclusive_scan(device.begin(), device.end(), result.begin());
    std::partial_sum(host.begin(), host.end(), wanted.begin());
    expect_equal(result, wanted, "inclusive_scan");
    thrust::adjacent_difference(device.begin(), device.end(), result.begin());
    std::adjacent_difference(host.begin(), host.end(), wanted.begin());
    expect_equal(result, wanted, "adjacent_difference");
    thrust::copy_if(device.begin(), device.end(), result.begin(), IsSmall());
    wanted.erase(std::copy_if(host.begin(), host.end(), wanted.begin(), IsSmall()), wanted.end());
    expect_equal(result, wanted, "copy_if");
}

template <class T> void sorts(Device<T> device, std::vector<T> host) {
    thrust::sort(device.begin(), device.end(), Descending());
    std::sort(host.begin(), host.end(), Descending());
    expect_equal(device, host, "merge sort");
    thrust::sort(device.begin(), device.end());
    std::sort(host.begin(), host.end());
    expect_equal(device, host, "radix sort");
    Device<T> merged(2 * COUNT);
    std::vector<T> wanted(2 * COUNT);
    thrust::merge(device.begin(), device.end(), device.begin(), device.end(), merged.begin());
    std::merge(host.begin(), host.end(), host.begin(), host.end(), wanted.begin());
    expect_equal(merged, wanted, "merge");
    expect(thrust::lower_bound(device.begin(), device.end(), T(7)) - device.begin() ==
               std::lower_bound(host.begin(), host.end(), T(7)) - host.begin(),
           "lower_bound");
    thrust::unique(device.begin(), device.end());
    host.erase(std::unique(host.begin(), host.end()), host.end());
    expect_equal(device, host, "unique");
}

template <class T> void histogram(const Device<T> &device, const std::vector<T> &host) {
    Device<int> counts(BINS);
    Device<char> scratch(1 << 20);
    size_t size = scratch.size();
    cub::DeviceHistogram::HistogramEven(scratch.data().get(), size, device.data().get(), counts.data().get(),
                                        BINS + 1, T(0), T(BINS), COUNT);
    std::vector<int> wanted(BINS);
    for (T value : host)
        wanted[int(value)]++;
    expect_equal(counts, wanted, "histogram");
}

template <class T> void run_all() {
    std::vector<T> host(COUNT);
    for (int i = 0; i < COUNT; i++)
        host[i] = T(i * 7919 % 1009 % BINS);
    Device<T> device(host.begin(), host.end());
    reductions(device, host);
    maps_and_scans(device, host);
    sorts(device, host);
    histogram(device, host);
}

int main() {
    run_all<int>();
    run_all<float>();
    run_all<double>();
    run_all<long long>();
    run_all<unsigned>();
    run_all<unsigned long long>();
    return failures || cudaDeviceSynchronize() != cudaSuccess;
}
