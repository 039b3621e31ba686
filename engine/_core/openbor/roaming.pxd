from engine._core.state cimport Entity, Sim

cdef void show_stride(Sim* sim, Entity* entity, const Entity* focus) noexcept nogil
cdef void roam(Sim* sim, Entity* entity) noexcept nogil
