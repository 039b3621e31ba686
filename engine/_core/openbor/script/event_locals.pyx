"""What getlocalvar() gives of the event that a script is running for."""

from libc.stdint cimport int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.openbor.codes cimport LOCAL_COUNT
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.state cimport Entity, Sim, find
from engine._core.table cimport SUBJECT_WORLD
from engine._core.values cimport give_entity, give_integer, to_whole

cdef enum:
    SCRIPTS = 1 << 18       # what a handle leaves of 63 bits


cdef Problem get_self(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, find(sim, sim.running))


cdef Problem get_instance(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t handle = sim.running if find(sim, sim.running) != NULL else -1
    return give_integer(result, handle * SCRIPTS + sim.script % SCRIPTS)


cdef Problem get_local(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t local = -1
    to_whole(given, &local)
    if sim.occasion != NULL and 0 <= local < LOCAL_COUNT and sim.occasion.given >> local & 1:
        result[0] = sim.occasion.locals[local]
    return NULL


declare_function("_self", "", SUBJECT_WORLD, get_self, "The entity whose script is running.")
declare_function("_instance", "", SUBJECT_WORLD, get_instance, "Its handle, or -1, and the script's number.")
declare_function("_local", "number", SUBJECT_WORLD, get_local, "One of the event's locals, or NULL.")
