ctypedef void* (*Allocate)(void* context, void* block, size_t old_size, size_t new_size) noexcept nogil

# Named as in lua.h and lstate.h, these are runs of fields within Lua's own structs.
cdef struct Allocator:
    Allocate frealloc
    void* ud

cdef struct Countdown:
    volatile int basehookcount
    volatile int hookcount

cdef struct Innards:
    Allocator* allocator
    Countdown* countdown
    const void** call_event     # the name under which Lua looks for a `__call`
    const void* call_name       # "__call"
    const void* secret          # a name that no script knows

cdef enum:
    ALARM = 3                   # the count by which lua/budget.lua knows that it must stop the script


cdef bytes take_hold(runtime, Innards* innards)


cdef inline void sound_alarm(const Innards* innards) noexcept nogil:
    """Makes the count hook, if it is on, run before the next instruction. Any thread may."""
    innards.countdown.basehookcount = ALARM
    innards.countdown.hookcount = 1


cdef inline void disable_call_event(const Innards* innards) noexcept nogil:
    """A table that is its own `__call` keeps Lua within one instruction for minutes."""
    innards.call_event[0] = innards.secret
