from engine._core.boundary cimport Port
from engine._core.latch cimport Latch


cdef class PropertyPort:
    cdef Port port
    cdef Latch latch
    cdef object owner       # keeps the memory behind `port.sim` alive


cdef str readable(const char* text)
