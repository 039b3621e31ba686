from engine._core.state cimport Entity, Sim

cdef bint grab_on_contact(Sim* sim, Entity* entity) noexcept nogil
cdef void hold(Sim* sim, Entity* entity) noexcept nogil
cdef void vault(Sim* sim, Entity* entity) noexcept nogil
cdef void carry(Sim* sim, Entity* entity) noexcept nogil
