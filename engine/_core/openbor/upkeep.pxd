from libc.stdint cimport int32_t, int64_t

from engine._core.state cimport Entity, Sim

cdef void meet_fate(Sim* sim, Entity* entity) noexcept nogil
cdef void stand_still(const Sim* sim, Entity* entity) noexcept nogil
cdef void wear_off(const Sim* sim, Entity* entity) noexcept nogil
cdef void drift_with_camera(const Sim* sim, Entity* entity) noexcept nogil
cdef void gain_mp(Entity* entity, int64_t amount) noexcept nogil
cdef int32_t mp_rate_of(const Sim* sim, const Entity* entity) noexcept nogil
cdef void recuperate(Sim* sim, Entity* entity) noexcept nogil
