// Hopper's instructions, as programs wrap them.
#pragma once

#include <cuda.h>
#include <cuda_fp16.h>

#include <cstdint>

__device__ inline uint32_t near(const void *pointer) { return __cvta_generic_to_shared(pointer); }

__device__ inline uint32_t in_block(const void *pointer, uint32_t rank) {
    uint32_t address;
    asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(address) : "r"(near(pointer)), "r"(rank));
    return address;
}

__device__ inline bool is_elected() {
    uint32_t chosen;
    asm volatile("{ .reg .pred p; elect.sync _|p, -1; selp.u32 %0, 1, 0, p; }" : "=r"(chosen));
    return chosen;
}

__device__ inline void sync_cluster() { asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory"); }
__device__ inline void fence_proxy() { asm volatile("fence.proxy.async;" ::: "memory"); }

struct Counter {
    uint64_t state;
    __device__ void init(int count) {
        asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(near(this)), "r"(count) : "memory");
        fence_proxy();
    }
    __device__ void arrive_expecting(int bytes) {
        asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(near(this)), "r"(bytes) : "memory");
    }
    __device__ void arrive_in(int rank) {
        asm volatile("mbarrier.arrive.shared::cluster.b64 _, [%0];" ::"r"(in_block(this, rank)) : "memory");
    }
    __device__ void wait(int parity) {
        asm volatile("{ .reg .pred p; again: mbarrier.try_wait.parity.shared.b64 p, [%0], %1; @!p bra again; }" ::"r"(near(this)), "r"(parity) : "memory");
    }
};

#define BULK_LOAD(to, from, bytes, counter)                                                             \
    asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" \
                 ::"r"(near(to)), "l"(from), "r"(bytes), "r"(near(counter)) : "memory")
#define BULK_STORE(to, from, bytes)                                                                    \
    asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2; cp.async.bulk.commit_group;" \
                 ::"l"(to), "r"(near(from)), "r"(bytes) : "memory")
#define WAIT_FOR_STORES(left) asm volatile("cp.async.bulk.wait_group.read " #left ";" ::: "memory")

// Of rows of 128 bytes, swizzled as the copy engine leaves them.
__device__ inline uint64_t describe(const void *tile) {
    return (near(tile) & 0x3ffff) >> 4 | 1ull << 16 | uint64_t(1024 >> 4) << 32 | 1ull << 62;
}

#define EIGHT(d, at) "+f"(d[at]), "+f"(d[at + 1]), "+f"(d[at + 2]), "+f"(d[at + 3]), "+f"(d[at + 4]), "+f"(d[at + 5]), "+f"(d[at + 6]), "+f"(d[at + 7])
#define MULTIPLY_64_32_16(d, a, b)                                                                       \
    asm volatile("wgmma.mma_async.sync.aligned.m64n32k16.f32.f16.f16 "                                   \
                 "{%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, 1, 1, 1, 0, 0;" \
                 : EIGHT(d, 0), EIGHT(d, 8) : "l"(a), "l"(b))
#define BEGIN_PRODUCTS() asm volatile("wgmma.fence.sync.aligned;" ::: "memory")
#define COMMIT_PRODUCTS() asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory")
#define WAIT_FOR_PRODUCTS(left, d) asm volatile("wgmma.wait_group.sync.aligned " #left ";" : EIGHT(d, 0), EIGHT(d, 8) :: "memory")
