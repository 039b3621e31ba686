from engine._core.openbor.content cimport Arrival
from engine._core.state cimport Entity, Sim

cdef void clear_spawn_entry(Sim* sim) noexcept nogil
cdef Entity* admit(Sim* sim, const Arrival* arrival) noexcept nogil
cdef void drop_loot(Sim* sim, const Entity* entity) noexcept nogil
cdef Entity* unseat_rider(Sim* sim, Entity* bike) noexcept nogil
