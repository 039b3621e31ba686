"""The few fields inside a Lua state that the sandbox needs, and that lupa gives no way to on every system.

Each is found by its value rather than by an offset, and nothing is written unless all are found.
"""

from libc.stdint cimport uintptr_t

import os

cdef enum:
    THREAD_BYTES = 256      # lua_State is no longer, and the global state follows it in the same block
    GLOBAL_STATE = 3        # in words, or 4 or 5 where a word has 32 bits
    GLOBAL_WORDS = 128      # the global state is longer, and has the names of events within these
    PROBE = 0x5EED1234
    # As in ltm.h.
    TM_INDEX = 0
    TM_MODE = 3
    TM_CALL = 23
    TM_CLOSE = 24

# What lupa has made weak stays so, and the metatable that a long string's buffer gets is still closed.
cdef str SURVEY = """
local secret, probe = ...
local registry = debug.getregistry()
for _, value in pairs(registry) do
  local metatable = type(value) == "table" and getmetatable(value)
  if metatable then metatable[secret] = metatable.__mode end
end
string.rep(" ", 1 << 16)
registry["_UBOX*"][secret] = registry["_UBOX*"].__close
registry["beltline.secret"] = secret
debug.sethook(print, "", probe)
return ("%p %p %p %p %p %p"):format(coroutine.running(), secret, "__index", "__mode", "__call", "__close")
"""


cdef Countdown* find_countdown(const char* thread) noexcept:
    cdef size_t offset
    cdef Countdown* found
    for offset in range(0, THREAD_BYTES, sizeof(int)):
        found = <Countdown*>(thread + offset)
        if found.basehookcount == PROBE and PROBE - 100 < found.hookcount <= PROBE:
            return found
    return NULL


cdef uintptr_t* find_global_state(const uintptr_t* thread, const Countdown* countdown) noexcept:
    """The thread points to it, and ends with the countdown and one more int."""
    cdef uintptr_t end = <uintptr_t>(countdown + 1) + sizeof(int)
    cdef int word
    for word in range(GLOBAL_STATE, GLOBAL_STATE + 3):
        if end <= thread[word] < end + 2 * sizeof(void*):
            return <uintptr_t*>thread[word]
    return NULL


cdef uintptr_t* find_events(uintptr_t* shared, list names) except? NULL:
    cdef uintptr_t* run
    cdef int word
    for word in range(GLOBAL_WORDS - TM_CLOSE):
        run = shared + word
        if run[<int>TM_INDEX] == <uintptr_t>names[0]:
            if [run[<int>TM_MODE], run[<int>TM_CALL], run[<int>TM_CLOSE]] == names[1:]:
                return run
    return NULL


cdef bytes take_hold(runtime, Innards* innards):
    """Renames `__mode` and `__close`, so that they mean nothing however a script gets them into a metatable.

    Returns the new name of both. The runtime must be new.
    """
    cdef bytes secret = os.urandom(16).hex().encode()
    addresses = runtime.execute(SURVEY, secret, PROBE).split()
    thread, secret_address, *names = [int(each, 16) for each in addresses]
    cdef Countdown* countdown = find_countdown(<const char*><uintptr_t>thread)
    runtime.execute("debug.sethook()")
    cdef uintptr_t* shared = NULL
    if countdown != NULL:
        shared = find_global_state(<uintptr_t*><uintptr_t>thread, countdown)
    cdef uintptr_t* events = find_events(shared, names) if shared else NULL
    if events == NULL:
        raise RuntimeError("this build of lupa has a Lua that Beltline cannot make safe for scripts")
    events[<int>TM_MODE] = events[<int>TM_CLOSE] = secret_address
    innards.allocator, innards.countdown = <Allocator*>shared, countdown
    innards.call_event, innards.secret = <const void**>&events[<int>TM_CALL], <void*><uintptr_t>secret_address
    innards.call_name = innards.call_event[0]
    return secret
