"""Keeps a world to one user at a time. Ticks, drawing and Lua all let go of the GIL part-way."""


class WorldBusyError(RuntimeError, ValueError):
    """The world is in the middle of another call."""


cdef class Latch:
    """As a context manager, it holds the world for a call that has several steps."""

    def __init__(self):
        raise TypeError("a Latch comes from a Simulation")

    cdef int refuse(self) except -1:
        if self.holder == PyThread_get_thread_ident():
            raise WorldBusyError("this world is in the middle of another call; wait until that has returned")
        raise WorldBusyError("this world is in use by another thread")

    cdef int take(self) except -1:
        if self.holder:
            self.refuse()
        self.holder = PyThread_get_thread_ident()
        renew_rations(self.sim)
        return 0

    def __enter__(self):
        self.take()

    def __exit__(self, *error):
        release(self)
