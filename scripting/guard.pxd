cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport int64_t

from engine._core.boundary cimport GAME_HANDLE, Port, Value
from scripting.innards cimport Allocator
from scripting.watchdog cimport BREACH_TICK_BUDGET, Allowance, Watch, note_call

cdef enum:
    CALL_COST = 250         # to the tick, for each call: one under a slice of instructions counts none

cdef struct Memory:
    Allocator inner         # lupa's
    size_t used
    size_t limit            # 0 for none
    const void* refused     # the block and the size of the last request, if it was refused
    size_t refused_size

cdef struct Limits:
    Watch watch
    Memory memory
    Port port               # its `sim` is NULL where there are no ticks
    int tick_member
    int64_t tick
    double spent            # in that tick
    Allowance in_play
    Allowance in_setup


@cython.final
@cython.no_gc_clear
cdef class Guard:
    cdef Limits limits
    cdef object runtime
    cdef object port
    cdef readonly bytes mode_key


cdef inline void begin_tick(Limits* limits, int64_t tick) noexcept nogil:
    limits.tick, limits.spent = tick, 0
    limits.watch.allowed = limits.in_play if tick else limits.in_setup
    limits.watch.period += 1


cdef inline void begin_call(Limits* limits) noexcept nogil:
    """Of a script that no other has set off."""
    cdef Value tick
    if limits.port.sim != NULL:
        limits.port.read(limits.port.sim, GAME_HANDLE, limits.tick_member, &tick)
        if tick.integer != limits.tick:
            begin_tick(limits, tick.integer)
    note_call(&limits.watch)


cdef inline void add_meter(Limits* limits, double counted, double charged) noexcept nogil:
    """For a script that ran past its budget, the first is infinite and the second is that budget."""
    limits.spent += charged if counted == INFINITY else counted + charged


cdef inline bint end_call(Limits* limits) noexcept nogil:
    """Returns whether the run must end."""
    limits.watch.calls += 1
    limits.spent += CALL_COST
    if limits.spent > limits.watch.allowed.instructions and not limits.watch.breach:
        limits.watch.breach = BREACH_TICK_BUDGET
    return limits.watch.breach != 0
