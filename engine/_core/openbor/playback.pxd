from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef void time_frame(const Sim* sim, Entity* entity) noexcept nogil
cdef void enter_frame(Sim* sim, Entity* entity, int32_t number) noexcept nogil
cdef void carry_frame_over(const Sim* sim, Entity* entity, int32_t animation, int32_t number) noexcept nogil
cdef bint restart(Sim* sim, Entity* entity, int32_t slot) noexcept nogil
cdef bint show(Sim* sim, Entity* entity, int32_t slot) noexcept nogil
cdef void show_last_frame(Sim* sim, Entity* entity) noexcept nogil
cdef void next_frame(Sim* sim, Entity* entity) noexcept nogil
