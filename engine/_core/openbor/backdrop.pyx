"""Places a level's layers and panels. All that moves by itself follows from the world's clock."""

from libc.math cimport fmod, trunc
from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memcpy

from engine._core.fixed cimport PIXEL, clamp, saturate
from engine._core.openbor.album cimport Page
from engine._core.openbor.basics cimport SECOND, is_lift
from engine._core.openbor.display cimport Display, Item
from engine._core.openbor.easel cimport Retouch, retouch_for
from engine._core.openbor.looks cimport ANCHOR_FAR_EDGE, ANCHOR_NEAR_EDGE, ENDLESS, Sheet
from engine._core.state cimport Sim
from engine._core.tables cimport NONE
from engine._core.warp cimport WATER_PLANE

cdef enum:
    DEEPEST_OVERLAP = 16    # of one layer's tiles; a frame would take seconds at a span of 1 px
    HEADROOM = 4            # pixels of a panel that lie above a still screen
    ROCKING_KINDS = 3
    ROCK_STEPS = 32
    ROCK_TICKS = SECOND // 8
    FIRST_NEON = 128
    NEON_COLOURS = 8
    NEON_TICKS = SECOND // 3
    LEAD_IN = 20000         # an endless layer lies as if it began this many pictures earlier
    FAR_AWAY = 1 << 28

# Pixels by which a boat, a train and a motor lift the picture, step by step.
cdef const char* ROCKINGS = (
    b"22345677889999887765432211000011"
    b"22222222220420422222222222042042"
    b"22332233223323232233223322332323"
)

# The copies of a layer that are on the screen, along one axis.
cdef struct Tiling:
    int32_t start
    int32_t count
    int32_t span


cdef inline int32_t scenery_time(const Sim* sim) noexcept nogil:
    """Of the last tick played, leaving out those in which time stood still."""
    return max(sim.world.tick - 1 - sim.world.stage.bor.still_ticks, 0)


cdef int32_t sway_of(const Sim* sim) noexcept nogil:
    cdef int32_t quake = <int32_t>clamp(sim.world.stage.bor.quake, -FAR_AWAY, FAR_AWAY)
    cdef int32_t step = scenery_time(sim) // ROCK_TICKS % ROCK_STEPS
    cdef int32_t rocking = sim.world.stage.bor.course.rocking
    if 0 < rocking <= ROCKING_KINDS:
        return quake - HEADROOM - (ROCKINGS[(rocking - 1) * ROCK_STEPS + step] - ord("0"))
    return quake - HEADROOM if quake >= 0 else quake + HEADROOM


cdef inline int64_t remainder_of(double value, int64_t span) noexcept nogil:
    """Of its whole part. fmod() is slow when the quotient is large."""
    return <int64_t>value % span if -1e15 < value < 1e15 else <int64_t>fmod(trunc(value), span)


cdef Tiling tile(
    double position, int32_t nudge, int32_t size, int32_t gap, int32_t repeats, int32_t low, int32_t high
) noexcept nogil:
    """Those that reach between `low` and `high`, if the first is at `position` and then nudged."""
    cdef int64_t span = clamp(<int64_t>size + gap, max(size // DEEPEST_OVERLAP, 1), FAR_AWAY), skipped, count
    cdef int64_t start = nudge
    if repeats == ENDLESS:
        start += remainder_of(position - <double>LEAD_IN * size, span)
        start = low + ((start - low) % span - span) % span
        repeats = FAR_AWAY
    else:
        start += <int64_t>max(-1e15, min(position, 1e15))
    skipped = max(low - start, 0) // span
    start += skipped * span
    count = min((high - start + span - 1) // span, repeats - skipped)
    return Tiling(<int32_t>start, <int32_t>count, <int32_t>span) if count > 0 else Tiling(0, 0, 0)


cdef const uint32_t* light_neon(Display display, const uint32_t* own) except? NULL:
    """The background's palette, with eight colours that go round."""
    cdef const uint32_t* palette = display.album.palette(display.setting.palette, own)
    cdef int32_t index, turn = 2 * (scenery_time(display.sim) // NEON_TICKS + 1)
    if palette == NULL:
        return NULL
    memcpy(display.neon, palette, sizeof(display.neon))
    for index in range(NEON_COLOURS):
        display.neon[FIRST_NEON + index] = palette[FIRST_NEON + (index + turn) % NEON_COLOURS]
    return display.neon


cdef int64_t depth_of(const Sim* sim, const Sheet* sheet) noexcept nogil:
    if sheet.anchor == ANCHOR_FAR_EDGE:
        return <int64_t>sheet.depth + sim.level.far_depth
    return <int64_t>sheet.depth + (sim.level.near_depth if sheet.anchor == ANCHOR_NEAR_EDGE else 0)


cdef int add_sheet(Display display, const Sheet* sheet, int32_t order) except -1:
    cdef const Sim* sim = display.sim
    cdef const Page* page = display.album.page(sheet.image)
    cdef double time = scenery_time(sim), pixel = PIXEL
    cdef double travel_x = sim.world.stage.bor.camera_x / pixel + time * display.setting.speed_x * sheet.drift
    cdef double travel_y = sim.world.stage.bor.camera_y / pixel + time * display.setting.speed_y * sheet.drift
    travel_x += sim.world.stage.bor.drifted_x / pixel * sheet.drift
    travel_y += sim.world.stage.bor.drifted_y / pixel * sheet.drift
    cdef double lag_x = sheet.lag_x, lag_y = 1 if sheet.is_floor and is_lift(sim) else sheet.lag_y
    cdef int32_t margin = 2 * abs(sheet.water.amplitude) if 0 != sheet.water.mode != WATER_PLANE else 0
    cdef Tiling across = tile(
        sheet.x - <float>travel_x * (1 - lag_x), 0, page.sprite.width, sheet.gap_x, sheet.repeat_x,
        -margin, display.screen.right + margin,
    )
    cdef Tiling down = tile(
        sheet.y - <float>travel_y * (1 - lag_y), display.sway if sheet.quakes else 0, page.sprite.height,
        sheet.gap_y, sheet.repeat_y, 0, display.screen.bottom,
    )
    if not (across.count and down.count):
        return 0

    cdef Item item = display.album_item(sheet.image)
    item.is_scenery = True
    item.stamp.pose.x, item.columns, item.span_x = across.start, across.count, across.span
    item.stamp.pose.y, item.rows, item.span_y = down.start, down.count, down.span
    item.stamp.brush.blend = sheet.blend
    if sheet.neon:
        item.stamp.brush.palette, item.image = light_neon(display, page.palette), NONE
    else:
        item.stamp.brush.palette = display.album.palette(display.lighting.palette, page.palette)
    item.water = sheet.water
    item.water.phase = <int32_t>fmod(time * sheet.wave_speed, 256)
    return display.add(&item, depth_of(sim, sheet), order)


cdef int add_scenery(Display display) except -1:
    cdef const Sheet* own
    cdef const Retouch* retouch
    cdef Sheet changed
    cdef int32_t index
    for index in range(display.setting.sheet_count):
        own = &display.looks.sheets[display.setting.first_sheet + index]
        retouch = retouch_for(display.sim, own)
        if retouch == NULL:
            add_sheet(display, own, index)
        elif retouch.is_shown:
            changed = retouch.sheet
            changed.x = saturate(<int64_t>changed.x + own.x - retouch.first_x)
            add_sheet(display, &changed, index)
    return 0
