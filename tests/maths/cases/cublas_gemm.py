from maths.harness import TYPES, case


@case(letter="SDCZ", transa=range(3), transb=range(3))
def padded(gpu, letter, transa, transb):
    handle, type = gpu.create("cublasCreate_v2", "cublasDestroy_v2"), TYPES[letter]
    a, b, c = (gpu.upload(gpu.random(type, rows, 7)) for rows in (9, 8, 6))
    alpha, beta = gpu.random(type, 1), gpu.random(type, 1)
    gpu.call(f"cublas{letter}gemm_v2", handle, transa, transb, 5, 3, 7, alpha, a, 9, b, 8, beta, c, 6)
    gpu.keep("C", c)
