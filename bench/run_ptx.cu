// Loads a file of PTX, and runs its kernel `wanted` once on a block of threads.
#include <cuda_runtime.h>

int main(int, char **words) {
    cudaLibrary_t library;
    cudaKernel_t kernel;
    void *data, *arguments[] = {&data};
    return cudaMalloc(&data, 1 << 26) || cudaLibraryLoadFromFile(&library, words[1], 0, 0, 0, 0, 0, 0) ||
           cudaLibraryGetKernel(&kernel, library, "wanted") || cudaLaunchKernel(kernel, 1, 32, arguments) ||
           cudaDeviceSynchronize();
}
