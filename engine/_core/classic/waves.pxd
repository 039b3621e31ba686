from engine._core.state cimport Sim

cdef enum:
    TICKS_PER_COUNT = 120   # of the HUD clock

cdef void wind_clock(Sim* sim) noexcept nogil
cdef void run_stage(Sim* sim) noexcept nogil
