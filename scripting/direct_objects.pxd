from libc.stdint cimport int64_t, uint16_t

from engine._core.boundary cimport Port, Problem, Value
from scripting.lua_api cimport State, extra_space

cdef enum:
    PIN_COUNT = 8192 + 1    # one for each of the world's slots, and the first for `game`
    HINT_COUNT = 1 << 15
    NAME_BITS = 10

# An object that the registry holds, so that no other can come to have its address.
cdef struct Pin:
    const void* address
    int64_t handle
    int reference

# A method's closure for the object that last asked for it through one pin.
cdef struct Bound:
    int64_t handle
    int reference

cdef struct Name:
    const void* address     # of its Lua string; NULL where the entry is free
    int member
    bint is_method
    Bound* closures         # by pin; NULL until the method is first used

cdef struct Members:
    int by_name             # a reference to the same in a Lua table
    Name names[1 << NAME_BITS]

# The int fields are references into the Lua registry, to what bridge.lua has under the same names.
cdef struct Bridge:
    Port port
    int names
    int objects
    int handles
    int closures
    int object_for
    int explain_unknown
    int wrap
    Members entity
    Members game
    Pin pins[<int>PIN_COUNT]
    uint16_t hints[<int>HINT_COUNT]     # by an object's address, the pin that it last had


cdef int give(State state, Bridge* bridge, const Value* value) noexcept nogil
cdef void take(State state, Bridge* bridge, int index, Value* value) noexcept nogil
cdef int refuse(
    State state, const Bridge* bridge, int member, Problem problem, const Value* given
) noexcept nogil


cdef inline Bridge* bridge_of(State state) noexcept nogil:
    return <Bridge*>extra_space(state)[0]


cdef class DirectObjects:
    cdef Bridge bridge
    cdef object port
