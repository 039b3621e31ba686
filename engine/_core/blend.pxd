from libc.stdint cimport int32_t, uint32_t

# Numbered as modules number them.
cdef enum:
    BLEND_NONE
    BLEND_SCREEN
    BLEND_MULTIPLY
    BLEND_OVERLAY
    BLEND_HARD_LIGHT
    BLEND_DODGE
    BLEND_AVERAGE

cdef enum:
    SPAN = 256              # the most pixels that lay_span() takes
    FULL_OPACITY = 0xFFFFFF

# What makes a sprite's colours, and how they meet the canvas. Colours are 0xRRGGBB.
cdef struct Brush:
    const uint32_t* palette     # for a sprite of indices: 256 colours, each with full alpha
    int32_t blend
    uint32_t opacity            # of each channel, in BLEND_AVERAGE without a tint
    uint32_t fill               # replaces every colour, unless 0
    int32_t tint_blend          # how `tint` is laid over the sprite's colours
    uint32_t tint


cdef inline Brush plain_brush(const uint32_t* palette) noexcept nogil:
    return Brush(palette, BLEND_NONE, FULL_OPACITY, 0, BLEND_NONE, 0)


cdef inline bint is_plain(const Brush* brush) noexcept nogil:
    return not (brush.blend | brush.fill | brush.tint_blend)


cdef inline uint32_t blend_alpha(uint32_t under, uint32_t over) noexcept nogil:
    """Red and blue share one multiplication."""
    cdef uint32_t alpha = (over >> 24) + (over >> 31)
    cdef uint32_t red_blue = (over & 0xFF00FF) * alpha + (under & 0xFF00FF) * (256 - alpha)
    cdef uint32_t green = (over & 0xFF00) * alpha + (under & 0xFF00) * (256 - alpha)
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00)


# Spoils `colours`. If `masked`, their alpha comes from a mask, which takes the place of tint and blend.
cdef void lay_span(
    uint32_t* target, uint32_t* colours, Py_ssize_t count, const Brush* brush, bint masked
) noexcept nogil
