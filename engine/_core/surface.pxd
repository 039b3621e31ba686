from engine._core.draw cimport Canvas


cdef class Surface:
    cdef Canvas canvas
    cdef void* block
    cdef Py_ssize_t shape[3]
    cdef Py_ssize_t strides[3]

    cdef Canvas* fitting(self, int width, int height) except NULL
