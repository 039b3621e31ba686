from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.openbor.content cimport Vector
from engine._core.state cimport Entity, Sim

cdef void default_speed(Entity* entity, fixed speed) noexcept nogil
cdef Entity* conceive(Sim* sim, int32_t model, Vector spot, int32_t facing) noexcept nogil
cdef void deliver(Sim* sim, Entity* entity, int32_t type) noexcept nogil
cdef Entity* appear(Sim* sim, int32_t model, Vector spot, int32_t facing, int32_t type) noexcept nogil
cdef Entity* appear_briefly(
    Sim* sim, int32_t model, Vector spot, int32_t facing, int32_t cause
) noexcept nogil
cdef void raise_dust(Sim* sim, const Entity* entity, int32_t model, int32_t cause) noexcept nogil
cdef void dismiss(Sim* sim, Entity* entity) noexcept nogil
