from libc.stdint cimport int32_t

from engine._core.state cimport (
    BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, MAX_PLAYERS, Entity, Request, Sim,
)
from engine._core.tables cimport NONE

cdef void read_buttons(Sim* sim, const int32_t* buttons) noexcept nogil


cdef inline bint holds(const Sim* sim, const Entity* entity, int32_t button) noexcept nogil:
    return entity.player != NONE and sim.world.players[entity.player].held & button != 0


cdef inline int32_t sideways(const Sim* sim, const Entity* entity) noexcept nogil:
    return <int32_t>holds(sim, entity, BUTTON_RIGHT) - <int32_t>holds(sim, entity, BUTTON_LEFT)


cdef inline int32_t depthwise(const Sim* sim, const Entity* entity) noexcept nogil:
    return <int32_t>holds(sim, entity, BUTTON_DOWN) - <int32_t>holds(sim, entity, BUTTON_UP)


cdef inline bint wants(const Sim* sim, const Entity* entity, Request request) noexcept nogil:
    return entity.player != NONE and sim.world.players[entity.player].requests[<int>request] != 0


cdef inline bint take(Sim* sim, const Entity* entity, Request request) noexcept nogil:
    cdef bint wanted = wants(sim, entity, request)
    if wanted:
        sim.world.players[<size_t>entity.player % MAX_PLAYERS].requests[<int>request] = 0
    return wanted
