"""Scrolls the screen after the players."""

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t

from engine._core.fixed cimport clamp, to_pixels
from engine._core.movement cimport SCREEN_MARGIN
from engine._core.state cimport MAX_PLAYERS, Entity, Sim, find

cdef enum:
    CATCH_UP_SPEED = 3      # pixels a tick, after a lock opens
    ARENA_SLACK = 64        # pixels that a player walks back before an arena scrolls left


cdef void follow_players(Sim* sim, int32_t right_limit) noexcept nogil:
    """Keeps the players' midpoint at the centre. A level scrolls only forward, and drags nobody along."""
    cdef int32_t camera = sim.world.stage.camera
    cdef int32_t last = max(right_limit - sim.world.width, 0)
    cdef int32_t rear = INT32_MAX, front = INT32_MIN
    cdef int32_t index, wanted
    cdef const Entity* entity
    for index in range(MAX_PLAYERS):
        entity = find(sim, sim.world.players[index].entity)
        if entity != NULL:
            rear = min(rear, to_pixels(entity.x))
            front = max(front, to_pixels(entity.x))
    if rear > front:
        return
    wanted = (rear + front) // 2 - sim.world.width // 2
    if sim.level.is_arena:
        camera = <int32_t>clamp(clamp(camera, wanted, wanted + ARENA_SLACK), 0, last)
    else:
        camera = max(camera, min(wanted, last, rear - SCREEN_MARGIN, camera + CATCH_UP_SPEED))
    sim.world.stage.camera = camera
