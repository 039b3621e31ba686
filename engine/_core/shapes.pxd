# The shapes that terrain is made of.

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, fixed

# A wall, hole or platform: a trapezoid on the floor, from `depth` back by `extent`. Edges are included.
cdef struct Quad:
    fixed depth
    fixed extent
    fixed near_left
    fixed near_right
    fixed far_left
    fixed far_right
    fixed height
    int32_t kind            # the author's own number
    fixed origin            # the x from which the author measured its corners

# A rectangle of raised floor, in pixels, that climbs evenly from its first column to its last.
cdef struct Slope:
    int32_t x
    int32_t width
    int32_t depth           # of the far edge
    int32_t extent
    fixed left_height
    fixed right_height
    int32_t plateau_x       # from here uphill it has its full height; 0 for nowhere


cdef inline int64_t quad_edge(const Quad* quad, fixed near, fixed far, int64_t depth) noexcept nogil:
    """The x of one side, at a depth within the quad."""
    if near == far or not quad.extent:
        return near
    return near + (<int64_t>far - near) * ((quad.depth - depth) * PIXEL // quad.extent) // PIXEL


cdef inline bint quad_covers(const Quad* quad, int64_t x, int64_t depth) noexcept nogil:
    return (
        <int64_t>quad.depth - quad.extent <= depth <= quad.depth
        and quad_edge(quad, quad.near_left, quad.far_left, depth) <= x
        and x <= quad_edge(quad, quad.near_right, quad.far_right, depth)
    )


cdef inline bint slope_covers(const Slope* slope, int64_t x, int64_t depth) noexcept nogil:
    return 0 <= x - slope.x < slope.width and 0 <= depth - slope.depth < slope.extent


cdef inline fixed slope_height(const Slope* slope, int32_t x) noexcept nogil:
    cdef int64_t rise = <int64_t>slope.right_height - slope.left_height
    if slope.plateau_x and (x >= slope.plateau_x if rise >= 0 else x <= slope.plateau_x):
        return max(slope.left_height, slope.right_height)
    return <fixed>(slope.left_height + rise * (<int64_t>x - slope.x) // max(slope.width - 1, 1))
