// Lets code from nvcc 13 link with cudart 11 and 12, which launch kernels by their host function.
struct Dimensions { unsigned x, y, z; };

extern "C" {
int cudaLaunchKernel(const void *, Dimensions, Dimensions, void **, unsigned long, void *);
int __cudaGetKernel(const void **kernel, const void *function) { return *kernel = function, 0; }
int __cudaLaunchKernel(const void *kernel, Dimensions grid, Dimensions block, void **args, unsigned long shared, void *stream) {
    return cudaLaunchKernel(kernel, grid, block, args, shared, stream);
}
}
