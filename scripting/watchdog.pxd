from libc.stdint cimport int64_t

from scripting.innards cimport Innards

cdef extern from "pythread.h":
    unsigned long PyThread_get_thread_ident() noexcept nogil

cdef enum Breach:
    BREACH_NONE
    BREACH_MEMORY
    BREACH_TICK_BUDGET
    BREACH_CALL_TIME
    BREACH_TICK_TIME
    BREACH_LOADING_TIME
    BREACH_STACK

# As in limits.py.
cdef struct Allowance:
    double instructions
    double call_time
    double tick_time
    double loading_time

# What the watchdog saw when it last looked, and the seconds that it has counted.
cdef struct Sample:
    unsigned int calls
    unsigned int period
    int64_t clock
    double time             # negative if unknown
    double call_time
    double tick_time
    double loading_time

# One runtime, as the watchdog sees it. The thread that runs scripts writes the volatile fields, with no lock.
cdef struct Watch:
    Watch* next
    Watch* previous
    Innards innards
    Allowance allowed
    volatile unsigned int calls     # one more as a call begins and as it ends, so odd while a script runs
    volatile unsigned int period    # another for each tick
    volatile int pauses             # above 0 while the host works for the script
    volatile int breach             # the first
    volatile bint is_uncounted      # whether the running script needs `start_count` before it can be stopped
    volatile int64_t clock
    unsigned long thread            # whose clock that is
    void (*start_count)(void* context) noexcept nogil
    void* context
    Sample seen


cdef void begin_watching(Watch* watch) noexcept
cdef void end_watching(Watch* watch) noexcept
cdef void leave_hook_alone(Watch* watch) noexcept
cdef void forgive(Watch* watch) noexcept
cdef void follow_this_thread(Watch* watch) noexcept nogil
