# The code behind the fields and methods that are more than a stored number. properties.pyx names them.

from engine._core.boundary cimport Problem, Value
from engine._core.state cimport Entity, Sim

# Serves as getter, setter or method. `entity` is NULL for members of `game`; a setter's value is given[0].
ctypedef Problem (*Accessor)(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil


cdef class Code:
    cdef Accessor accessor


cdef Code code(Accessor accessor)
