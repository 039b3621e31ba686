"""Paints sprites flipped, scaled, leaning, rotated or as water."""

from libc.math cimport M_PI, cos, floor, sin
from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.blend cimport SPAN, lay_span
from engine._core.draw cimport Canvas, Rectangle, Run, Sprite, blit_row, colour_at

cdef enum:
    WAVE_STEPS = 256
    FINE = 65536            # steps to a pixel along a Ray

# A line through a sprite, which advances by `step_x` and `step_y` for each pixel to the right on the canvas.
cdef struct Ray:
    int64_t x
    int64_t y
    int64_t step_x
    int64_t step_y
    bint wraps              # in x

cdef float[WAVE_STEPS] SWELL = [1 + sin(2 * M_PI * step / <double>WAVE_STEPS) for step in range(WAVE_STEPS)]


cdef inline uint32_t sample(const Stamp* stamp, int64_t x, int64_t y) noexcept nogil:
    """0 where the sprite is clear."""
    cdef const Sprite* sprite = stamp.sprite
    cdef const Run* run
    cdef int32_t index
    if not 0 <= y < sprite.height:
        return 0
    for index in range(sprite.row_start[y], sprite.row_start[y + 1]):
        run = &sprite.runs[index]
        if x < run.x + run.length:
            if x < run.x:
                break
            return colour_at(sprite, stamp.brush.palette, run.first_pixel + <int32_t>x - run.x)
    return 0


cdef void trace(uint32_t* row, int32_t first, int32_t end, const Stamp* stamp, Ray ray) noexcept nogil:
    """Paints the columns from `first`, where the ray starts, to just before `end`."""
    cdef uint32_t[SPAN] colours
    cdef uint32_t colour
    cdef int32_t column, count = 0
    cdef int64_t period = <int64_t>stamp.sprite.width * FINE
    cdef bint masked = stamp.sprite.mask != NULL
    for column in range(first, end):
        if ray.wraps and not 0 <= ray.x < period:
            ray.x = (ray.x % period + period) % period
        colour = sample(stamp, ray.x >> 16, ray.y >> 16)
        if count and (count == SPAN or not colour):
            lay_span(row + column - count, colours, count, &stamp.brush, masked)
            count = 0
        if colour:
            colours[count] = colour
            count += 1
        ray.x += ray.step_x
        ray.y += ray.step_y
    if count:
        lay_span(row + end - count, colours, count, &stamp.brush, masked)


cdef inline uint32_t* row_of(Canvas* canvas, int64_t y) noexcept nogil:
    return canvas.pixels + y * canvas.width


cdef inline int64_t near_edge(
    int32_t low, int32_t high, int32_t pivot, int32_t scale, bint flip
) noexcept nogil:
    """How far the left or top edge of the sprite's bounds lies from the pivot, in UNITs."""
    return (<int64_t>pivot - high if flip else <int64_t>low - pivot) * scale


cdef void paint_upright(Canvas* canvas, const Stamp* stamp) noexcept nogil:
    """Counts rows from the bottom and columns from the right, so that it drops and doubles OpenBOR's."""
    cdef const Pose* pose = &stamp.pose
    cdef const Sprite* sprite = stamp.sprite
    cdef Rectangle box = sprite.bounds, window = stamp.window
    cdef int64_t width = <int64_t>(box.right - box.left) * pose.scale_x
    cdef int64_t height = <int64_t>(box.bottom - box.top) * pose.scale_y
    cdef int64_t drop = near_edge(box.top, box.bottom, pose.pivot_y, pose.scale_y, pose.flip_y) + height
    cdef int64_t reach = near_edge(box.left, box.right, pose.pivot_x, pose.scale_x, pose.flip_x) + width
    cdef int64_t shift = -pose.shift if pose.flip_y else pose.shift
    cdef int64_t bottom = pose.y + (drop >> 8)
    cdef int64_t step_x = UNIT * UNIT // pose.scale_x, step_y = UNIT * UNIT // pose.scale_y
    cdef int64_t y, above, source_y, right, first, end, source_x
    reach += drop * shift >> 8
    for y in range(max(bottom - (height >> 8), window.top), min(bottom, window.bottom)):
        above = bottom - 1 - y
        if pose.flip_y:
            source_y = box.top + (above * step_y >> 8)
        else:
            source_y = box.bottom + (-(above + 1) * step_y >> 8)
        right = pose.x + ((reach - above * shift) >> 8)
        first, end = max(right - (width >> 8), window.left), min(right, window.right)
        if first >= end:
            continue
        if pose.scale_x == UNIT:
            blit_row(
                row_of(canvas, y), <int32_t>first, <int32_t>end, sprite, <int32_t>source_y,
                <int32_t>(right - (sprite.width - box.left if pose.flip_x else box.right)), pose.flip_x,
                &stamp.brush,
            )
            continue
        if pose.flip_x:
            source_x = box.left * UNIT + (right - 1 - first) * step_x
        else:
            source_x = box.right * UNIT - (right - first) * step_x
        trace(
            row_of(canvas, y), <int32_t>first, <int32_t>end, stamp,
            Ray(source_x * UNIT, source_y * FINE, (-step_x if pose.flip_x else step_x) * UNIT, 0, False),
        )


cdef inline int32_t within(double value, int32_t low, int32_t high) noexcept nogil:
    return low if value < low else high if value > high else <int32_t>value


cdef inline double ratio(int32_t scale, bint flip) noexcept nogil:
    return (-scale if flip else scale) / <double>UNIT


cdef Rectangle rotated_bounds(const Stamp* stamp, double sine, double cosine) noexcept nogil:
    cdef const Pose* pose = &stamp.pose
    cdef Rectangle box = stamp.sprite.bounds, window = stamp.window
    cdef Rectangle bounds = Rectangle(window.right, window.bottom, window.left, window.top)
    cdef double scale_x = ratio(pose.scale_x, pose.flip_x), scale_y = ratio(pose.scale_y, pose.flip_y)
    cdef double across, down
    cdef int32_t corner, x, y
    for corner in range(4):
        across = ((box.right if corner & 1 else box.left) - <double>pose.pivot_x) * scale_x
        down = ((box.bottom if corner & 2 else box.top) - <double>pose.pivot_y) * scale_y
        x = within(pose.x + across * cosine - down * sine, window.left, window.right)
        y = within(pose.y + across * sine + down * cosine, window.top, window.bottom)
        bounds.left, bounds.right = min(bounds.left, x), max(bounds.right, x)
        bounds.top, bounds.bottom = min(bounds.top, y), max(bounds.bottom, y)
    return bounds


cdef inline double exact(double value) noexcept nogil:
    """Keeps quarter turns square."""
    return floor(value * 1e9 + 0.5) / 1e9


cdef void paint_rotated(Canvas* canvas, const Stamp* stamp) noexcept nogil:
    cdef const Pose* pose = &stamp.pose
    cdef double sine = exact(sin(pose.degrees * M_PI / 180)), cosine = exact(cos(pose.degrees * M_PI / 180))
    cdef Rectangle area = rotated_bounds(stamp, sine, cosine)
    cdef double per_column = <double>FINE / ratio(pose.scale_x, pose.flip_x)
    cdef double per_row = <double>FINE / ratio(pose.scale_y, pose.flip_y)
    cdef double across = (area.left - <double>pose.x) * per_column
    cdef double down = (area.top - <double>pose.y) * per_row
    cdef Ray ray
    cdef int32_t y
    if pose.flip_x == pose.flip_y:
        sine = -sine
    ray = Ray(
        <int64_t>(pose.pivot_x * <double>FINE + across * cosine - down * sine),
        <int64_t>(pose.pivot_y * <double>FINE + across * sine + down * cosine),
        <int64_t>(per_column * cosine), <int64_t>(per_column * sine), False,
    )
    for y in range(area.top, area.bottom):
        trace(row_of(canvas, y), area.left, area.right, stamp, ray)
        ray.x -= <int64_t>(per_row * sine)
        ray.y += <int64_t>(per_row * cosine)


cdef void paint(Canvas* canvas, const Stamp* stamp) noexcept nogil:
    if not (stamp.pose.scale_x and stamp.pose.scale_y):
        return
    if stamp.pose.degrees:
        paint_rotated(canvas, stamp)
    else:
        paint_upright(canvas, stamp)


cdef inline int32_t swell(float phase, int32_t amplitude) noexcept nogil:
    return <int32_t>(SWELL[<int32_t>phase & (WAVE_STEPS - 1)] * amplitude + 0.5)


cdef void paint_ripples(Canvas* canvas, const Stamp* stamp, const Water* water) noexcept nogil:
    cdef Rectangle window = stamp.window
    cdef int32_t y, top = stamp.pose.y, first = max(top, window.top)
    cdef float phase = water.phase & (WAVE_STEPS - 1)
    cdef float step = <float>WAVE_STEPS / water.wavelength if abs(water.wavelength) > 0.01 else 0
    cdef int32_t rest = swell(phase, water.amplitude) if water.mode == WATER_MOORED else water.amplitude
    phase += (first - top) * step
    for y in range(first, min(top + stamp.sprite.height, window.bottom)):
        phase -= <int32_t>phase & -<int32_t>WAVE_STEPS
        blit_row(
            row_of(canvas, y), window.left, window.right, stamp.sprite, y - top,
            stamp.pose.x + swell(phase, water.amplitude) - rest, False, &stamp.brush,
        )
        phase += step


cdef void trace_toward_zero(
    uint32_t* row, int32_t first, int32_t end, const Stamp* stamp, Ray ray
) noexcept nogil:
    """Rounds a level ray's negative columns up, as OpenBOR does in a plane."""
    cdef int64_t negative = min((max(-ray.x, 0) + ray.step_x - 1) // ray.step_x, end - first)
    trace(row, first, first + <int32_t>negative, stamp, Ray(ray.x + FINE - 1, ray.y, ray.step_x, 0, True))
    ray.x += negative * ray.step_x
    trace(row, first + <int32_t>negative, end, stamp, ray)


cdef void paint_plane(Canvas* canvas, const Stamp* stamp, const Water* water) noexcept nogil:
    """Each row is magnified about the middle of the canvas."""
    cdef const Sprite* sprite = stamp.sprite
    cdef Rectangle window = stamp.window
    cdef int32_t left = stamp.pose.x, top = stamp.pose.y, y
    cdef int32_t first = max(left, window.left), end = min(left + sprite.width, window.right)
    cdef float scale = water.far_scale, growth = (water.near_scale - water.far_scale) / sprite.height
    cdef float source_y = 0
    cdef double step, source_x
    cdef Ray ray
    if first >= end or water.near_scale < 0:
        return
    for y in range(top, min(top + sprite.height, window.bottom)):
        step = 1 / max(<double>scale, 1.0 / <double>UNIT)
        if y >= window.top:
            source_x = (first - canvas.width / 2.0) * step - left + sprite.width
            ray = Ray(
                <int64_t>(source_x * <double>FINE), <int64_t>source_y % sprite.height * FINE,
                max(<int64_t>(step * <double>FINE + 0.5), 1), 0, True,
            )
            trace_toward_zero(row_of(canvas, y), first, end, stamp, ray)
        if water.spacing == ROWS_STRETCHED:
            source_y += step * sprite.height / sprite.width
        else:
            source_y += step if water.spacing == ROWS_TILED else 1
        scale += growth


cdef void paint_water(Canvas* canvas, const Stamp* stamp, const Water* water) noexcept nogil:
    if water.mode == WATER_PLANE and water.far_scale > 0:
        paint_plane(canvas, stamp, water)
    elif water.mode and water.amplitude:
        paint_ripples(canvas, stamp, water)
    else:
        paint(canvas, stamp)
