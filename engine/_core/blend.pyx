"""The blend modes, rounded as OpenBOR rounds them. Each is a loop over bytes, which compilers vectorise."""

from libc.stdint cimport uint8_t, uint16_t, uint32_t

ctypedef void (*Mode)(uint8_t* under, const uint8_t* over, Py_ssize_t size) noexcept nogil


cdef inline uint8_t lighten(uint8_t a, uint8_t b) noexcept nogil:
    cdef uint16_t shade = (255 - a) * (255 - b)
    return 255 - (<uint16_t>(shade + 1 + (shade >> 8)) >> 8)    # divides by 255


cdef inline uint8_t darken(uint8_t a, uint8_t b) noexcept nogil:
    return <uint16_t>(a * b) >> 8


cdef inline uint8_t contrast(uint8_t decider, uint8_t other) noexcept nogil:
    cdef uint8_t doubled = <uint8_t>(decider << 1)
    return darken(doubled, other) if decider < 128 else lighten(doubled, other)


cdef void screen(uint8_t* under, const uint8_t* over, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(size):
        under[index] = lighten(over[index], under[index])


cdef void multiply(uint8_t* under, const uint8_t* over, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(size):
        under[index] = darken(over[index], under[index])


cdef void overlay(uint8_t* under, const uint8_t* over, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(size):
        under[index] = contrast(under[index], over[index])


cdef void hard_light(uint8_t* under, const uint8_t* over, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(size):
        under[index] = contrast(over[index], under[index])


cdef void dodge(uint8_t* under, const uint8_t* over, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(size):
        under[index] = min(under[index] * 256 // (256 - over[index]), 255)


cdef void average(uint8_t* under, const uint8_t* over, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(size):
        under[index] = (under[index] + over[index]) >> 1


cdef Mode[7] MODES = [NULL, screen, multiply, overlay, hard_light, dodge, average]


cdef inline void combine(int mode, uint32_t* under, const uint32_t* over, Py_ssize_t count) noexcept nogil:
    MODES[mode](<uint8_t*>under, <const uint8_t*>over, count * 4)


cdef void weigh(
    uint32_t* target, const uint32_t* colours, const uint32_t* weights, Py_ssize_t count
) noexcept nogil:
    cdef uint8_t* under = <uint8_t*>target
    cdef const uint8_t* over = <const uint8_t*>colours
    cdef const uint8_t* weight = <const uint8_t*>weights
    cdef Py_ssize_t index
    for index in range(count * 4):
        under[index] = <uint16_t>(over[index] * weight[index] + under[index] * (255 - weight[index])) >> 8


cdef inline void flood(uint32_t* colours, uint32_t colour, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(count):
        colours[index] = colour


cdef void lay_span(
    uint32_t* target, uint32_t* colours, Py_ssize_t count, const Brush* brush, bint masked
) noexcept nogil:
    cdef uint32_t[SPAN] operands
    cdef Py_ssize_t index
    if masked:
        for index in range(count):
            operands[index] = (colours[index] >> 24) * 0x010101
    if brush.fill:
        flood(colours, brush.fill | 0xFF000000U, count)
    if masked:
        weigh(target, colours, operands, count)
        return
    if brush.tint_blend:
        flood(operands, brush.tint, count)
        combine(brush.tint_blend, colours, operands, count)

    if brush.blend == BLEND_AVERAGE and brush.opacity != FULL_OPACITY and not brush.tint_blend:
        flood(operands, brush.opacity, count)
        weigh(target, colours, operands, count)
    elif brush.blend:
        combine(brush.blend, target, colours, count)
    elif brush.tint_blend:
        for index in range(count):
            target[index] = colours[index]
    else:
        for index in range(count):
            target[index] = blend_alpha(target[index], colours[index])
