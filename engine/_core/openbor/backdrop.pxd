from libc.stdint cimport int32_t, int64_t

from engine._core.openbor.display cimport Display
from engine._core.openbor.looks cimport Sheet
from engine._core.state cimport Sim

cdef int32_t sway_of(const Sim* sim) noexcept nogil
cdef int64_t depth_of(const Sim* sim, const Sheet* sheet) noexcept nogil
cdef int add_scenery(Display display) except -1
