from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef void read_buttons(Sim* sim, const int32_t* buttons) noexcept nogil
cdef void control_player(Sim* sim, Entity* entity) noexcept nogil
