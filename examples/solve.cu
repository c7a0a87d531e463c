// An ordinary program for NVIDIA's libraries: cuSOLVER solves A x = b, and cuBLAS measures what is left of b.
#include <cstdio>
#include <cstdlib>
#include <cublas_v2.h>
#include <cusolverDn.h>

#define CHECK(call) \
    if (int status = call) \
    return printf("%s returned %d\n", #call, status), 1

int main() {
    const int n = 2000;
    double *a, *factors, *b, *x, *work;
    int *pivots, *info, work_size;
    CHECK(cudaMallocManaged(&a, n * n * sizeof *a) || cudaMalloc(&factors, n * n * sizeof *a));
    CHECK(cudaMallocManaged(&b, n * sizeof *b) || cudaMalloc(&x, n * sizeof *x));
    CHECK(cudaMalloc(&pivots, n * sizeof *pivots) || cudaMalloc(&info, sizeof *info));
    for (int i = 0; i < n * n; i++)
        a[i] = drand48() - 0.5;
    for (int i = 0; i < n; i++)
        b[i] = 1;

    cublasHandle_t blas;
    cusolverDnHandle_t solver;
    CHECK(cublasCreate(&blas) || cusolverDnCreate(&solver));
    CHECK(cublasDcopy(blas, n * n, a, 1, factors, 1) || cublasDcopy(blas, n, b, 1, x, 1));
    CHECK(cusolverDnDgetrf_bufferSize(solver, n, n, factors, n, &work_size));
    CHECK(cudaMalloc(&work, work_size * sizeof *work));
    CHECK(cusolverDnDgetrf(solver, n, n, factors, n, work, pivots, info));
    CHECK(cusolverDnDgetrs(solver, CUBLAS_OP_N, n, 1, factors, n, pivots, x, n, info));

    double one = 1, minus_one = -1, residual;
    CHECK(cublasDgemv(blas, CUBLAS_OP_N, n, n, &minus_one, a, n, x, 1, &one, b, 1));
    CHECK(cublasDnrm2(blas, n, b, 1, &residual));
    printf("%d equations: |b - A x| is %s 1e-8\n", n, residual < 1e-8 ? "below" : "NOT below");
    return !(residual < 1e-8);
}
