"""The direct adapter's batches of reads, which scripting/lua/openbor/batches.lua describes."""

from engine._core.boundary cimport GAME_HANDLE, MAX_ARGUMENTS, VALUE_ENTITY, VALUE_NIL, Problem, Value
from scripting.direct_objects cimport Bridge, bridge_of, give, refuse, take
from scripting.lua_api cimport LUA_REGISTRYINDEX, LUA_TTABLE, State, keep, lua, push, state_of

cdef enum:
    LONGEST = 24            # as in batching.py, and also the most arguments that a batch can have
    STEP_ARGUMENTS = 3
    SPARE_STACK = 8         # for what give() and refuse() push on the way
    UP_BATCH = LUA_REGISTRYINDEX - 1    # the second upvalue keeps the text of the steps' arguments alive

cdef struct Step:
    int member
    int source
    Value arguments[<int>MAX_ARGUMENTS]

# In a userdata, where its steps follow it.
cdef struct Batch:
    int given
    int length


cdef int run_batch(State state) noexcept nogil:
    """No read runs a script, so a batch is never entered twice at once and can write to its steps."""
    cdef Bridge* bridge = bridge_of(state)
    cdef Batch* batch = <Batch*>lua.topointer(state, UP_BATCH)
    cdef Step* step = <Step*>(batch + 1)
    cdef Value[1 + 2 * LONGEST] values
    cdef Problem problem
    cdef int index
    if not lua.checkstack(state, batch.length + SPARE_STACK):
        lua.pushstring(state, "stack overflow")
        return lua.error(state)
    for index in range(1, batch.given + 1):
        take(state, bridge, index, &values[index])
    for index in range(batch.given + 1, batch.given + batch.length + 1):
        if step.source:
            step.arguments[0] = values[step.source]
        problem = bridge.port.call(bridge.port.sim, GAME_HANDLE, step.member, step.arguments, &values[index])
        if problem != NULL:
            return refuse(state, bridge, step.member, problem, step.arguments)
        give(state, bridge, &values[index])
        if values[index].kind == VALUE_ENTITY and lua.gettop(state) != index:   # it has left more beneath
            lua.copy(state, -1, index)
            lua.settop(state, index)
        step += 1
    return batch.length


cdef int bind_batch(State state) noexcept nogil:
    cdef int length = 0, index
    cdef Batch* batch
    while length < LONGEST and lua.rawgeti(state, 2, length + 1) == LUA_TTABLE:
        length += 1
        lua.settop(state, 2)
    lua.settop(state, 2)
    batch = <Batch*>lua.newuserdatauv(state, sizeof(Batch) + length * sizeof(Step), 0)
    batch[0] = Batch(min(<int>lua.tointegerx(state, 1, NULL), <int>LONGEST), length)
    for index in range(length):
        lua.rawgeti(state, 2, index + 1)
        read_step(state, <Step*>(batch + 1) + index)
        lua.settop(state, 3)
    lua.pushvalue(state, 2)
    lua.pushcclosure(state, run_batch, 2)
    return 1


cdef void read_step(State state, Step* step) noexcept nogil:
    """From the table on top of the stack."""
    cdef int table = lua.gettop(state), index
    for index in range(2 + STEP_ARGUMENTS):
        lua.rawgeti(state, table, index + 1)
    step.member = <int>lua.tointegerx(state, table + 1, NULL)
    step.source = <int>lua.tointegerx(state, table + 2, NULL)
    for index in range(MAX_ARGUMENTS):
        step.arguments[index].kind = VALUE_NIL
    for index in range(STEP_ARGUMENTS):
        take(state, bridge_of(state), table + 3 + index, &step.arguments[index])


def offer_batches(runtime, bridge):
    cdef State state = state_of(runtime)
    push(state, keep(runtime, state, bridge))
    lua.pushcclosure(state, bind_batch, 0)
    lua.setfield(state, -2, "bind_batch")
    lua.settop(state, -2)
