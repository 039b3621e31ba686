"""Keeps native enemies from standing on one spot.

Each claims its patch of floor as it acts, and looks only at who has claimed the patches around, so
the cost does not grow with the crowd.
"""

from libc.stdint cimport int32_t, int64_t

from engine._core.classic.modes cimport MODES_MANOEUVRING, MODE_APPROACHING, MODE_STANDING, is_in
from engine._core.fixed cimport PIXEL, add, magnitude, sign, widen
from engine._core.state cimport SPOT_CELLS, Entity, Sim, Spot, slot_of

cdef enum:
    X_SHIFT = 16 + 5        # patches are 32 px wide and 16 px deep
    DEPTH_SHIFT = 16 + 4
    ROWS = 16
    ROOM_X = 16             # pixels; at most half a patch
    ROOM_DEPTH = 8
    NUDGE = PIXEL * 3 // 2  # faster than an enemy walks in depth


cdef inline Spot* spot_at(Sim* sim, int64_t x, int64_t depth) noexcept nogil:
    return &sim.scratch.spots[((x >> X_SHIFT) * ROWS + (depth >> DEPTH_SHIFT & ROWS - 1)) & SPOT_CELLS - 1]


cdef inline bint gives_way(const Entity* enemy) noexcept nogil:
    """The one whose turn it is to attack keeps its line."""
    cdef int32_t idle = (MODES_MANOEUVRING | 1 << MODE_STANDING) & ~(1 << MODE_APPROACHING)
    return not enemy.passive and is_in(enemy, idle)


cdef void step_aside(const Sim* sim, Entity* enemy, const Entity* other) noexcept nogil:
    cdef int32_t nearer = sign(<int64_t>enemy.depth - other.depth)
    cdef int32_t across = sign(<int64_t>enemy.x - other.x) or -enemy.facing
    if enemy.depth >= widen(sim.level.near_depth):
        nearer = -1 if other.depth >= enemy.depth else 0
    elif enemy.depth <= widen(sim.level.far_depth):
        nearer = 1 if other.depth <= enemy.depth else 0
    elif not nearer:
        nearer = 1 if slot_of(sim, enemy) & 1 else -1
    enemy.velocity_depth = add(enemy.velocity_depth, NUDGE * nearer)
    enemy.velocity_x = add(enemy.velocity_x, NUDGE * across)


cdef void keep_apart(Sim* sim, Entity* enemy) noexcept nogil:
    cdef Spot* spot
    cdef Entity* other
    cdef int32_t corner
    for corner in range(4):
        spot = spot_at(
            sim, enemy.x + widen(ROOM_X if corner & 1 else -ROOM_X),
            enemy.depth + widen(ROOM_DEPTH if corner & 2 else -ROOM_DEPTH),
        )
        other = &sim.world.entities[spot.slot]
        if (
            spot.epoch == sim.scratch.epoch and magnitude(<int64_t>other.x - enemy.x) < widen(ROOM_X)
            and magnitude(<int64_t>other.depth - enemy.depth) < widen(ROOM_DEPTH)
        ):
            if gives_way(enemy):
                step_aside(sim, enemy, other)
            elif gives_way(other):
                step_aside(sim, other, enemy)
            break
    spot_at(sim, enemy.x, enemy.depth)[0] = Spot(sim.scratch.epoch, slot_of(sim, enemy))
