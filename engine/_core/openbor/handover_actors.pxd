from engine._core.openbor.counterparts cimport Counterparts
from engine._core.state cimport Sim

cdef int carry_actors(Counterparts edit, Sim* sim) except -1
