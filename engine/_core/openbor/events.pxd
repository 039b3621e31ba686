from libc.stdint cimport int32_t, int64_t

from engine._core.state cimport Entity, Occasion, Sim

cdef void take_up_hooks(const Sim* sim, Entity* entity) noexcept nogil
cdef void note_number(Occasion* occasion, int32_t local, int64_t number) noexcept nogil
cdef void announce(Sim* sim, Entity* entity, int32_t hook, const Occasion* occasion) noexcept nogil
cdef bint survives_scripts(Sim* sim, Entity* entity) noexcept nogil
cdef void mark_lifetime(Sim* sim, Entity* entity, int32_t entry) noexcept nogil
cdef void run_moment(
    Sim* sim, bint of_module, int32_t moment, int32_t entry, const Occasion* occasion
) noexcept nogil
cdef void mark_moment(Sim* sim, int32_t moment, const Occasion* occasion) noexcept nogil
cdef void mark_level_lifetime(Sim* sim, int32_t entry) noexcept nogil
