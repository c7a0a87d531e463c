// Each kind of memory, behind one pair of functions.
#pragma once

#include "check.h"

#include <cuda.h>

#define DO(...) CHECK((__VA_ARGS__) == CUDA_SUCCESS)

static const size_t KB = 1 << 10, MB = 1 << 20, GRANULE = 2 * MB;

enum Kind { DEVICE, PINNED, MANAGED, POOLED, MAPPED, MAPPED_ON_HOST };

static void *mapping(size_t size, CUmemLocationType where, int handle_types = 0) {
    CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED, (CUmemAllocationHandleType)handle_types, {where}};
    CUmemAccessDesc grant = {{CU_MEM_LOCATION_TYPE_DEVICE}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CUmemGenericAllocationHandle physical;
    CUdeviceptr address;
    DO(cuMemCreate(&physical, size, &properties, 0));
    DO(cuMemAddressReserve(&address, size, 0, 0, 0));
    DO(cuMemMap(address, size, 0, physical, 0));
    DO(cuMemSetAccess(address, size, &grant, 1));
    DO(cuMemRelease(physical));
    return (void *)address;
}

static char *allocate(Kind kind, size_t size) {
    void *memory;
    switch (kind) {
    case DEVICE: OK(cudaMalloc(&memory, size)); break;
    case PINNED: OK(cudaMallocHost(&memory, size)); break;
    case MANAGED: OK(cudaMallocManaged(&memory, size)); break;
    case POOLED: OK(cudaMallocAsync(&memory, size, 0)); break;
    case MAPPED: memory = mapping(size, CU_MEM_LOCATION_TYPE_DEVICE); break;
    case MAPPED_ON_HOST: memory = mapping(size, CU_MEM_LOCATION_TYPE_HOST_NUMA); break;
    }
    return (char *)memory;
}

static void release(Kind kind, void *memory, size_t size) {
    switch (kind) {
    case DEVICE:
    case MANAGED: OK(cudaFree(memory)); break;
    case PINNED: OK(cudaFreeHost(memory)); break;
    case POOLED: OK(cudaFreeAsync(memory, 0)); break;
    default: DO(cuMemUnmap((CUdeviceptr)memory, size)), DO(cuMemAddressFree((CUdeviceptr)memory, size));
    }
}
