/* Converts between float and the two-byte formats. */
#include <cuze/maths.h>

#include <immintrin.h>
#include <string.h>

enum { LANES = 8, NARROW = sizeof(uint16_t), WIDE = sizeof(float), BFLOAT16_NAN = 0x7fff };

#define WITH_F16C __attribute__((target("avx,f16c")))

/* Each of these converts LANES neighbours. */
typedef void converter(char *to, const char *from);

WITH_F16C static inline void widen_float16(char *to, const char *from) {
    _mm256_storeu_ps((float *)to, _mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)from)));
}

WITH_F16C static inline void narrow_float16(char *to, const char *from) {
    __m256 wide = _mm256_loadu_ps((const float *)from);
    _mm_storeu_si128((__m128i *)to, _mm256_cvtps_ph(wide, _MM_FROUND_TO_NEAREST_INT));
}

static inline void widen_bfloat16(char *to, const char *from) {
    __m128i narrow = _mm_loadu_si128((const __m128i *)from), zeros = _mm_setzero_si128();
    _mm_storeu_si128((__m128i *)to, _mm_unpacklo_epi16(zeros, narrow));
    _mm_storeu_si128((__m128i *)to + 1, _mm_unpackhi_epi16(zeros, narrow));
}

static inline void narrow_bfloat16(char *to, const char *from) {
    uint32_t wide[LANES];
    uint16_t narrow[LANES];
    memcpy(wide, from, sizeof wide);
    for (int i = 0; i < LANES; i++) {
        bool is_nan = (wide[i] & 0x7fffffff) > 0x7f800000;
        narrow[i] = is_nan ? BFLOAT16_NAN : (wide[i] + 0x7fff + (wide[i] >> 16 & 1)) >> 16;
    }
    memcpy(to, narrow, sizeof narrow);
}

/* Elements that are not neighbours, or too few, go through buffers. */
__attribute__((always_inline)) static inline void convert(converter *step, cuze_rows to, int to_size,
                                                          cuze_rows from, int from_size, size_t rows,
                                                          size_t columns) {
    bool is_dense = to.strides[1] == to_size && from.strides[1] == from_size;
    for (size_t row = 0; row < rows; row++) {
        char *out = (char *)to.start + row * to.strides[0];
        const char *in = (const char *)from.start + row * from.strides[0];
        size_t done = 0;
        for (; is_dense && done + LANES <= columns; done += LANES)
            step(out + done * to_size, in + done * from_size);
        for (; done < columns; done += LANES) {
            char gathered[LANES * WIDE] = {0}, converted[LANES * WIDE];
            size_t count = columns - done < LANES ? columns - done : LANES;
            for (size_t i = 0; i < count; i++)
                memcpy(gathered + i * from_size, in + (done + i) * from.strides[1], from_size);
            step(converted, gathered);
            for (size_t i = 0; i < count; i++)
                memcpy(out + (done + i) * to.strides[1], converted + i * to_size, to_size);
        }
    }
}

bool cuze_converts_float16(void) {
    return __builtin_cpu_supports("avx2");
}

WITH_F16C void cuze_widen_float16(cuze_rows to, cuze_rows from, size_t rows, size_t columns) {
    convert(widen_float16, to, WIDE, from, NARROW, rows, columns);
}

WITH_F16C void cuze_narrow_float16(cuze_rows to, cuze_rows from, size_t rows, size_t columns) {
    convert(narrow_float16, to, NARROW, from, WIDE, rows, columns);
}

void cuze_widen_bfloat16(cuze_rows to, cuze_rows from, size_t rows, size_t columns) {
    convert(widen_bfloat16, to, WIDE, from, NARROW, rows, columns);
}

void cuze_narrow_bfloat16(cuze_rows to, cuze_rows from, size_t rows, size_t columns) {
    convert(narrow_bfloat16, to, NARROW, from, WIDE, rows, columns);
}
