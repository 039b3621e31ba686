"""The loops of state.lua that touch every value, in C, for the direct adapter. They make the same records.

A Lua error is a longjmp, so the functions that Lua calls are noexcept and hold no Python object.
"""

from libc.math cimport copysign

from scripting.lua_api cimport (
    LUA_TFUNCTION, LUA_TNIL, LUA_TNUMBER, LUA_TTABLE, Integer, State, keep, lua, push, state_of,
)

cdef enum:
    LEAST_SHARED_SIZE = 8   # a smaller table is copied sooner than compared
    EXPECTED_OBJECTS = 128

# The stack of a walk: its arguments, the tables that it fills, and what it is looking at.
cdef enum:
    ROOT = 1
    FROZEN
    HANDLE_OF
    EARLIER                 # a weak table: the last copy of a table, and the size of a copy
    SEEN
    PENDING
    TABLES
    UPVALUES
    OBJECT
    METATABLE
    COPY
    KEY
    VALUE

cdef struct Walk:
    State state
    Integer pending_count
    Integer table_end
    Integer upvalue_end
    Integer cells


cdef inline bint has_key(State state, int table, int key) noexcept nogil:
    lua.pushvalue(state, key)
    cdef bint is_there = lua.rawget(state, table) != LUA_TNIL
    lua.settop(state, -2)
    return is_there


cdef inline bint has_pair(State state, int table, int key) noexcept nogil:
    """The value follows the key on the stack. 1 is not 1.0, nor is 0.0 the same as -0.0."""
    lua.pushvalue(state, key)
    cdef int kind = lua.rawget(state, table)
    cdef bint is_same = lua.rawequal(state, -1, key + 1)
    if is_same and kind == LUA_TNUMBER:
        is_same = lua.isinteger(state, -1) == lua.isinteger(state, key + 1) and (
            copysign(1, lua.tonumberx(state, -1, NULL)) == copysign(1, lua.tonumberx(state, key + 1, NULL))
        )
    lua.settop(state, -2)
    return is_same


cdef inline void append(State state, int table, Integer* end) noexcept nogil:
    """Pops the value."""
    end[0] += 1
    lua.rawseti(state, table, end[0])


cdef inline void meet(Walk* walk, int index) noexcept nogil:
    cdef State state = walk.state
    cdef int kind = lua.type(state, index)
    if kind != LUA_TTABLE and kind != LUA_TFUNCTION:
        return
    if not has_key(state, FROZEN, index) and not has_key(state, SEEN, index):
        lua.pushvalue(state, index)
        lua.pushboolean(state, True)
        lua.rawset(state, SEEN)
        lua.pushvalue(state, index)
        append(state, PENDING, &walk.pending_count)


cdef bint is_engine_object(State state) noexcept nogil:
    lua.pushvalue(state, HANDLE_OF)
    lua.pushvalue(state, OBJECT)
    lua.callk(state, 1, 1, 0, NULL)
    cdef bint has_handle = lua.toboolean(state, -1)
    lua.settop(state, -2)
    return has_handle


cdef void copy_table(State state, int size) noexcept nogil:
    lua.settop(state, METATABLE)
    lua.createtable(state, 0, size)
    lua.pushnil(state)
    while lua.next(state, OBJECT):
        lua.pushvalue(state, KEY)
        lua.pushvalue(state, VALUE)
        lua.rawset(state, COPY)
        lua.settop(state, KEY)
    if size >= LEAST_SHARED_SIZE:
        lua.pushvalue(state, OBJECT)
        lua.pushvalue(state, COPY)
        lua.rawset(state, EARLIER)
        lua.pushvalue(state, COPY)
        lua.pushinteger(state, size)
        lua.rawset(state, EARLIER)


cdef void record_table(Walk* walk) noexcept nogil:
    cdef State state = walk.state
    cdef int size = 0
    cdef bint is_same
    if not lua.getmetatable(state, OBJECT):
        lua.pushboolean(state, False)
    elif is_engine_object(state):
        return
    else:
        meet(walk, METATABLE)
        walk.cells += 1
    lua.pushvalue(state, OBJECT)
    is_same = lua.rawget(state, EARLIER) == LUA_TTABLE
    lua.pushnil(state)
    while lua.next(state, OBJECT):
        size += 1
        meet(walk, KEY)
        meet(walk, VALUE)
        is_same = is_same and has_pair(state, COPY, KEY)
        lua.settop(state, KEY)
    lua.pushvalue(state, COPY)
    lua.rawget(state, EARLIER)
    if not is_same or lua.tointegerx(state, -1, NULL) != size:
        copy_table(state, size)
    walk.cells += size
    lua.pushvalue(state, OBJECT)
    append(state, TABLES, &walk.table_end)
    lua.pushvalue(state, COPY)
    append(state, TABLES, &walk.table_end)
    lua.pushinteger(state, size)
    append(state, TABLES, &walk.table_end)
    lua.pushvalue(state, METATABLE)
    append(state, TABLES, &walk.table_end)


cdef void record_upvalues(Walk* walk) noexcept nogil:
    cdef State state = walk.state
    cdef int index = 1
    cdef const void* cell
    while (cell := lua.upvalueid(state, OBJECT, index)) != NULL:
        if lua.rawgetp(state, SEEN, cell) == LUA_TNIL and lua.rawgetp(state, FROZEN, cell) == LUA_TNIL:
            lua.pushboolean(state, True)
            lua.rawsetp(state, SEEN, cell)
            lua.pushvalue(state, OBJECT)
            append(state, UPVALUES, &walk.upvalue_end)
            lua.pushinteger(state, index)
            append(state, UPVALUES, &walk.upvalue_end)
            lua.getupvalue(state, OBJECT, index)
            meet(walk, lua.gettop(state))
            append(state, UPVALUES, &walk.upvalue_end)
            walk.cells += 1
        lua.settop(state, OBJECT)
        index += 1


cdef int walk_from(State state) noexcept nogil:
    """walk(root, frozen, handle_of, earlier) gives tables, upvalues, their ends, and a count of values."""
    cdef Walk walk = Walk(state, 0, 0, 0, 0)
    lua.createtable(state, 0, EXPECTED_OBJECTS)
    for _ in range(PENDING, OBJECT):
        lua.createtable(state, EXPECTED_OBJECTS, 0)
    meet(&walk, ROOT)
    while walk.pending_count:
        walk.pending_count -= 1
        if lua.rawgeti(state, PENDING, walk.pending_count + 1) == LUA_TTABLE:
            record_table(&walk)
        elif not lua.iscfunction(state, OBJECT):
            record_upvalues(&walk)
        lua.settop(state, UPVALUES)
    lua.pushinteger(state, walk.table_end)
    lua.pushinteger(state, walk.upvalue_end)
    lua.pushinteger(state, walk.cells)
    return 5


cdef int matches(State state) noexcept nogil:
    """matches(object, copy, size) says whether a table holds just what its copy of that size does."""
    cdef Integer missing = lua.tointegerx(state, 3, NULL)
    cdef bint is_same = True
    lua.pushnil(state)
    while is_same and lua.next(state, 1):
        missing -= 1
        is_same = has_pair(state, 2, 4)
        lua.settop(state, 4)
    lua.pushboolean(state, is_same and missing == 0)
    return 1


def provide(runtime, table):
    """Puts `walk` and `matches` in a Lua table."""
    cdef State state = state_of(runtime)
    push(state, keep(runtime, state, table))
    lua.pushcclosure(state, walk_from, 0)
    lua.setfield(state, -2, "walk")
    lua.pushcclosure(state, matches, 0)
    lua.setfield(state, -2, "matches")
    lua.settop(state, -2)
