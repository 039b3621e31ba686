from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Player, Sim

cdef void steer_in_air(Entity* entity, int32_t held, int32_t flags) noexcept nogil
cdef void act_in_jump(Sim* sim, Entity* entity, Player* player) noexcept nogil
