"""Holds one runtime to the limits of limits.py: on memory, on the work of a tick, and on time."""

cimport cython
from cpython.pycapsule cimport PyCapsule_GetPointer

from scripting.innards cimport sound_alarm, take_hold
from scripting.watchdog cimport BREACH_MEMORY, end_watching, forgive, leave_hook_alone

from scripting.limits import MEMORY_LIMIT, Breach

cdef size_t LARGEST_RESULT = MEMORY_LIMIT
cdef size_t LARGEST_BLOCK = 2 * MEMORY_LIMIT
cdef size_t GARBAGE = MEMORY_LIMIT // 4     # room beyond the limit, or each allocation near it would collect
cdef size_t BUFFERS = MEMORY_LIMIT          # more, for blocks that Lua may not ask for a second time


cdef inline bint may_grow(Limits* limits, const void* block, size_t old_size, size_t new_size) noexcept nogil:
    """A refusal makes Lua collect and ask again. If there is still no room, the script is stopped.

    It gets the block all the same: lupa calls Lua unprotected, where an error would deadlock or abort.
    For a new object, `old_size` is its type.
    """
    cdef Memory* memory = &limits.memory
    cdef size_t wanted = memory.used + new_size - (old_size if block != NULL else 0)
    cdef bint is_second_try = memory.refused_size == new_size and memory.refused == block
    cdef bint is_object = block == NULL and old_size != 0
    memory.refused_size = 0
    if wanted <= memory.limit or memory.limit == 0:
        return True
    if limits.watch.breach or is_second_try:
        limits.watch.breach = limits.watch.breach or BREACH_MEMORY
        sound_alarm(&limits.watch.innards)
        return new_size <= LARGEST_BLOCK
    if wanted <= memory.limit + GARBAGE + (0 if is_object else BUFFERS):
        return True
    memory.refused, memory.refused_size = block, new_size
    return False


cdef void* allocate(void* context, void* block, size_t old_size, size_t new_size) noexcept nogil:
    cdef Limits* limits = <Limits*>context
    cdef Memory* memory = &limits.memory
    cdef size_t held = old_size if block != NULL else 0
    if new_size > held and not may_grow(limits, block, old_size, new_size):
        return NULL
    block = memory.inner.frealloc(memory.inner.ud, block, old_size, new_size)
    if block != NULL or new_size == 0:
        memory.used += new_size - held
    return block


cdef Allowance as_struct(allowance):
    return Allowance(allowance.instructions, allowance.call_time, allowance.tick_time, allowance.loading_time)


@cython.final
@cython.no_gc_clear
cdef class Guard:
    """For a new runtime with no `max_memory`. Without a `port` there are no ticks, and so no `in_play`."""

    def __init__(self, runtime, in_setup, in_play=None, port=None):
        cdef Limits* limits = &self.limits
        if self.runtime is not None:
            raise RuntimeError("a guard has one runtime")
        limits.in_setup, limits.in_play = as_struct(in_setup), as_struct(in_play or in_setup)
        if port is not None:
            limits.port = (<Port*>PyCapsule_GetPointer(port.capsule(), "beltline.Port"))[0]
            members = [each for each in port.properties if each.name == "tick" and each.owner == "game"]
            limits.tick_member = members[0].number
        begin_tick(limits, 0)
        self.mode_key = take_hold(runtime, &limits.watch.innards)
        limits.memory.used = runtime.eval("collectgarbage('count') * 1024 // 1 | 0")
        limits.memory.inner = limits.watch.innards.allocator[0]
        limits.watch.innards.allocator[0] = Allocator(allocate, limits)
        self.runtime, self.port = runtime, port

    def __dealloc__(self):
        if self.runtime is not None:
            end_watching(&self.limits.watch)
            self.limits.watch.innards.allocator[0] = self.limits.memory.inner

    @property
    def breach(self):
        return Breach(self.limits.watch.breach)

    @breach.setter
    def breach(self, int breach):
        self.limits.watch.breach = self.limits.watch.breach or breach

    @property
    def memory_used(self):
        return self.limits.memory.used

    def limit_memory(self, size_t limit):
        self.limits.memory.limit = limit

    @property
    def tally(self):
        return self.limits.tick, self.limits.spent

    @tally.setter
    def tally(self, tally):
        if tally[0] != self.limits.tick:
            begin_tick(&self.limits, tally[0])
        self.limits.spent = tally[1]

    def restart_clocks(self):
        self.limits.watch.period += 1

    def begin_call(self):
        begin_call(&self.limits)

    def add_meter(self, double counted, double charged):
        add_meter(&self.limits, counted, charged)

    def end_call(self):
        return end_call(&self.limits)

    def leave_hook_alone(self):
        leave_hook_alone(&self.limits.watch)

    def forgive(self):
        forgive(&self.limits.watch)

    def pause(self, int change):
        self.limits.watch.pauses += change

    def aside(self, function):
        return Aside(self, function)


@cython.final
cdef class Aside:
    """A function of the host's whose time counts as loading."""

    cdef Guard guard
    cdef object function

    def __init__(self, Guard guard not None, function):
        self.guard, self.function = guard, function

    def __call__(self, *arguments):
        self.guard.limits.watch.pauses += 1
        try:
            result = self.function(*arguments)
        finally:
            self.guard.limits.watch.pauses -= 1
        if type(result) is bytes and <size_t>len(result) > LARGEST_RESULT:
            raise MemoryError
        return result
