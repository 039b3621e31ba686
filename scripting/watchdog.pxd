from libc.stdint cimport int64_t

from scripting.innards cimport Innards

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
    int idle_looks          # in a row

# One runtime, as the watchdog sees it. The thread that runs scripts writes the volatile fields, with no lock.
cdef struct Watch:
    Watch* next
    Watch* previous
    bint is_listed
    volatile bint is_alert          # false makes the next call put it on the watchdog's list
    Innards innards
    Allowance allowed
    volatile unsigned int calls     # one more as a call begins and as it ends, so odd while a script runs
    volatile unsigned int period    # another for each tick
    volatile int pauses             # above 0 while the host works for the script
    volatile int breach             # the first
    volatile bint is_uncounted      # whether the running script needs `start_count` before it can be stopped
    volatile int64_t clock          # of the thread that made the last call
    void (*start_count)(void* context) noexcept nogil
    void* context
    Sample seen


cdef void note_call(Watch* watch) noexcept nogil
cdef void end_watching(Watch* watch) noexcept
cdef void leave_hook_alone(Watch* watch) noexcept
cdef void forgive(Watch* watch) noexcept
