from engine._core.state cimport Entity, Sim

cdef void run_frame_effects(Sim* sim, Entity* entity) noexcept nogil
