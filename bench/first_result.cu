// The least that a CUDA program does.
__global__ void add(int *values, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        values[i] += n - i;
}

int main() {
    const int n = 50000;
    int *values, first = 0;
    cudaMalloc(&values, n * 4);
    cudaMemset(values, 0, n * 4);
    add<<<(n + 255) / 256, 256>>>(values, n);
    cudaMemcpy(&first, values, 4, cudaMemcpyDeviceToHost);
    return first != n;
}
