from engine._core.boundary cimport Port
from engine._core.state cimport Sim

cdef Port port_of(Sim* sim) noexcept
