from engine._core.state cimport Entity, Sim

cdef bint try_special(Sim* sim, Entity* entity) noexcept nogil
cdef void perform_special(Sim* sim, Entity* entity) noexcept nogil
cdef void charge_for_specials(Sim* sim) noexcept nogil
