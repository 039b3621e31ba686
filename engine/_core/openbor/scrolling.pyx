"""Moves a module's camera after the players, and counts how far along the level that has come."""

from libc.stdint cimport INT64_MAX, int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, clamp, fixed, saturate, widen
from engine._core.openbor.actor cimport Scene
from engine._core.openbor.basics cimport course_of, is_lift, present, rules_of, whole
from engine._core.openbor.codes cimport SCROLL_IN, SCROLL_LEFT
from engine._core.openbor.content cimport Course
from engine._core.state cimport MAX_PLAYERS, Entity, Sim

cdef enum:
    PANEL_MARGIN = 12       # rows of a panel that the camera leaves spare for quakes
    ROCKING_MARGIN = 16

# Where the players are along one axis.
cdef struct Spread:
    int64_t least
    int64_t most


cdef inline void take_in(Spread* spread, int64_t place) noexcept nogil:
    spread.least = min(spread.least, place)
    spread.most = max(spread.most, place)


cdef int64_t centred_on(Spread spread, fixed camera, int32_t size, int32_t offset) noexcept nogil:
    """Players who are more than a screen apart hold the camera where it is."""
    if spread.most - spread.least > widen(size):
        return camera
    return (spread.least + spread.most) // 2 + widen(<int64_t>offset - size // 2)


cdef fixed glide(const Sim* sim, fixed camera, int64_t wanted, int64_t end) noexcept nogil:
    cdef int64_t speed = max(course_of(sim).scroll_speed, 0)
    return saturate(clamp(clamp(wanted, camera - speed, camera + speed), 0, max(end, 0)))


cdef fixed advance(Sim* sim, fixed camera, int64_t wanted, int64_t end, bint backward) noexcept nogil:
    """Along the level's own direction. At its end, progress goes on rising as a timer."""
    cdef Scene* scene = &sim.world.stage.bor
    cdef int64_t travelled
    end = max(end, 0)
    if course_of(sim).scrolls_back:
        wanted = min(wanted, end - scene.blockade) if backward else max(wanted, scene.blockade)
    else:
        wanted = min(wanted, camera) if backward else max(wanted, camera)
    camera = glide(sim, camera, wanted, end)
    travelled = end - camera if backward else camera
    scene.progress = add(scene.progress, 1) if travelled >= end else whole(travelled)
    return camera


cdef void follow(Sim* sim, Spread across, Spread down) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    cdef const Course* course = course_of(sim)
    cdef int32_t width = sim.world.width, height = rules_of(sim).height
    cdef int64_t x = centred_on(across, scene.camera_x, width, course.camera_offset_x)
    cdef int64_t y = centred_on(down, scene.camera_y, height, course.camera_offset_y)
    cdef int64_t right_end = widen(sim.level.length - width), bottom_end = widen(course.panel_height - height)
    x, y = clamp(x, scene.least_x, scene.most_x), clamp(y, scene.least_y, scene.most_y)
    if course.scroll <= SCROLL_LEFT:
        bottom_end -= widen(ROCKING_MARGIN if course.rocking else PANEL_MARGIN)
        scene.camera_y = glide(sim, scene.camera_y, y, bottom_end)
        if not scene.waiting:
            scene.camera_x = advance(sim, scene.camera_x, x, right_end, course.scroll == SCROLL_LEFT)
    elif not is_lift(sim):
        scene.camera_x = glide(sim, scene.camera_x, x, right_end)
        if not scene.waiting:
            scene.camera_y = advance(sim, scene.camera_y, y, bottom_end, course.scroll == SCROLL_IN)
    elif not scene.waiting and sim.world.tick & 1:
        scene.camera_y = add(scene.camera_y, PIXEL)
        scene.progress = add(scene.progress, 1)


cdef void scroll(Sim* sim) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    cdef Spread across = Spread(INT64_MAX, -INT64_MAX), down = across
    cdef fixed x = scene.camera_x, y = scene.camera_y
    cdef bint follows_height = course_of(sim).camera_follows_height and course_of(sim).scroll <= SCROLL_LEFT
    cdef const Entity* entity
    cdef int32_t seat
    for seat in range(MAX_PLAYERS):
        if (entity := present(sim, sim.world.players[seat].entity)) != NULL:
            take_in(&across, entity.x)
            take_in(&down, entity.depth - <int64_t>entity.height * follows_height)
    if across.least <= across.most and not scene.completed:
        follow(sim, across, down)
    scene.scrolled_x = saturate(<int64_t>scene.camera_x - x)
    scene.scrolled_y = saturate(<int64_t>scene.camera_y - y)
    sim.world.stage.camera = whole(scene.camera_x)
