"""The fast adapter: enters scripts on lupa's own lua_State, from the tick and without the GIL."""

from cpython.pycapsule cimport PyCapsule_New

from engine._core.boundary cimport (
    ENTRY_COUNT, ENTRY_ON_FRAME, VERDICT_FAILED, VERDICT_FATAL, VERDICT_GO_ON, VERDICT_STOP, ScriptRunner,
    Verdict,
)
from scripting.guard cimport Guard, Limits, add_meter, begin_call, end_call
from scripting.lua_api cimport (
    LUA_MASKCOUNT, LUA_TBOOLEAN, LUA_TFUNCTION, LUA_TNIL, State, keep, lua, push, state_of,
)
from scripting.watchdog cimport BREACH_STACK

from scripting.contracts import ENTRIES
from scripting.direct_batches import offer_batches
from scripting.direct_objects import DirectObjects
from scripting.lua_api import AVAILABLE

cdef struct Request:
    int script
    int entry
    int frame
    Verdict verdict

# The int fields from `explain` to `entry_keys` are references into the Lua registry.
cdef struct Runner:
    State state
    void* adapter
    Limits* limits
    void* count_hook        # the debug library's, which calls the hook of budget.lua
    int slice
    int explain
    int environments
    int meter
    int entry_keys[<int>ENTRY_COUNT]
    const char* is_short    # by script
    int script_count
    bint is_counting
    int depth               # of scripts running within one another
    Request request         # for a nested one


cdef Verdict load(const Runner* runner, int script) noexcept with gil:
    owner = (<DirectAdapter>runner.adapter).owner
    try:
        return owner.load(script, runner.depth > 1)
    except BaseException as error:
        return owner.halt(error)


cdef Verdict fail(const Runner* runner, const Request* request) noexcept with gil:
    """With the message on top of the stack, or nil if the script lacks the function."""
    cdef size_t length = 0
    cdef const char* text = lua.tolstring(runner.state, -1, &length)
    owner = (<DirectAdapter>runner.adapter).owner
    try:
        message = text[:length] if text != NULL else None
        lua.settop(runner.state, 0)     # lupa takes all that is on the stack as a call's results
        return owner.fail(request.script, message, request.entry)
    except BaseException as error:
        return owner.halt(error)


cdef Verdict end_run(const Runner* runner, int script) noexcept with gil:
    owner = (<DirectAdapter>runner.adapter).owner
    try:
        return owner.fail(script, None)
    except BaseException as error:
        return owner.halt(error)


cdef int pass_call_on(State state) noexcept nogil:
    """Stands where the portable adapter has xpcall, so that both run out of C stack at the same depth."""
    lua.callk(state, lua.gettop(state) - 1, 1, 0, NULL)
    return 1


cdef inline void start_count(Runner* runner, int count) noexcept nogil:
    lua.sethook(runner.state, runner.count_hook, LUA_MASKCOUNT, count)
    runner.is_counting = True


cdef void start_count_from_outside(void* context) noexcept nogil:
    """For the watchdog's thread. This is the one function of Lua's that may be called while a script runs."""
    cdef const Runner* runner = <Runner*>context
    lua.sethook(runner.state, runner.count_hook, LUA_MASKCOUNT, runner.slice)


cdef inline void empty_meter(Runner* runner) noexcept nogil:
    """Adds it to the tick's tally. It is at zero between calls."""
    cdef State state = runner.state
    push(state, runner.meter)
    lua.rawgeti(state, -1, 1)
    lua.rawgeti(state, -2, 2)
    cdef double counted = lua.tonumberx(state, -2, NULL), charged = lua.tonumberx(state, -1, NULL)
    if counted or charged:
        add_meter(runner.limits, counted, charged)
        lua.pushinteger(state, 0)
        lua.rawseti(state, -4, 1)
        lua.pushinteger(state, 0)
        lua.rawseti(state, -4, 2)


cdef inline Verdict call_entry(Runner* runner, const Request* request) noexcept nogil:
    """With the script's environment second on the stack, and on top. Nothing outside the pcall allocates.

    A nested script spends the budget of the one that set it off.
    """
    cdef State state = runner.state
    cdef bint is_outermost = runner.depth == 1, takes_frame = request.entry == ENTRY_ON_FRAME
    cdef int status
    push(state, runner.explain)
    lua.pushcclosure(state, pass_call_on, 0)
    push(state, runner.entry_keys[request.entry])
    if lua.rawget(state, 2) != LUA_TFUNCTION:
        lua.pushnil(state)
        return fail(runner, request)
    if takes_frame:
        lua.pushinteger(state, request.frame)
    if is_outermost:
        runner.is_counting = False
        if request.script >= runner.script_count or not runner.is_short[request.script]:
            start_count(runner, runner.slice)
        else:
            runner.limits.watch.is_uncounted = True
    status = lua.pcallk(state, 1 + takes_frame, 1, -3 - takes_frame, 0, NULL)
    runner.limits.watch.is_uncounted = False
    if is_outermost and runner.is_counting:
        lua.sethook(state, NULL, 0, 0)
    if status:
        return fail(runner, request)
    if lua.type(state, -1) == LUA_TBOOLEAN and not lua.toboolean(state, -1):
        return VERDICT_STOP
    return VERDICT_GO_ON


cdef Verdict serve(Runner* runner, Request request) noexcept nogil:
    """On an empty stack."""
    cdef State state = runner.state
    cdef Verdict verdict = VERDICT_GO_ON
    push(state, runner.environments)
    if lua.rawgeti(state, -1, request.script) == LUA_TNIL:
        lua.settop(state, 0)
        verdict = load(runner, request.script)
        push(state, runner.environments)
        lua.rawgeti(state, -1, request.script)
    if verdict == VERDICT_GO_ON:
        verdict = call_entry(runner, &request)
        if runner.depth == 1:
            empty_meter(runner)
    lua.settop(state, 0)
    return verdict


cdef int serve_nested(State state) noexcept nogil:
    """A C function of its own, so as to have a stack apart from the member call that it is within."""
    cdef Runner* runner = <Runner*>lua.topointer(state, 1)
    cdef Verdict verdict
    lua.settop(state, 0)
    verdict = serve(runner, runner.request)
    runner.request.verdict = verdict
    return 0


cdef Verdict run(void* context, int script, int entry, int frame) noexcept nogil:
    cdef Runner* runner = <Runner*>context
    cdef State state = runner.state
    cdef Verdict verdict = VERDICT_FAILED
    runner.request = Request(script, entry, frame, verdict)
    runner.depth += 1
    if runner.depth == 1:
        runner.is_counting = True       # the host counts while it loads a script
        begin_call(runner.limits)
        verdict = serve(runner, runner.request)
        if end_call(runner.limits):
            verdict = end_run(runner, script)
    else:
        if not runner.is_counting:
            runner.limits.watch.is_uncounted = False
            start_count(runner, runner.slice)
        lua.pushcclosure(state, serve_nested, 0)
        lua.pushlightuserdata(state, runner)
        if lua.pcallk(state, 1, 0, 0, 0, NULL):
            lua.settop(state, -2)
            runner.limits.watch.breach = runner.limits.watch.breach or BREACH_STACK
            verdict = VERDICT_FATAL
        else:
            verdict = runner.request.verdict
        if verdict > VERDICT_STOP:      # explaining a failure stops the count, so the slice ends here
            start_count(runner, 1)
    runner.depth -= 1
    return verdict


cdef class DirectAdapter:
    cdef Runner runner
    cdef ScriptRunner script_runner
    cdef object runtime
    cdef object objects
    cdef object owner
    cdef Guard guard
    cdef bytes is_short

    def __init__(self, runtime, bridge, port, owner):
        if not AVAILABLE:
            raise RuntimeError("this build of lupa does not export the Lua C API")
        self.runtime = runtime
        self.owner = owner
        self.objects = DirectObjects(runtime, bridge, port)
        offer_batches(runtime, bridge)
        self.script_runner = ScriptRunner(&self.runner, run)
        self.runner.adapter = <void*>self
        self.runner.state = state_of(runtime)
        for entry, name in enumerate(ENTRIES):
            self.runner.entry_keys[<int>entry] = self.hold(name.encode())

    cdef int hold(self, value) except -1:
        return keep(self.runtime, self.runner.state, value)

    def attach(self, program, Guard guard not None):
        self.guard, self.runner.limits = guard, &guard.limits
        guard.limits.watch.start_count, guard.limits.watch.context = start_count_from_outside, &self.runner
        self.runner.environments = self.hold(program[b"environments"])
        self.runner.meter = self.hold(program[b"meter"])
        self.runner.explain = self.hold(program[b"explain"])
        self.runner.slice = program[b"SLICE"]
        sethook = self.runtime.globals().debug.sethook
        sethook(program[b"hook"], b"", self.runner.slice)
        self.runner.count_hook = lua.gethook(self.runner.state)
        sethook(program[b"hook"], b"", 0)

    def mark_short(self, bytes is_short not None):
        self.is_short = is_short
        self.runner.is_short, self.runner.script_count = is_short, len(is_short)

    def run(self, int script, int entry, int frame):
        return run(&self.runner, script, entry, frame)

    def capsule(self):
        """The C `ScriptRunner`, valid while this object lives."""
        return PyCapsule_New(&self.script_runner, "beltline.ScriptRunner", NULL)
