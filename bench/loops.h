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
LOOP(counter) {
    int total = 0;
#pragma omp parallel for simd reduction(+ : total)
    for (int i = 0; i < n; i++)
        total += a[i] > 0.5f;
    *(int *)out += total;
}
LOOP(global_histogram) {
    int *bins = (int *)out;
#pragma omp parallel for reduction(+ : bins[ : 256])
    for (int i = 0; i < n; i++)
        bins[int(a[i] * 256)]++;
}
LOOP(record_hash) { EACH(record, 0, count * 256) { HASH(record); } }
static float small_half(unsigned bits) { return _cvtsh_ss(bits & 0x3bff); }
static __m256 small_halves(const void *eight) {
    return _mm256_cvtph_ps(_mm_and_si128(_mm_loadu_si128((const __m128i *)eight), _mm_set1_epi16(0x3bff)));
}
LOOP(quantised_product) {
    EACH(row, 0, count) {
        float total = 0;
        for (int piece = 0; piece < n / 32; piece++) {
            const unsigned short *weights = (const unsigned short *)a + (row * (n / 32) + piece) * 17;
            const int *inputs = (const int *)b + piece * 9;
            int sum = 0;
            for (int k = 0; k < 32; k++)
                sum += ((const signed char *)(weights + 1))[k] * ((const signed char *)(inputs + 1))[k];
            total += small_half(weights[0]) * small_half(inputs[0]) * sum;
        }
        out[row] = total;
    }
}
LOOP(half_product) {
    EACH(row, 0, count) {
        __m256 totals[4] = {};
        for (int k = 0; k < n; k += 32)
            for (int part = 0; part < 4; part++)
                totals[part] += small_halves((const short *)a + row * n + k + 8 * part) * _mm256_loadu_ps(b + k + 8 * part);
        out[row] = sum_of((const float *)totals, 32);
    }
}
LOOP(rms_norm) {
    EACH(row, 0, count) {
        float squares = 0;
#pragma omp simd reduction(+ : squares)
        for (int i = row * n; i < row * n + n; i++)
            squares += a[i] * a[i];
        float scale = 1 / sqrtf(squares / n + 1e-6f);
        for (int i = 0; i < n; i++)
            out[row * n + i] = a[row * n + i] * scale * b[i];
    }
}
LOOP(rotary_embedding) {
    EACH(row, 0, n / 4096)
    for (int angle = 0; angle < 4096; angle++) {
        ROTATE(row * 4096 + angle, angle);
    }
}
LOOP(gated_activation) { EACH(i, 0, n) out[i] = GATED(a[i], b[i]); }
LOOP(cast_to_half) { EACH(i, 0, n / 8) ((__m128i *)out)[i] = _mm256_cvtps_ph(_mm256_loadu_ps(a + 8 * i), 0); }
LOOP(broadcast_add) {
    EACH(row, 0, n)
    for (int column = 0; column < n; column++)
        out[row * n + column] = a[row * (n - 16) + column] + b[column];
}
LOOP(column_sums) {
    EACH(part, 0, n / 512) {
        float totals[512] = {};
        for (int row = 0; row < n; row++)
            for (int column = 0; column < 512; column++)
                totals[column] += a[row * n + part * 512 + column];
        std::copy_n(totals, 512, out + part * 512);
    }
}
LOOP(max_pool) {
    EACH(y, 0, n)
    for (int x = 0; x < n; x++) {
        POOL(x, y);
    }
}
LOOP(embedding) { EACH(row, 0, count * 256 / n) std::copy_n(a + ((const unsigned *)b)[row] % 16381 * n, n, out + row * n); }
