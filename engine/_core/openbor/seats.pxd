from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport fixed
from engine._core.state cimport Entity, Player, Sim

cdef void award(Sim* sim, Player* player, int64_t points) noexcept nogil
cdef void send_in(Sim* sim, int32_t seat) noexcept nogil
cdef void refill_seats(Sim* sim) noexcept nogil
cdef void lose_life(Sim* sim, Entity* entity) noexcept nogil
cdef Entity* place_idle(Sim* sim, int32_t model, fixed x, fixed depth, int32_t seat) noexcept nogil
cdef bint reaches_exit(Sim* sim, const Entity* entity, Player* player) noexcept nogil
