from engine._core.boundary cimport Port


cdef class PropertyPort:
    cdef Port port
    cdef object owner       # keeps the memory behind `port.sim` alive
