from cpython.pythread cimport PyThread_get_thread_ident

from engine._core.hints cimport unlikely
from engine._core.state cimport Sim, renew_rations


cdef class Latch:
    cdef Sim* sim
    cdef long holder        # the thread that is ticking, drawing or otherwise changing the world, or 0

    cdef int refuse(self) except -1
    cdef int take(self) except -1


cdef inline int admit(Latch latch) except -1:
    """For a brief use under the GIL. The holder's own scripts and callbacks are let in."""
    if not latch.holder:
        renew_rations(latch.sim)
    elif unlikely(latch.holder != PyThread_get_thread_ident()):
        latch.refuse()
    return 0


cdef inline void release(Latch latch) noexcept:
    latch.holder = 0
