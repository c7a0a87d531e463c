// What each kernel computes, as the OpenMP loop that one would write for a CPU. `count` is the size of the grid.
#define LOOP(name) static void name##_loop(const float *__restrict a, const float *__restrict b, float *__restrict out, int n, int count)
#define EACH(i, from, to) _Pragma("omp parallel for") for (int i = from; i < to; i++)

LOOP(empty) {}
LOOP(vector_add) { EACH(i, 0, n) out[i] = a[i] + b[i]; }
LOOP(strided_float4) { EACH(i, 0, n) out[i] = 2 * a[i] + b[i]; }
LOOP(stencil_2d) {
    EACH(y, 1, n - 1)
    for (int i = y * n + 1; i < y * n + n - 1; i++)
        out[i] = 0.2f * (a[i] + a[i - 1] + a[i + 1] + a[i - n] + a[i + n]);
}
LOOP(stencil_3d) {
    EACH(z, 1, n - 1)
    for (int row = (z * n + 1) * n; row < (z * n + n - 1) * n; row += n)
        for (int i = row + 1; i < row + n - 1; i++)
            out[i] = a[i] + a[i - 1] + a[i + 1] + a[i - n] + a[i + n] + a[i - n * n] + a[i + n * n];
}
LOOP(tiled_product) {
    EACH(row, 0, n) {
        std::fill_n(out + row * n, n, 0);
        for (int k = 0; k < n; k++)
            for (int column = 0; column < n; column++)
                out[row * n + column] += a[row * n + k] * b[k * n + column];
    }
}
LOOP(transpose) {
    EACH(tile, 0, n / 32 * (n / 32))
    for (int x = tile % (n / 32) * 32, end = x + 32; x < end; x++)
        for (int y = tile / (n / 32) * 32, last = y + 32; y < last; y++)
            out[x * n + y] = a[y * n + x];
}
static float sum_of(const float *values, int count) {
    float total = 0;
#pragma omp simd reduction(+ : total)
    for (int i = 0; i < count; i++)
        total += values[i];
    return total;
}
LOOP(shared_reduction) { EACH(i, 0, n / 256) out[i] = sum_of(a + i * 256, 256); }
LOOP(shuffle_reduction) { EACH(i, 0, n / 32) out[i] = sum_of(a + i * 32, 32); }
LOOP(scan) { EACH(i, 0, n / 256) std::partial_sum(a + i * 256, a + i * 256 + 256, out + i * 256); }
LOOP(histogram) {
    EACH(block, 0, count) {
        int bins[256] = {};
        for (int i = 0; i < 16384; i++)
            bins[int(a[block * 16384 + i] * 256)]++;
        std::copy_n(bins, 256, out + block * 256);
    }
}
LOOP(n_body) {
    EACH(i, 0, n) {
        float pull = 0;
#pragma omp simd reduction(+ : pull)
        for (int j = 0; j < n; j++) {
            float dx = a[j] - a[i], dy = a[n + j] - a[n + i], dz = a[2 * n + j] - a[2 * n + i];
            float inverse = 1 / sqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
            pull += b[j] * inverse * inverse * inverse;
        }
        out[i] = pull;
    }
}
LOOP(black_scholes) { EACH(i, 0, n) { PRICE(i); } }
LOOP(divergent_loop) { EACH(i, 0, n) { ESCAPE(i); } }
LOOP(sparse_product) { EACH(row, 0, n) { SPARSE_ROW(row); } }
LOOP(softmax) {
    EACH(row, 0, count) {
        float most = *std::max_element(a + row * n, a + row * n + n);
        for (int i = row * n; i < row * n + n; i++)
            out[i] = expf(a[i] - most);
        float total = sum_of(out + row * n, n);
        for (int i = row * n; i < row * n + n; i++)
            out[i] /= total;
    }
}
LOOP(layer_norm) {
    EACH(row, 0, count) {
        float mean = sum_of(a + row * n, n) / n, squares = 0;
#pragma omp simd reduction(+ : squares)
        for (int i = row * n; i < row * n + n; i++)
            squares += a[i] * a[i];
        float scale = 1 / sqrtf(squares / n - mean * mean);
        for (int i = 0; i < n; i++)
            out[row * n + i] = (a[row * n + i] - mean) * scale * b[i];
    }
}
