from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport clamp, fixed
from engine._core.openbor.script.declaring cimport Fields
from engine._core.table cimport Member
from engine._core.values cimport to_whole

# The bounds that the loader puts on the same settings.
cdef enum:
    FARTHEST = 32767 * 65536
    LONGEST = 1 << 28


cdef class LegacyFields(Fields):
    cdef Member* rename(self, str name, str original, bint writable) except NULL
    cdef Member* whole(self, str name, int32_t* field, str help, int32_t low=*, int32_t high=*) except NULL
    cdef Member* decimal(self, str name, fixed* field, str help) except NULL
    cdef Member* flag(self, str name, void* field, int32_t mask, str help) except NULL


cdef Member* read_only(Member* newest) except NULL


cdef inline bint take_whole(const Value* given, int32_t* field) noexcept nogil:
    """False, leaving the field alone, for anything but a finite number: so scripts leave an argument out."""
    cdef int64_t number = 0
    if to_whole(given, &number) != NULL:
        return False
    field[0] = <int32_t>clamp(number, -LONGEST, LONGEST)
    return True


cdef inline Problem set_flags(int32_t* field, int32_t mask, bint on) noexcept nogil:
    field[0] = field[0] | mask if on else field[0] & ~mask
    return NULL
