/* Lays a block of pixels on another, several at a time. Every version gives the same pixels.
 *
 * SSE2 and NEON are part of x86-64 and of 64-bit Arm. AVX2 is compiled for one function alone, and is used
 * only if the processor says that it has it.
 */

#include <stddef.h>
#include <stdint.h>

/* Pixels are 0xAARRGGBB. One of `over` is clear unless its top bit is set. Strides count pixels. */
typedef struct {
    uint32_t *under;
    ptrdiff_t under_stride;
    const uint32_t *over; /* what goes on the first of `under`; a mirrored row is read leftward from here */
    ptrdiff_t over_stride;
    int32_t width;
    int32_t height;
    int mirrored;
    int multiplies; /* each byte becomes over * under / 256; or else `over` replaces it */
} Block;

static uint32_t multiply_1(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 0xFF) * (b >> shift & 0xFF) >> 8) << shift;
    return product;
}

static void lay_1(Block block) {
    for (int32_t y = 0; y < block.height; y++) {
        uint32_t *under = block.under + y * block.under_stride;
        const uint32_t *over = block.over + y * block.over_stride;
        for (int32_t x = 0; x < block.width; x++) {
            uint32_t colour = over[block.mirrored ? -x : x];
            if (colour >> 31)
                under[x] = block.multiplies ? multiply_1(colour, under[x]) : colour;
        }
    }
}

/* For a block at least N wide. A row's last vector overlaps the one before it, so it is worked out first,
 * from pixels that nothing has been laid on yet. */
#define MIX(N, x, MIRRORED, MULTIPLIES) \
    mix_##N(load_##N(under + (x)), MIRRORED ? reverse_##N(load_##N(over - (x) - (N - 1))) : load_##N(over + (x)), \
            MULTIPLIES)
#define LAY_ROWS(N, MIRRORED, MULTIPLIES) \
    for (int32_t y = 0; y < block.height; y++) { \
        uint32_t *under = block.under + y * block.under_stride; \
        const uint32_t *over = block.over + y * block.over_stride; \
        Pixels##N end = MIX(N, last, MIRRORED, MULTIPLIES); \
        for (ptrdiff_t x = 0; x < last; x += N) \
            store_##N(under + x, MIX(N, x, MIRRORED, MULTIPLIES)); \
        store_##N(under + last, end); \
    }
#define DEFINE_LAY(N) \
    static void lay_##N(Block block) { \
        const ptrdiff_t last = block.width - N; \
        if (block.mirrored && block.multiplies) LAY_ROWS(N, 1, 1) \
        else if (block.multiplies) LAY_ROWS(N, 0, 1) \
        else if (block.mirrored) LAY_ROWS(N, 1, 0) \
        else LAY_ROWS(N, 0, 0) \
    }

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HAS_4_LANES
#include <immintrin.h>

typedef __m128i Pixels4;
static inline Pixels4 load_4(const uint32_t *from) { return _mm_loadu_si128((const Pixels4 *)from); }
static inline void store_4(uint32_t *to, Pixels4 pixels) { _mm_storeu_si128((Pixels4 *)to, pixels); }
static inline Pixels4 reverse_4(Pixels4 pixels) { return _mm_shuffle_epi32(pixels, 0x1B); }

static inline Pixels4 mix_4(Pixels4 under, Pixels4 over, int multiplies) {
    Pixels4 is_drawn = _mm_srai_epi32(over, 31), zero = _mm_setzero_si128();
    if (multiplies)
        over = _mm_packus_epi16(
            _mm_mulhi_epu16(_mm_unpacklo_epi8(zero, over), _mm_unpacklo_epi8(under, zero)),
            _mm_mulhi_epu16(_mm_unpackhi_epi8(zero, over), _mm_unpackhi_epi8(under, zero)));
    return _mm_or_si128(_mm_and_si128(is_drawn, over), _mm_andnot_si128(is_drawn, under));
}

#if defined(__GNUC__) && !defined(_WIN32)
#define FOR_AVX2 __attribute__((target("avx2")))
static int has_avx2(void) { return __builtin_cpu_supports("avx2"); }
#elif defined(_MSC_VER) && !defined(__clang__)
#define FOR_AVX2
#include <intrin.h>
static int has_avx2(void) {
    const int avx_and_xsave = 3 << 27, saves_wide_registers = 6, avx2 = 1 << 5;
    int features[4], more[4];
    __cpuid(features, 1);
    if ((features[2] & avx_and_xsave) != avx_and_xsave)
        return 0;
    __cpuidex(more, 7, 0);
    return (_xgetbv(0) & saves_wide_registers) == saves_wide_registers && (more[1] & avx2);
}
#endif

#elif defined(__aarch64__) || defined(_M_ARM64)
#define HAS_4_LANES
#include <arm_neon.h>

typedef uint32x4_t Pixels4;
static inline Pixels4 load_4(const uint32_t *from) { return vld1q_u32(from); }
static inline void store_4(uint32_t *to, Pixels4 pixels) { vst1q_u32(to, pixels); }

static inline Pixels4 reverse_4(Pixels4 pixels) {
    Pixels4 pairs = vrev64q_u32(pixels);
    return vextq_u32(pairs, pairs, 2);
}

static inline Pixels4 mix_4(Pixels4 under, Pixels4 over, int multiplies) {
    Pixels4 is_drawn = vcltzq_s32(vreinterpretq_s32_u32(over));
    if (multiplies) {
        uint8x16_t a = vreinterpretq_u8_u32(over), b = vreinterpretq_u8_u32(under);
        over = vreinterpretq_u32_u8(vcombine_u8(
            vshrn_n_u16(vmull_u8(vget_low_u8(a), vget_low_u8(b)), 8),
            vshrn_n_u16(vmull_u8(vget_high_u8(a), vget_high_u8(b)), 8)));
    }
    return vbslq_u32(is_drawn, over, under);
}
#endif

#ifdef HAS_4_LANES
DEFINE_LAY(4)
#endif

#ifdef FOR_AVX2
typedef __m256i Pixels8;
FOR_AVX2 static inline Pixels8 load_8(const uint32_t *from) { return _mm256_loadu_si256((const Pixels8 *)from); }
FOR_AVX2 static inline void store_8(uint32_t *to, Pixels8 pixels) { _mm256_storeu_si256((Pixels8 *)to, pixels); }

FOR_AVX2 static inline Pixels8 reverse_8(Pixels8 pixels) {
    return _mm256_permutevar8x32_epi32(pixels, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

FOR_AVX2 static inline Pixels8 mix_8(Pixels8 under, Pixels8 over, int multiplies) {
    Pixels8 is_drawn = _mm256_srai_epi32(over, 31), zero = _mm256_setzero_si256();
    if (multiplies)
        over = _mm256_packus_epi16(
            _mm256_mulhi_epu16(_mm256_unpacklo_epi8(zero, over), _mm256_unpacklo_epi8(under, zero)),
            _mm256_mulhi_epu16(_mm256_unpackhi_epi8(zero, over), _mm256_unpackhi_epi8(under, zero)));
    return _mm256_blendv_epi8(under, over, is_drawn);
}

FOR_AVX2 DEFINE_LAY(8)
#endif

/* The most pixels that this machine can take at a time. */
static int widest_lanes(void) {
#ifdef FOR_AVX2
    if (has_avx2())
        return 8;
#endif
#ifdef HAS_4_LANES
    return 4;
#else
    return 1;
#endif
}

/* `lanes` is at most widest_lanes(). */
static void lay_in_lanes(const Block *block, int lanes) {
#ifdef FOR_AVX2
    if (lanes >= 8 && block->width >= 8) {
        lay_8(*block);
        return;
    }
#endif
#ifdef HAS_4_LANES
    if (lanes >= 4 && block->width >= 4) {
        lay_4(*block);
        return;
    }
#endif
    lay_1(*block);
}
