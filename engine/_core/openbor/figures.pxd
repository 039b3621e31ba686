from engine._core.openbor.display cimport Display

cdef int add_entities(Display display) except -1
