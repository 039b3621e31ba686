from libc.stdint cimport int32_t

from engine._core.openbor.counterparts cimport Counterparts
from engine._core.openbor.easel cimport Easel

cdef int carry_easel(Counterparts edit, Easel* easel, int32_t old_level) except -1
