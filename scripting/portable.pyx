"""The adapter that needs only lupa's public API.

No Lua code of its own runs under the count hook, so scripts spend their budget exactly as they do
with the direct adapter. What costs most here is each Lua table or function that lupa has to wrap.

Tables are read with `rawget`: while Lua is indexing a Python object, lupa's own indexing would give
that operation's arguments among its results.
"""

cimport cython
from libc.stdint cimport int64_t, uint64_t

from engine._core.boundary cimport ENTRY_ON_FRAME, GAME_HANDLE, VERDICT_GO_ON, VERDICT_STOP
from scripting.guard cimport Guard, add_meter, begin_call, end_call

from lupa.lua54 import lua_type

from scripting.contracts import ENTRIES

cdef enum:
    PIN_COUNT = 8192
    NEVER = 1 << 30     # a count that no short script reaches. The watchdog can only stop a hooked one.

cdef tuple ENTRY_KEYS = tuple([name.encode() for name in ENTRIES])

# Only a C closure can pass for a function, and lupa would unwrap one that went through Python.
cdef str BINDING = """
local bridge, new_method, new_fields, new_batch = ...
local as_function, as_itemgetter = python.as_function, python.as_itemgetter
function bridge.bind(handle, member) return as_function(new_method(handle, member)) end
function bridge.fields_of(handle) return as_itemgetter(new_fields(handle)) end
function bridge.bind_batch(_, steps) return as_function(new_batch(steps)) end
"""


@cython.final
cdef class Objects:
    """Converts between Lua's values and the port's, and holds on to the objects last asked for."""

    cdef object read, write, call
    cdef object handle_type, table_type
    cdef object handles, find_object, explain_unknown, rawget, wrap
    cdef dict entity_members, game_members
    cdef list pinned
    cdef int64_t pinned_handles[<int>PIN_COUNT]

    def __init__(self, lua, bridge, port):
        self.read, self.write, self.call = port.read, port.write, port.call
        self.handle_type, self.table_type = port.handle_type, type(bridge)
        self.handles, self.find_object = bridge[b"handles"], bridge[b"object_for"]
        self.explain_unknown = bridge[b"explain_unknown"]
        self.rawget, self.wrap = lua.globals().rawget, lua.globals().coroutine.wrap
        self.entity_members = dict(bridge[b"members"][b"entity"].items())
        self.game_members = dict(bridge[b"members"][b"game"].items())
        self.pinned = [None] * PIN_COUNT

    def new_method(self, handle, member):
        return Method(self, handle, member)

    def new_batch(self, steps):
        return Batch(self, steps)

    def new_fields(self, handle):
        return Fields(self, handle)

    cdef from_lua(self, value):
        handle = self.rawget(self.handles, value) if type(value) is self.table_type else None
        return value if handle is None else self.handle_type(handle)

    cdef to_lua(self, value):
        if type(value) is self.handle_type:
            return self.object_for(value)
        return (<str>value).encode("utf-8", "surrogateescape") if isinstance(value, str) else value

    cdef object_for(self, int64_t handle):
        cdef Py_ssize_t pin = <uint64_t>handle % PIN_COUNT
        if self.pinned_handles[pin] != handle or self.pinned[pin] is None:
            self.pinned[pin] = self.wrap(self.find_object)(handle)
            self.pinned_handles[pin] = handle
        return self.pinned[pin]


@cython.final
cdef class Fields:
    """Ends an object's chains of `__index` and `__newindex`. A function there would be handed a table."""

    cdef Objects objects
    cdef object handle
    cdef dict members

    def __init__(self, Objects objects, handle):
        self.objects, self.handle = objects, handle
        self.members = objects.game_members if handle == GAME_HANDLE else objects.entity_members

    cdef member(self, key):
        member = self.members.get(key) if type(key) is bytes else None
        if member is None:
            raise ValueError(self.objects.explain_unknown(self.handle, key).decode())
        return member

    def __getitem__(self, key):
        return self.objects.to_lua(self.objects.read(self.handle, self.member(key)))

    def __setitem__(self, key, value):
        self.objects.write(self.handle, self.member(key), value)


@cython.final
cdef class Method:
    cdef Objects objects
    cdef object handle, member

    def __init__(self, Objects objects, handle, member):
        self.objects, self.handle, self.member = objects, handle, member

    def __call__(self, *arguments):
        cdef Objects objects = self.objects
        cdef list given = [objects.from_lua(each) for each in arguments]
        if given and type(given[0]) is objects.handle_type and given[0] == self.handle:  # called with a colon
            del given[0]
        return objects.to_lua(objects.call(self.handle, self.member, tuple(given)))


@cython.final
cdef class Batch:
    """Several reads in one call, as scripting/lua/openbor/batches.lua describes."""

    cdef Objects objects
    cdef list steps

    def __init__(self, Objects objects, steps):
        self.objects = objects
        self.steps = [(step[1], step[2], (step[3], step[4], step[5])) for step in steps.values()]

    def __call__(self, *given):
        cdef Objects objects = self.objects
        cdef list values = [objects.from_lua(each) for each in given], results = []
        cdef tuple arguments
        cdef Py_ssize_t source
        for member, source, arguments in self.steps:
            if source:
                arguments = values[source - 1], arguments[1], arguments[2]
            value = objects.call(GAME_HANDLE, member, arguments)
            results.append(objects.to_lua(value))
            values.append(results[len(results) - 1] if isinstance(value, str) else value)
        return tuple(results)


cdef class PortableAdapter:
    cdef object owner, rawget, sethook, xpcall
    cdef object environments, enter, explain, hook, slice, meter
    cdef Guard guard
    cdef bytes is_short
    cdef bint is_counting
    cdef int depth

    def __init__(self, lua, bridge, port, owner):
        objects = Objects(lua, bridge, port)
        self.owner = owner
        self.rawget, self.xpcall = lua.globals().rawget, lua.globals().xpcall
        self.sethook = lua.globals().debug.sethook
        lua.execute(BINDING, bridge, objects.new_method, objects.new_fields, objects.new_batch)

    def attach(self, program, Guard guard not None):
        self.guard, self.meter = guard, program[b"meter"]
        self.environments, self.enter = program[b"environments"], program[b"enter"]
        self.explain, self.hook, self.slice = program[b"explain"], program[b"hook"], program[b"SLICE"]

    def mark_short(self, bytes is_short not None):
        self.is_short = is_short

    def run(self, script, int entry, frame):
        cdef tuple arguments = (frame,) if entry == ENTRY_ON_FRAME else ()
        self.depth += 1
        try:
            if self.depth == 1:
                return self.serve_outermost(script, entry, arguments)
            verdict = self.serve_nested(script, entry, arguments)
            if verdict > VERDICT_STOP:  # explaining a failure stops the count, so the slice ends here
                self.sethook(self.hook, b"", 1)
            return verdict
        finally:
            self.depth -= 1

    cdef serve_outermost(self, script, int entry, tuple arguments):
        cdef bint must_end
        begin_call(&self.guard.limits)
        try:
            verdict = self.serve(script, entry, arguments)
        finally:
            must_end = end_call(&self.guard.limits)
        return self.owner.fail(script, None) if must_end else verdict

    cdef empty_meter(self):
        """Adds it to the tick's tally. It is at zero between calls."""
        cdef double counted = self.meter[1], charged = self.meter[2]
        if counted or charged:
            add_meter(&self.guard.limits, counted, charged)
            self.meter[1] = self.meter[2] = 0

    cdef serve(self, script, int entry, tuple arguments):
        count = NEVER if self.is_short[script] else self.slice
        function = self.enter(script, ENTRY_KEYS[entry], count)
        if function is None:
            self.is_counting = True     # the host counts while it loads a script
            if (verdict := self.owner.load(script, False)) != VERDICT_GO_ON:
                return verdict
            function = self.enter(script, ENTRY_KEYS[entry], count)
        if function is False:
            return self.owner.fail(script, None, entry)
        self.is_counting = not self.is_short[script]
        try:
            results = self.xpcall(function, self.explain, *arguments)
        finally:
            self.sethook(self.hook, b"", 0)
            self.empty_meter()
        if results is True:
            return VERDICT_GO_ON
        if not results[0]:
            return self.owner.fail(script, results[1])
        return VERDICT_STOP if results[1] is False else VERDICT_GO_ON

    cdef serve_nested(self, script, int entry, tuple arguments):
        if not self.is_counting:
            self.sethook(self.hook, b"", self.slice)
            self.is_counting = True
        environment = self.rawget(self.environments, script)
        if environment is None:
            if (verdict := self.owner.load(script, True)) != VERDICT_GO_ON:
                return verdict
            environment = self.rawget(self.environments, script)
        function = self.rawget(environment, ENTRY_KEYS[entry])
        if lua_type(function) != "function":
            return self.owner.fail(script, None, entry)
        return self.owner.call(script, function, True, *arguments)
