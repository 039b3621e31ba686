"""Times each script, by standing between the core and whatever runs scripts."""

from cpython.mem cimport PyMem_Free, PyMem_Realloc
from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New
from cpython.time cimport perf_counter_ns
from libc.stdint cimport int64_t
from libc.string cimport memset

from engine._core.boundary cimport ScriptRunner, Verdict

cdef struct Tally:
    int64_t calls
    int64_t nanoseconds

cdef struct Timing:
    ScriptRunner inner
    int64_t counted         # all nanoseconds tallied, so that a script is not charged for those it sets off
    int script_count
    Tally* tallies


cdef Verdict run_timed(void* context, int script, int entry, int frame) noexcept nogil:
    cdef Timing* timing = <Timing*>context
    cdef int64_t counted = timing.counted, start = perf_counter_ns()
    cdef Verdict verdict = timing.inner.run(timing.inner.context, script, entry, frame)
    cdef int64_t own = perf_counter_ns() - start - (timing.counted - counted)
    timing.counted += own
    if script < timing.script_count:
        timing.tallies[script].calls += 1
        timing.tallies[script].nanoseconds += own
    return verdict


cdef class Stopwatch:
    """`inner` is a capsule of a ScriptRunner, and `owner` keeps its context alive."""

    cdef Timing timing
    cdef ScriptRunner runner
    cdef object owner

    def __cinit__(self, inner, owner, unsigned int script_count):
        cdef size_t size = (script_count + 1) * sizeof(Tally)
        self.timing.inner = (<ScriptRunner*>PyCapsule_GetPointer(inner, "beltline.ScriptRunner"))[0]
        self.timing.tallies = <Tally*>PyMem_Realloc(NULL, size)
        if self.timing.tallies == NULL:
            raise MemoryError
        memset(self.timing.tallies, 0, size)
        self.timing.script_count = script_count
        self.runner = ScriptRunner(&self.timing, run_timed)
        self.owner = owner

    def __dealloc__(self):
        PyMem_Free(self.timing.tallies)

    def capsule(self):
        return PyCapsule_New(&self.runner, "beltline.ScriptRunner", NULL)

    def tallies(self):
        """(calls, nanoseconds) for each script."""
        cdef const Tally* tallies = self.timing.tallies
        return [(tallies[each].calls, tallies[each].nanoseconds) for each in range(self.timing.script_count)]
