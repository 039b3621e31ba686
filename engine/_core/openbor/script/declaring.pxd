from libc.stdint cimport int32_t

from engine._core.members cimport Accessor
from engine._core.table cimport Member, Storage, Subject


cdef class Fields:
    cdef str owner
    cdef str prefix
    cdef Subject subject
    cdef int32_t part
    cdef bint forgives

    cdef Member* add(self, str name, str type, str help, bint writable) except NULL
    cdef Member* stored(self, str name, void* field, Storage storage, str help) except NULL
    cdef Member* shown(self, str name, void* field, Storage storage, str help) except NULL
    cdef Member* computed(self, str name, str type, Accessor getter, Accessor setter, str help) except NULL
    cdef Member* alias(self, str name, str owner, str original) except NULL


cdef void* layout_of(Subject subject) noexcept
cdef Member* declare_function(
    str name, str parameters, Subject subject, Accessor accessor, str help
) except NULL
