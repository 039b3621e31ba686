"""The fast adapter: C closures on lupa's own lua_State, called from the tick without the GIL.

A Lua error is a longjmp, so the functions that Lua calls are noexcept and hold no Python object.
"""

from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New
from libc.stdint cimport int64_t, uintptr_t

from engine._core.boundary cimport (
    ENTRY_COUNT, ENTRY_ON_FRAME, GAME_HANDLE, MAX_ARGUMENTS, VALUE_BOOLEAN, VALUE_ENTITY, VALUE_FLOAT,
    VALUE_INTEGER, VALUE_NIL, VALUE_OTHER, VALUE_TEXT, VERDICT_FAILED, VERDICT_GO_ON, VERDICT_STOP, WRITING,
    Port, Problem, ScriptRunner, Value, Verdict,
)
from scripting.lua_api cimport (
    LUA_MASKCOUNT, LUA_REGISTRYINDEX, LUA_TBOOLEAN, LUA_TFUNCTION, LUA_TNIL, LUA_TNUMBER, LUA_TSTRING,
    LUA_TTABLE, CFunction, LuaApi, State,
)

import ctypes
import os

from lupa import lua54

from scripting.contracts import ENTRIES, READ, WRITE

SYMBOLS = [
    "lua_" + name for name in """
    callk concat error getfield gethook gettop isinteger pcallk pushboolean pushcclosure pushinteger
    pushlightuserdata pushnil pushnumber pushstring pushvalue rawget rawgeti rawseti setfield sethook settop
    toboolean tointegerx tolstring tonumberx touserdata type
    """.split()
] + ["luaL_ref"]

cdef LuaApi lua
cdef int READ_MEMBER = READ, WRITE_MEMBER = WRITE

# The upvalues of a bound closure.
cdef enum:
    UP_BRIDGE = LUA_REGISTRYINDEX - 1
    UP_HANDLE = LUA_REGISTRYINDEX - 2
    UP_MEMBER = LUA_REGISTRYINDEX - 3   # a method's index, or for a metamethod the indices by name

cdef struct Request:
    int script
    int entry
    int frame
    Verdict verdict

# The int fields up to `entry_keys` are references into the Lua registry.
cdef struct Bridge:
    State state
    Port port
    void* adapter
    void* count_hook        # the debug library's, which calls the hook of budget.lua
    int slice
    int entity_members
    int game_members
    int names
    int objects
    int handles
    int object_for
    int explain_unknown
    int wrap
    int xpcall
    int explain
    int environments
    int meter
    int entry_keys[<int>ENTRY_COUNT]
    int depth               # of scripts running within one another
    Request request         # for a nested one


cdef bint resolve_api() except -1:
    """Looks in lupa's loaded module, on a local handle. Windows builds export nothing."""
    assert len(SYMBOLS) * sizeof(void*) == sizeof(LuaApi)
    if not hasattr(os, "RTLD_NOLOAD"):
        return False
    try:
        library = ctypes.CDLL(lua54.__file__, mode=os.RTLD_NOLOAD | os.RTLD_LOCAL)
        for index, name in enumerate(SYMBOLS):
            (<void**>&lua)[<int>index] = <void*><uintptr_t>ctypes.cast(library[name], ctypes.c_void_p).value
    except (OSError, AttributeError):
        return False
    return True


AVAILABLE = resolve_api()


cdef inline void push(State state, int reference) noexcept nogil:
    lua.rawgeti(state, LUA_REGISTRYINDEX, reference)


cdef void push_object(State state, const Bridge* bridge, int64_t handle) noexcept nogil:
    push(state, bridge.objects)
    if lua.rawgeti(state, -1, handle) == LUA_TTABLE:
        return
    push(state, bridge.wrap)
    push(state, bridge.object_for)
    lua.callk(state, 1, 1, 0, NULL)
    lua.pushinteger(state, handle)
    lua.callk(state, 1, 1, 0, NULL)


cdef inline int give(State state, const Bridge* bridge, const Value* value) noexcept nogil:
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


cdef inline void take(State state, const Bridge* bridge, int index, Value* value) noexcept nogil:
    cdef int kind = lua.type(state, index)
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
    elif kind == LUA_TTABLE:
        push(state, bridge.handles)
        lua.pushvalue(state, index)
        value.kind = VALUE_ENTITY if lua.rawget(state, -2) == LUA_TNUMBER else VALUE_OTHER
        value.integer = lua.tointegerx(state, -1, NULL)
        lua.settop(state, -3)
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


cdef inline int member_for_key(State state, const Bridge* bridge) noexcept nogil:
    lua.pushvalue(state, 2)
    if lua.rawget(state, UP_MEMBER) == LUA_TNUMBER:
        return <int>lua.tointegerx(state, -1, NULL)
    push(state, bridge.explain_unknown)
    lua.pushvalue(state, UP_HANDLE)
    lua.pushvalue(state, 2)
    lua.callk(state, 2, 1, 0, NULL)
    return lua.error(state)


cdef int read_field(State state) noexcept nogil:
    cdef const Bridge* bridge = <Bridge*>lua.touserdata(state, UP_BRIDGE)
    cdef int64_t handle = lua.tointegerx(state, UP_HANDLE, NULL)
    cdef int member = member_for_key(state, bridge)
    cdef Value value
    cdef Problem problem = bridge.port.read(bridge.port.sim, handle, member, &value)
    return give(state, bridge, &value) if problem == NULL else refuse(state, bridge, member, problem, NULL)


cdef int write_field(State state) noexcept nogil:
    cdef const Bridge* bridge = <Bridge*>lua.touserdata(state, UP_BRIDGE)
    cdef int64_t handle = lua.tointegerx(state, UP_HANDLE, NULL)
    cdef int member = member_for_key(state, bridge)
    cdef Value value
    take(state, bridge, 3, &value)
    cdef Problem problem = bridge.port.write(bridge.port.sim, handle, member, &value)
    return 0 if problem == NULL else refuse(state, bridge, member, problem, &value)


cdef int call_method(State state) noexcept nogil:
    cdef const Bridge* bridge = <Bridge*>lua.touserdata(state, UP_BRIDGE)
    cdef int64_t handle = lua.tointegerx(state, UP_HANDLE, NULL)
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


cdef int bind(State state) noexcept nogil:
    """bind(handle, member) makes a method, or the metamethod for READ or WRITE."""
    cdef const Bridge* bridge = <Bridge*>lua.touserdata(state, UP_BRIDGE)
    cdef bint is_game = lua.tointegerx(state, 1, NULL) == GAME_HANDLE
    cdef int member = <int>lua.tointegerx(state, 2, NULL)
    cdef CFunction function = call_method
    lua.pushvalue(state, UP_BRIDGE)
    lua.pushvalue(state, 1)
    if member == READ_MEMBER or member == WRITE_MEMBER:
        function = read_field if member == READ_MEMBER else write_field
        push(state, bridge.game_members if is_game else bridge.entity_members)
    else:
        lua.pushvalue(state, 2)
    lua.pushcclosure(state, function, 3)
    return 1


cdef Verdict load(const Bridge* bridge, int script) noexcept with gil:
    owner = (<DirectAdapter>bridge.adapter).owner
    try:
        return owner.load(script, bridge.depth > 1)
    except BaseException as error:
        return owner.halt(error)


cdef Verdict fail(const Bridge* bridge, const Request* request) noexcept with gil:
    """With the message on top of the stack, or nil if the script lacks the function."""
    cdef size_t length = 0
    cdef const char* text = lua.tolstring(bridge.state, -1, &length)
    owner = (<DirectAdapter>bridge.adapter).owner
    try:
        message = text[:length] if text != NULL else None
        lua.settop(bridge.state, 0)     # lupa takes all that is on the stack as a call's results
        return owner.fail(request.script, message, request.entry)
    except BaseException as error:
        return owner.halt(error)


cdef Verdict call_entry(const Bridge* bridge, const Request* request) noexcept nogil:
    """With the script's environment on top of the stack. Nothing outside the pcall allocates.

    The call goes through xpcall, as the portable adapter's does, so that both run out of C stack
    at the same depth. A nested script spends the budget of the one that set it off.
    """
    cdef State state = bridge.state
    cdef bint is_outermost = bridge.depth == 1, takes_frame = request.entry == ENTRY_ON_FRAME
    cdef int status
    push(state, bridge.meter)
    if is_outermost:
        lua.pushinteger(state, 0)
        lua.rawseti(state, -2, 1)
        lua.pushinteger(state, 0)
        lua.rawseti(state, -2, 2)
    push(state, bridge.xpcall)
    push(state, bridge.entry_keys[request.entry])
    if lua.rawget(state, -4) != LUA_TFUNCTION:
        lua.pushnil(state)
        return fail(bridge, request)
    push(state, bridge.explain)
    if takes_frame:
        lua.pushinteger(state, request.frame)
    if is_outermost:
        lua.sethook(state, bridge.count_hook, LUA_MASKCOUNT, bridge.slice)
    status = lua.pcallk(state, 2 + takes_frame, 2, 0, 0, NULL)
    if is_outermost:
        lua.sethook(state, NULL, 0, 0)
    if status or not lua.toboolean(state, -2):
        return fail(bridge, request)
    if lua.type(state, -1) == LUA_TBOOLEAN and not lua.toboolean(state, -1):
        return VERDICT_STOP
    return VERDICT_GO_ON


cdef Verdict serve(const Bridge* bridge, Request request) noexcept nogil:
    """On an empty stack."""
    cdef State state = bridge.state
    cdef Verdict verdict = VERDICT_GO_ON
    push(state, bridge.environments)
    if lua.rawgeti(state, -1, request.script) == LUA_TNIL:
        lua.settop(state, 0)
        verdict = load(bridge, request.script)
        push(state, bridge.environments)
        lua.rawgeti(state, -1, request.script)
    if verdict == VERDICT_GO_ON:
        verdict = call_entry(bridge, &request)
    lua.settop(state, 0)
    return verdict


cdef int serve_nested(State state) noexcept nogil:
    """A C function of its own, so as to have a stack apart from the member call that it is within."""
    cdef Bridge* bridge = <Bridge*>lua.touserdata(state, 1)
    cdef Verdict verdict
    lua.settop(state, 0)
    verdict = serve(bridge, bridge.request)
    bridge.request.verdict = verdict
    return 0


cdef Verdict run(void* context, int script, int entry, int frame) noexcept nogil:
    cdef Bridge* bridge = <Bridge*>context
    cdef State state = bridge.state
    cdef Verdict verdict = VERDICT_FAILED
    bridge.request = Request(script, entry, frame, verdict)
    bridge.depth += 1
    if bridge.depth == 1:
        verdict = serve(bridge, bridge.request)
    else:
        lua.pushcclosure(state, serve_nested, 0)
        lua.pushlightuserdata(state, bridge)
        if lua.pcallk(state, 1, 0, 0, 0, NULL):
            lua.settop(state, -2)
        else:
            verdict = bridge.request.verdict
        if verdict > VERDICT_STOP:      # explaining a failure stops the count
            lua.sethook(state, bridge.count_hook, LUA_MASKCOUNT, bridge.slice)
    bridge.depth -= 1
    return verdict


cdef class DirectAdapter:
    cdef Bridge bridge
    cdef ScriptRunner runner
    cdef object runtime
    cdef object port
    cdef object owner

    def __init__(self, runtime, bridge, port, owner):
        if not AVAILABLE:
            raise RuntimeError("this build of lupa does not export the Lua C API")
        self.runtime = runtime
        self.port = port
        self.owner = owner
        self.runner = ScriptRunner(&self.bridge, run)
        self.bridge.adapter = <void*>self
        self.bridge.port = (<Port*>PyCapsule_GetPointer(port.capsule(), "beltline.Port"))[0]
        # The address that Lua prints for a thread is its lua_State.
        address = runtime.eval("string.format('%p', (coroutine.running()))")
        self.bridge.state = <State><uintptr_t>int(address, 16)

        self.bridge.entity_members = self.keep(bridge[b"members"][b"entity"])
        self.bridge.game_members = self.keep(bridge[b"members"][b"game"])
        self.bridge.names = self.keep(bridge[b"names"])
        self.bridge.objects = self.keep(bridge[b"objects"])
        self.bridge.handles = self.keep(bridge[b"handles"])
        self.bridge.object_for = self.keep(bridge[b"object_for"])
        self.bridge.explain_unknown = self.keep(bridge[b"explain_unknown"])
        self.bridge.wrap = self.keep(runtime.globals().coroutine.wrap)
        self.bridge.xpcall = self.keep(runtime.globals().xpcall)
        for entry, name in enumerate(ENTRIES):
            self.bridge.entry_keys[<int>entry] = self.keep(name.encode())

        push(self.bridge.state, self.keep(bridge))
        lua.pushlightuserdata(self.bridge.state, &self.bridge)
        lua.pushcclosure(self.bridge.state, bind, 1)
        lua.setfield(self.bridge.state, -2, "bind")
        lua.settop(self.bridge.state, -2)

    cdef int keep(self, value) except -1:
        """Passes a value from lupa to the C API, by way of the registry."""
        self.runtime.globals().debug.getregistry()[b"beltline.passing"] = value
        lua.getfield(self.bridge.state, LUA_REGISTRYINDEX, "beltline.passing")
        return lua.ref(self.bridge.state, LUA_REGISTRYINDEX)

    def attach(self, program):
        self.bridge.environments = self.keep(program[b"environments"])
        self.bridge.meter = self.keep(program[b"meter"])
        self.bridge.explain = self.keep(program[b"explain"])
        self.bridge.slice = program[b"SLICE"]
        sethook = self.runtime.globals().debug.sethook
        sethook(program[b"hook"], b"", self.bridge.slice)
        self.bridge.count_hook = lua.gethook(self.bridge.state)
        sethook(program[b"hook"], b"", 0)

    def run(self, int script, int entry, int frame):
        return run(&self.bridge, script, entry, frame)

    def capsule(self):
        """The C `ScriptRunner`, valid while this object lives."""
        return PyCapsule_New(&self.runner, "beltline.ScriptRunner", NULL)
