from engine._core.boundary cimport Value
from engine._core.state cimport Entity, Sim

cdef void play_as_asked(Sim* sim, Entity* entity, const Value* given) noexcept nogil
