from libc.stdint cimport int32_t

from engine._core.fixed cimport add, fixed
from engine._core.state cimport Entity, Sim

cdef enum:
    GRAVITY = 0x4000        # 0.25 px a tick, each tick
    SCREEN_MARGIN = 16      # pixels that players keep from the screen's edges

cdef void confine(const Sim* sim, Entity* entity) noexcept nogil
cdef void apply_physics(Sim* sim, Entity* entity) noexcept nogil


cdef inline bint is_airborne(const Entity* entity) noexcept nogil:
    return entity.height > 0 or entity.impulse_up > 0


cdef inline void fly(Entity* entity, fixed gravity, int32_t ticks_per_unit) noexcept nogil:
    """One tick of rising or falling. Speed and `gravity` count per `ticks_per_unit` ticks."""
    entity.height = add(entity.height, entity.impulse_up // ticks_per_unit)
    entity.impulse_up = add(entity.impulse_up, gravity // ticks_per_unit)


cdef inline void stop_on_floor_plane(Entity* entity) noexcept nogil:
    entity.velocity_x = entity.velocity_depth = 0
    entity.impulse_x = entity.impulse_depth = 0
