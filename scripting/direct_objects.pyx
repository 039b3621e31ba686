"""The direct adapter's fields and methods: C functions that Lua calls for entities and for `game`.

All entities share one metatable, and objects and names are recognised by their addresses. So reading
a field takes three calls of Lua's API, and touches no table but the object. What is kept here only
saves time: the tables of bridge.lua decide which object and which closure a handle has.

A Lua error is a longjmp, so the functions that Lua calls are noexcept and hold no Python object.
"""

from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t, uintptr_t
from libc.stdlib cimport calloc, free

from engine._core.boundary cimport (
    GAME_HANDLE, MAX_ARGUMENTS, VALUE_BOOLEAN, VALUE_ENTITY, VALUE_FLOAT, VALUE_INTEGER, VALUE_NIL,
    VALUE_OTHER, VALUE_TEXT, WRITING, Port, Problem, Value,
)
from scripting.lua_api cimport (
    LUA_REGISTRYINDEX, LUA_TBOOLEAN, LUA_TFUNCTION, LUA_TNIL, LUA_TNUMBER, LUA_TSTRING, LUA_TTABLE, CFunction,
    State, extra_space, keep, lua, push, state_of,
)

cdef enum:
    NAME_COUNT = 1 << NAME_BITS
    GAME_PIN = 0
    NO_PIN = -1
    UP_MEMBER = LUA_REGISTRYINDEX - 1   # the upvalues of a method
    UP_HANDLE = LUA_REGISTRYINDEX - 2


cdef inline int pin_for(int64_t handle) noexcept nogil:
    """The high bits set pointers to an entity's parts apart from the entity."""
    if handle == GAME_HANDLE:
        return GAME_PIN
    return 1 + <int>((<uint64_t>handle + (<uint64_t>handle >> 48) * 37) % (PIN_COUNT - 1))


cdef inline uint16_t* hint_for(Bridge* bridge, const void* address) noexcept nogil:
    return &bridge.hints[(<uintptr_t>address >> 4) % HINT_COUNT]


cdef void hold(State state, int index, int* reference) noexcept nogil:
    """Puts a value in the registry, in place of what `reference` held if it is not 0."""
    lua.pushvalue(state, index)
    if reference[0]:
        lua.rawseti(state, LUA_REGISTRYINDEX, reference[0])
    else:
        reference[0] = lua.ref(state, LUA_REGISTRYINDEX)


cdef int pin_object(State state, Bridge* bridge, int index, int64_t handle) noexcept nogil:
    cdef int number = pin_for(handle)
    cdef Pin* pin = &bridge.pins[number]
    hold(state, index, &pin.reference)
    pin.address, pin.handle = lua.topointer(state, index), handle
    hint_for(bridge, pin.address)[0] = <uint16_t>number
    return number


cdef int look_up_object(State state, Bridge* bridge, int index) noexcept nogil:
    push(state, bridge.handles)
    lua.pushvalue(state, index)
    cdef bint is_ours = lua.rawget(state, -2) == LUA_TNUMBER
    cdef int64_t handle = lua.tointegerx(state, -1, NULL)
    lua.settop(state, -3)
    return pin_object(state, bridge, index, handle) if is_ours else NO_PIN


cdef inline int pin_at(State state, Bridge* bridge, int index) noexcept nogil:
    """Of the table at a positive index; NO_PIN for one that is not the engine's."""
    cdef const void* address = lua.topointer(state, index)
    cdef int number = hint_for(bridge, address)[0]
    return number if bridge.pins[number].address == address else look_up_object(state, bridge, index)


cdef void fetch_object(State state, Bridge* bridge, int64_t handle) noexcept nogil:
    push(state, bridge.objects)
    if lua.rawgeti(state, -1, handle) != LUA_TTABLE:
        push(state, bridge.wrap)
        push(state, bridge.object_for)
        lua.callk(state, 1, 1, 0, NULL)
        lua.pushinteger(state, handle)
        lua.callk(state, 1, 1, 0, NULL)
    pin_object(state, bridge, -1, handle)


cdef inline void push_object(State state, Bridge* bridge, int64_t handle) noexcept nogil:
    cdef const Pin* pin = &bridge.pins[pin_for(handle)]
    if pin.handle == handle and pin.address != NULL:
        hint_for(bridge, pin.address)[0] = <uint16_t>pin_for(handle)    # another object may share the hint
        push(state, pin.reference)
    else:
        fetch_object(state, bridge, handle)


cdef int give(State state, Bridge* bridge, const Value* value) noexcept nogil:
    if value.kind == VALUE_FLOAT:
        lua.pushnumber(state, value.number)
    elif value.kind == VALUE_INTEGER:
        lua.pushinteger(state, value.integer)
    elif value.kind == VALUE_BOOLEAN:
        lua.pushboolean(state, <int>value.integer)
    elif value.kind == VALUE_ENTITY:
        push_object(state, bridge, value.integer)
    elif value.kind == VALUE_TEXT:
        lua.pushstring(state, value.text)
    else:
        lua.pushnil(state)
    return 1


cdef void take(State state, Bridge* bridge, int index, Value* value) noexcept nogil:
    cdef int pin, kind = lua.type(state, index)
    if kind == LUA_TNUMBER and lua.isinteger(state, index):
        value.kind = VALUE_INTEGER
        value.integer = lua.tointegerx(state, index, NULL)
    elif kind == LUA_TNUMBER:
        value.kind = VALUE_FLOAT
        value.number = lua.tonumberx(state, index, NULL)
    elif kind == LUA_TBOOLEAN:
        value.kind = VALUE_BOOLEAN
        value.integer = lua.toboolean(state, index)
    elif kind == LUA_TSTRING:
        value.kind = VALUE_TEXT
        value.text = lua.tolstring(state, index, NULL)
    elif kind == LUA_TTABLE and (pin := pin_at(state, bridge, index)) != NO_PIN:
        value.kind = VALUE_ENTITY
        value.integer = bridge.pins[pin].handle
    else:
        value.kind = VALUE_NIL if kind == LUA_TNIL else VALUE_OTHER


cdef int refuse(
    State state, const Bridge* bridge, int member, Problem problem, const Value* given
) noexcept nogil:
    """Words it as port.pyx does."""
    push(state, bridge.names)
    lua.pushstring(state, "'")
    lua.rawgeti(state, -2, member & ~WRITING)
    lua.pushstring(state, "' ")
    lua.pushstring(state, problem)
    lua.concat(state, 4)
    if given != NULL and given.kind == VALUE_TEXT:
        lua.pushstring(state, " (given '")
        lua.pushstring(state, given.text)
        lua.pushstring(state, "')")
        lua.concat(state, 4)
    return lua.error(state)


cdef inline Name* entry_for(Members* members, const void* address) noexcept nogil:
    """The one with that address, or else the free one where it belongs."""
    cdef uint32_t place = <uint32_t><uintptr_t>address * <uint32_t>0x9E3779B1U >> (32 - NAME_BITS)
    while members.names[place].address != address and members.names[place].address != NULL:
        place = (place + 1) % NAME_COUNT
    return &members.names[place]


cdef Name* look_up_name(State state, const Bridge* bridge, Members* members, int64_t handle) noexcept nogil:
    """Equal strings need not have one address. Raises for a key that names no member."""
    push(state, bridge.names)
    push(state, members.by_name)
    lua.pushvalue(state, 2)
    if lua.rawget(state, -2) != LUA_TNUMBER:
        push(state, bridge.explain_unknown)
        lua.pushinteger(state, handle)
        lua.pushvalue(state, 2)
        lua.callk(state, 2, 1, 0, NULL)
        lua.error(state)
    lua.rawget(state, -3)
    return entry_for(members, lua.topointer(state, -1))


cdef inline Name* name_of_key(State state, Bridge* bridge, Members* members, int64_t handle) noexcept nogil:
    cdef Name* name = entry_for(members, lua.topointer(state, 2))
    return name if name.address != NULL else look_up_name(state, bridge, members, handle)


cdef inline int call(State state, int64_t handle) noexcept nogil:
    cdef Bridge* bridge = bridge_of(state)
    cdef int member = <int>lua.tointegerx(state, UP_MEMBER, NULL)
    cdef int count = min(lua.gettop(state), MAX_ARGUMENTS + 1)
    cdef Value[MAX_ARGUMENTS + 1] given
    cdef Value* arguments = given
    cdef Value result
    cdef int index
    for index in range(MAX_ARGUMENTS + 1):
        given[index].kind = VALUE_NIL
    for index in range(count):
        take(state, bridge, index + 1, &given[index])
    if given[0].kind == VALUE_ENTITY and given[0].integer == handle:    # called with a colon
        arguments += 1
    cdef Problem problem = bridge.port.call(bridge.port.sim, handle, member, arguments, &result)
    if problem != NULL:
        return refuse(state, bridge, member, problem, arguments)
    return give(state, bridge, &result)


cdef int call_entity(State state) noexcept nogil:
    return call(state, lua.tointegerx(state, UP_HANDLE, NULL))


cdef int call_game(State state) noexcept nogil:
    return call(state, GAME_HANDLE)


cdef void push_new_method(State state, int64_t handle, int64_t member) noexcept nogil:
    lua.pushinteger(state, member)
    if handle == GAME_HANDLE:
        lua.pushcclosure(state, call_game, 1)
    else:
        lua.pushinteger(state, handle)
        lua.pushcclosure(state, call_entity, 2)


cdef int bind(State state) noexcept nogil:
    push_new_method(state, lua.tointegerx(state, 1, NULL), lua.tointegerx(state, 2, NULL))
    return 1


cdef void fetch_method(State state, const Bridge* bridge, Name* name, int pin, int64_t handle) noexcept nogil:
    push(state, bridge.closures)
    lua.rawgeti(state, -1, name.member)
    if lua.rawgeti(state, -1, handle) != LUA_TFUNCTION:
        push_new_method(state, handle, name.member)
        lua.pushvalue(state, -1)
        lua.rawseti(state, -4, handle)
    if name.closures == NULL:
        name.closures = <Bound*>calloc(1 if pin == GAME_PIN else PIN_COUNT, sizeof(Bound))
    if name.closures != NULL:
        hold(state, -1, &name.closures[pin].reference)
        name.closures[pin].handle = handle


cdef inline int read(State state, Bridge* bridge, Members* members, int pin, int64_t handle) noexcept nogil:
    cdef Name* name = name_of_key(state, bridge, members, handle)
    cdef Value value
    cdef Problem problem
    if name.is_method:
        if name.closures != NULL and name.closures[pin].handle == handle:
            push(state, name.closures[pin].reference)
        else:
            fetch_method(state, bridge, name, pin, handle)
        return 1
    problem = bridge.port.read(bridge.port.sim, handle, name.member, &value)
    if problem != NULL:
        return refuse(state, bridge, name.member, problem, NULL)
    return give(state, bridge, &value)


cdef inline int write(State state, Bridge* bridge, Members* members, int64_t handle) noexcept nogil:
    cdef int member = name_of_key(state, bridge, members, handle).member
    cdef Value value
    take(state, bridge, 3, &value)
    cdef Problem problem = bridge.port.write(bridge.port.sim, handle, member, &value)
    return 0 if problem == NULL else refuse(state, bridge, member, problem, &value)


# Scripts can neither see these metatables nor give them to a table, so the first argument is the engine's.
cdef int read_entity(State state) noexcept nogil:
    cdef Bridge* bridge = bridge_of(state)
    cdef int pin = pin_at(state, bridge, 1)
    return read(state, bridge, &bridge.entity, pin, bridge.pins[pin].handle)


cdef int write_entity(State state) noexcept nogil:
    cdef Bridge* bridge = bridge_of(state)
    return write(state, bridge, &bridge.entity, bridge.pins[pin_at(state, bridge, 1)].handle)


cdef int read_game(State state) noexcept nogil:
    return read(state, bridge_of(state), &bridge_of(state).game, GAME_PIN, GAME_HANDLE)


cdef int write_game(State state) noexcept nogil:
    return write(state, bridge_of(state), &bridge_of(state).game, GAME_HANDLE)


cdef void set_function(State state, const char* name, CFunction function) noexcept:
    """In the table on top of the stack."""
    lua.pushcclosure(state, function, 0)
    lua.setfield(state, -2, name)


cdef int index_names(runtime, State state, Members* members, bridge, bytes owner) except -1:
    cdef Name* name
    numbers = bridge[b"members"][owner]
    assert len(list(numbers)) < NAME_COUNT // 2
    members.by_name = keep(runtime, state, numbers)
    for member in list(numbers.values()):
        is_method = bridge[b"closures"][member] is not None
        push(state, bridge_of(state).names)
        lua.rawgeti(state, -1, member)
        name = entry_for(members, lua.topointer(state, -1))
        name[0] = Name(lua.topointer(state, -1), member, is_method, NULL)
        lua.settop(state, -3)
    return 0


cdef class DirectObjects:
    """Serves the objects of bridge.lua, for as long as it lives."""

    def __init__(self, runtime, bridge, port):
        cdef State state = state_of(runtime)
        self.port = port
        self.bridge.port = (<Port*>PyCapsule_GetPointer(port.capsule(), "beltline.Port"))[0]
        extra_space(state)[0] = &self.bridge

        self.bridge.names = keep(runtime, state, bridge[b"names"])
        self.bridge.objects = keep(runtime, state, bridge[b"objects"])
        self.bridge.handles = keep(runtime, state, bridge[b"handles"])
        self.bridge.closures = keep(runtime, state, bridge[b"closures"])
        self.bridge.object_for = keep(runtime, state, bridge[b"object_for"])
        self.bridge.explain_unknown = keep(runtime, state, bridge[b"explain_unknown"])
        self.bridge.wrap = keep(runtime, state, runtime.globals().coroutine.wrap)
        index_names(runtime, state, &self.bridge.entity, bridge, b"entity")
        index_names(runtime, state, &self.bridge.game, bridge, b"game")

        push(state, keep(runtime, state, bridge))
        set_function(state, "bind", bind)
        set_function(state, "read_entity", read_entity)
        set_function(state, "write_entity", write_entity)
        set_function(state, "read_game", read_game)
        set_function(state, "write_game", write_game)
        lua.settop(state, -2)

    def __dealloc__(self):
        cdef int place
        for place in range(NAME_COUNT):
            free(self.bridge.entity.names[place].closures)
            free(self.bridge.game.names[place].closures)
