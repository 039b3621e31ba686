/* Lays a block of pixels on another, several at a time. Every version gives the same pixels.
 *
 * SSE2 and NEON are part of x86-64 and of 64-bit Arm. AVX2 is compiled for one function alone, and is used
 * only if the processor says that it has it.
 */

#include <stddef.h>
#include <stdint.h>

typedef enum {
    LAY_COPY, /* for a block that has no clear pixel */
    LAY_OVER,
    LAY_MULTIPLY, /* from here on they round as blend.pyx does */
    LAY_SCREEN,
    LAY_BLEND /* by all of alpha, in which 128 to 255 count as 129 to 256 */
} Laying;

/* Pixels are 0xAARRGGBB. One of `over` is clear unless its top bit is set, or it blends.
 * Strides count pixels. */
typedef struct {
    uint32_t *under;
    ptrdiff_t under_stride;
    const uint32_t *over; /* what goes on the first of `under`; a mirrored row is read leftward from here */
    ptrdiff_t over_stride;
    int32_t width;
    int32_t height;
    int mirrored;
    Laying laying;
} Block;

static inline uint32_t mix_1(uint32_t under, uint32_t over, Laying laying) {
    uint32_t mixed = 0, weight = (over >> 24) + (over >> 31);
    if (laying == LAY_COPY || laying == LAY_OVER)
        return laying == LAY_COPY || over >> 31 ? over : under;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t a = over >> shift & 0xFF, b = under >> shift & 0xFF;
        if (laying == LAY_BLEND)
            mixed |= (a * weight + b * (256 - weight)) >> 8 << shift;
        else
            mixed |= (laying == LAY_MULTIPLY ? a * b >> 8 : 255 - (255 - a) * (255 - b) / 255) << shift;
    }
    return laying == LAY_BLEND || over >> 31 ? mixed : under;
}

static void lay_1(const Block *given) {
    const Block block = *given;
    for (int32_t y = 0; y < block.height; y++) {
        uint32_t *under = block.under + y * block.under_stride;
        const uint32_t *over = block.over + y * block.over_stride;
        for (int32_t x = 0; x < block.width; x++)
            under[x] = mix_1(under[x], over[block.mirrored ? -x : x], block.laying);
    }
}

#define DEFINE_MIX(N) \
    static inline Pixels##N mix_##N(Pixels##N under, Pixels##N over, Laying laying) { \
        switch (laying) { \
        case LAY_COPY: return over; \
        case LAY_OVER: return choose_##N(over, over, under); \
        case LAY_MULTIPLY: return choose_##N(over, multiply_##N(over, under, 0), under); \
        case LAY_BLEND: return blend_##N(under, over); \
        default: return choose_##N(over, invert_##N(multiply_##N(invert_##N(over), invert_##N(under), 1)), under); \
        } \
    }

/* For a block at least N wide. A row's last vector overlaps the one before it, so it is worked out first,
 * from pixels that nothing has been laid on yet. A copy may overlap anywhere, and so aligns its stores. */
#define MIX(N, x, MIRRORED, LAYING) \
    mix_##N(load_##N(under + (x)), MIRRORED ? reverse_##N(load_##N(over - (x) - (N - 1))) : load_##N(over + (x)), \
            LAYING)
#define LAY_ROWS(N, MIRRORED, LAYING) \
    for (int32_t y = 0; y < block.height; y++) { \
        uint32_t *under = block.under + y * block.under_stride; \
        const uint32_t *over = block.over + y * block.over_stride; \
        Pixels##N end = MIX(N, last, MIRRORED, LAYING); \
        ptrdiff_t x = 0; \
        if (LAYING == LAY_COPY) { \
            store_##N(under, MIX(N, 0, MIRRORED, LAYING)); \
            x = N - (uintptr_t)under / sizeof *under % N; \
        } \
        for (; x < last; x += N) \
            store_##N(under + x, MIX(N, x, MIRRORED, LAYING)); \
        store_##N(under + last, end); \
    }
#define LAY_EITHER_WAY(N, LAYING) if (block.mirrored) LAY_ROWS(N, 1, LAYING) else LAY_ROWS(N, 0, LAYING)
#define DEFINE_LAY(N) \
    static void lay_##N(const Block *given) { \
        const Block block = *given; \
        const ptrdiff_t last = block.width - N; \
        switch (block.laying) { \
        case LAY_COPY: LAY_EITHER_WAY(N, LAY_COPY) break; \
        case LAY_OVER: LAY_EITHER_WAY(N, LAY_OVER) break; \
        case LAY_MULTIPLY: LAY_EITHER_WAY(N, LAY_MULTIPLY) break; \
        case LAY_SCREEN: LAY_EITHER_WAY(N, LAY_SCREEN) break; \
        case LAY_BLEND: LAY_EITHER_WAY(N, LAY_BLEND) break; \
        } \
    }

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HAS_4_LANES
#include <immintrin.h>

typedef __m128i Pixels4;
static inline Pixels4 load_4(const uint32_t *from) { return _mm_loadu_si128((const Pixels4 *)from); }
static inline void store_4(uint32_t *to, Pixels4 pixels) { _mm_storeu_si128((Pixels4 *)to, pixels); }
static inline Pixels4 reverse_4(Pixels4 pixels) { return _mm_shuffle_epi32(pixels, 0x1B); }

/* Of bytes that have been widened to 16 bits: their product over 255, or else over 256. */
static inline Pixels4 scale_4(Pixels4 a, Pixels4 b, int by_255) {
    Pixels4 product = _mm_mullo_epi16(a, b);
    if (by_255)
        product = _mm_add_epi16(_mm_add_epi16(product, _mm_set1_epi16(1)), _mm_srli_epi16(product, 8));
    return _mm_srli_epi16(product, 8);
}

static inline Pixels4 multiply_4(Pixels4 a, Pixels4 b, int by_255) {
    Pixels4 zero = _mm_setzero_si128();
    return _mm_packus_epi16(scale_4(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero), by_255),
                            scale_4(_mm_unpackhi_epi8(a, zero), _mm_unpackhi_epi8(b, zero), by_255));
}

static inline Pixels4 weigh_4(Pixels4 under, Pixels4 over) {
    Pixels4 alpha = _mm_shufflehi_epi16(_mm_shufflelo_epi16(over, 0xFF), 0xFF);
    Pixels4 change = _mm_mullo_epi16(_mm_sub_epi16(over, under), _mm_add_epi16(alpha, _mm_srli_epi16(alpha, 7)));
    return _mm_srli_epi16(_mm_add_epi16(_mm_slli_epi16(under, 8), change), 8);
}

static inline Pixels4 blend_4(Pixels4 under, Pixels4 over) {
    Pixels4 zero = _mm_setzero_si128();
    return _mm_packus_epi16(weigh_4(_mm_unpacklo_epi8(under, zero), _mm_unpacklo_epi8(over, zero)),
                            weigh_4(_mm_unpackhi_epi8(under, zero), _mm_unpackhi_epi8(over, zero)));
}

static inline Pixels4 invert_4(Pixels4 pixels) { return _mm_xor_si128(pixels, _mm_set1_epi32(-1)); }

static inline Pixels4 choose_4(Pixels4 decider, Pixels4 over, Pixels4 under) {
    Pixels4 is_drawn = _mm_srai_epi32(decider, 31);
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

static inline uint8x8_t scale_4(uint8x8_t a, uint8x8_t b, int by_255) {
    uint16x8_t product = vmull_u8(a, b);
    if (by_255)
        product = vaddq_u16(vaddq_u16(product, vdupq_n_u16(1)), vshrq_n_u16(product, 8));
    return vshrn_n_u16(product, 8);
}

static inline Pixels4 multiply_4(Pixels4 first, Pixels4 second, int by_255) {
    uint8x16_t a = vreinterpretq_u8_u32(first), b = vreinterpretq_u8_u32(second);
    return vreinterpretq_u32_u8(vcombine_u8(scale_4(vget_low_u8(a), vget_low_u8(b), by_255),
                                            scale_4(vget_high_u8(a), vget_high_u8(b), by_255)));
}

static inline uint8x8_t weigh_4(uint8x8_t under, uint8x8_t over) {
    uint8x8_t alpha = vtbl1_u8(over, vcreate_u8(0x0707070703030303));
    uint16x8_t sum = vmlal_u8(vmull_u8(over, alpha), under, vmvn_u8(alpha));
    return vshrn_n_u16(vaddw_u8(sum, vbsl_u8(vcge_u8(alpha, vdup_n_u8(128)), over, under)), 8);
}

static inline Pixels4 blend_4(Pixels4 under, Pixels4 over) {
    uint8x16_t a = vreinterpretq_u8_u32(under), b = vreinterpretq_u8_u32(over);
    return vreinterpretq_u32_u8(
        vcombine_u8(weigh_4(vget_low_u8(a), vget_low_u8(b)), weigh_4(vget_high_u8(a), vget_high_u8(b))));
}

static inline Pixels4 invert_4(Pixels4 pixels) { return vmvnq_u32(pixels); }

static inline Pixels4 choose_4(Pixels4 decider, Pixels4 over, Pixels4 under) {
    return vbslq_u32(vcltzq_s32(vreinterpretq_s32_u32(decider)), over, under);
}
#endif

#ifdef HAS_4_LANES
DEFINE_MIX(4)
DEFINE_LAY(4)
#endif

#ifdef FOR_AVX2
typedef __m256i Pixels8;
FOR_AVX2 static inline Pixels8 load_8(const uint32_t *from) { return _mm256_loadu_si256((const Pixels8 *)from); }
FOR_AVX2 static inline void store_8(uint32_t *to, Pixels8 pixels) { _mm256_storeu_si256((Pixels8 *)to, pixels); }

FOR_AVX2 static inline Pixels8 reverse_8(Pixels8 pixels) {
    return _mm256_permutevar8x32_epi32(pixels, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

FOR_AVX2 static inline Pixels8 scale_8(Pixels8 a, Pixels8 b, int by_255) {
    Pixels8 product = _mm256_mullo_epi16(a, b);
    if (by_255)
        product = _mm256_add_epi16(_mm256_add_epi16(product, _mm256_set1_epi16(1)), _mm256_srli_epi16(product, 8));
    return _mm256_srli_epi16(product, 8);
}

FOR_AVX2 static inline Pixels8 multiply_8(Pixels8 a, Pixels8 b, int by_255) {
    Pixels8 zero = _mm256_setzero_si256();
    return _mm256_packus_epi16(scale_8(_mm256_unpacklo_epi8(a, zero), _mm256_unpacklo_epi8(b, zero), by_255),
                               scale_8(_mm256_unpackhi_epi8(a, zero), _mm256_unpackhi_epi8(b, zero), by_255));
}

FOR_AVX2 static inline Pixels8 weigh_8(Pixels8 under, Pixels8 over) {
    Pixels8 alpha = _mm256_shufflehi_epi16(_mm256_shufflelo_epi16(over, 0xFF), 0xFF);
    Pixels8 weight = _mm256_add_epi16(alpha, _mm256_srli_epi16(alpha, 7));
    Pixels8 change = _mm256_mullo_epi16(_mm256_sub_epi16(over, under), weight);
    return _mm256_srli_epi16(_mm256_add_epi16(_mm256_slli_epi16(under, 8), change), 8);
}

FOR_AVX2 static inline Pixels8 blend_8(Pixels8 under, Pixels8 over) {
    Pixels8 zero = _mm256_setzero_si256();
    return _mm256_packus_epi16(weigh_8(_mm256_unpacklo_epi8(under, zero), _mm256_unpacklo_epi8(over, zero)),
                               weigh_8(_mm256_unpackhi_epi8(under, zero), _mm256_unpackhi_epi8(over, zero)));
}

FOR_AVX2 static inline Pixels8 invert_8(Pixels8 pixels) { return _mm256_xor_si256(pixels, _mm256_set1_epi32(-1)); }

FOR_AVX2 static inline Pixels8 choose_8(Pixels8 decider, Pixels8 over, Pixels8 under) {
    return _mm256_castps_si256(
        _mm256_blendv_ps(_mm256_castsi256_ps(under), _mm256_castsi256_ps(over), _mm256_castsi256_ps(decider)));
}

FOR_AVX2 DEFINE_MIX(8)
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
        lay_8(block);
        return;
    }
#endif
#ifdef HAS_4_LANES
    if (lanes >= 4 && block->width >= 4) {
        lay_4(block);
        return;
    }
#endif
    lay_1(block);
}
