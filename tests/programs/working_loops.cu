// Loops that bypass the cache or use atomics, and wait for nobody.
#define EACH(i, n) for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)

extern "C" __global__ void branch_on_each(const float *in, float *out, int n) {
    EACH(i, n) if (__ldcg(in + i) > 0) out[i] = sqrtf(__ldcv(in + i));
}

extern "C" __global__ void keep_in_local_memory(const int4 *in, int *out, int n) {
    int counts[16] = {};
    EACH(i, n) counts[__ldcg(in + i).x & 15] += __ldcg(in + n).y;
    out[threadIdx.x] = counts[n & 15];
}

extern "C" __global__ void search(const int *in, int *out, int n) {
    EACH(i, n) if (__ldcg(in + i) == 7) {
        *out = i;
        break;
    }
}

extern "C" __global__ void measure_text(const char *text, int *out, int width) {
    const char *end = text + threadIdx.x * width;
    while (__ldcg(end))
        end++;
    out[threadIdx.x] = end - text;
}

extern "C" __global__ void follow_links(const int *next, int *out) {
    int steps = 0;
    for (int at = threadIdx.x; at >= 0; at = __ldcg(next + at))
        steps++;
    out[threadIdx.x] = steps;
}

extern "C" __global__ void compact(const int *in, int *out, int *count, int n) {
    EACH(i, n) if (in[i] && atomicAdd(count + 1, 1) < n) out[atomicAdd(count, 1)] = i;
}

extern "C" __global__ void sum_through_a_warp(const int *in, int *out, int n) {
    __shared__ int cells[32];
    EACH(i, n) {
        cells[threadIdx.x] = in[i];
        __syncwarp();
        if (cells[31 - threadIdx.x])
            out[i] = cells[0];
        __syncwarp();
    }
}
