"""Applies a drawmethod, a model's or a script's, to an item of the display list."""

from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.blend cimport BLEND_AVERAGE, BLEND_NONE, Brush
from engine._core.draw cimport Rectangle
from engine._core.fixed cimport PIXEL, clamp, saturate
from engine._core.openbor.display cimport Display, Item
from engine._core.openbor.easel cimport STYLE_FLIP_X, STYLE_FLIP_Y, STYLE_ROTATION_TURNS, Style, number_in
from engine._core.openbor.looks cimport Method
from engine._core.warp cimport WATER_PLANE, Pose, Water


cdef inline int32_t known_blend(int32_t blend) noexcept nogil:
    return blend if 0 < blend <= BLEND_AVERAGE else BLEND_NONE


cdef Method method_of(const Style* style, int64_t origin_x, int64_t origin_y) noexcept nogil:
    """The origin is the pixel of the image from which the script's clip counts."""
    return Method(
        max(style.scale_x, -style.scale_x), max(style.scale_y, -style.scale_y),
        (style.config & STYLE_FLIP_X != 0) != (style.scale_x < 0),
        (style.config & STYLE_FLIP_Y != 0) != (style.scale_y < 0),
        style.shift, (style.rotate % 360 + 360) % 360, style.config & STYLE_ROTATION_TURNS != 0, style.blend,
        style.colour_set, as_rgb(style.fill), known_blend(style.tint_blend), as_rgb(style.tint),
        style.red << 16 | style.green << 8 | style.blue, style.repeat_x, style.repeat_y, style.span_x,
        style.span_y, saturate(origin_x + style.clip_x), saturate(origin_y + style.clip_y),
        style.clip_width, style.clip_height,
    )


cdef const uint32_t* table_of(Display display, int64_t table, const uint32_t* otherwise) except? NULL:
    if not table or number_in(table) >= display.album.palette_count:
        return otherwise
    return display.album.palette(<int32_t>number_in(table), otherwise)


cdef Rectangle clipped(Rectangle screen, const Pose* pose, const Method* method) noexcept nogil:
    """The clip is in the image's pixels, and does not turn with it."""
    cdef int64_t left = <int64_t>pose.x - pose.pivot_x + method.clip_x
    cdef int64_t top = <int64_t>pose.y - pose.pivot_y + method.clip_y
    if method.clip_width <= 0 or method.clip_height <= 0:
        return screen
    return Rectangle(
        <int32_t>clamp(left, screen.left, screen.right), <int32_t>clamp(top, screen.top, screen.bottom),
        <int32_t>clamp(left + method.clip_width, screen.left, screen.right),
        <int32_t>clamp(top + method.clip_height, screen.top, screen.bottom),
    )


cdef void apply_method(Item* item, const Method* method, bint turned) noexcept nogil:
    """The item has its place, pivot and palette already."""
    cdef Pose* pose = &item.stamp.pose
    pose[0] = Pose(
        pose.x, pose.y, pose.pivot_x, pose.pivot_y, method.scale_x, method.scale_y, method.flip_x != turned,
        method.flip_y, method.shift,
        (360 - method.rotate) % 360 if turned and method.rotation_turns else method.rotate,
    )
    item.stamp.brush = Brush(
        item.stamp.brush.palette, known_blend(method.blend), method.opacity, method.fill, method.tint_blend,
        method.tint,
    )
    item.stamp.window = clipped(item.stamp.window, pose, method)
    item.columns, item.span_x = method.repeat_x, method.span_x
    item.rows, item.span_y = method.repeat_y, method.span_y


cdef void apply_water(Item* item, const Style* style) noexcept nogil:
    """Water is placed by its corner, and takes the place of scaling and rotation."""
    cdef Pose* pose = &item.stamp.pose
    cdef float pixel = PIXEL
    if style.water_mode == WATER_PLANE and style.far_scale > 0 or style.water_mode and style.amplitude:
        item.water = Water(
            style.water_mode, style.amplitude, style.wavelength / pixel, style.wave_phase,
            style.far_scale / pixel, style.near_scale / pixel, style.water_spacing,
        )
        pose.x -= pose.pivot_x
        pose.y -= pose.pivot_y
