// The other unit of linked.cu.
__device__ int table[3] = {10, 20, 30};
static __device__ int hidden = 1000;
__device__ int look_up(int index) { return table[index] + hidden; }
