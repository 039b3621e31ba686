# Calls a script for an entity, through the runner that the host has handed over.

from libc.stdint cimport uint64_t

from engine._core.boundary cimport VERDICT_FAILED, VERDICT_FATAL, VERDICT_STOP, Verdict
from engine._core.state cimport Entity, Sim, handle_of
from engine._core.tables cimport NONE, Hook


cdef inline bint hook_stops_chain(Sim* sim, Entity* entity, Hook hook) noexcept nogil:
    cdef Verdict verdict
    if hook.script == NONE or entity.failed_scripts >> hook.bit & 1 or sim.halted:
        return False
    sim.world.script_calls += 1
    sim.running = handle_of(sim, entity)
    verdict = sim.scripts.run(sim.scripts.context, hook.script)
    sim.running = 0
    if verdict == VERDICT_FAILED:
        entity.failed_scripts |= <uint64_t>1 << hook.bit
    elif verdict == VERDICT_FATAL:
        sim.halted = True
    return verdict == VERDICT_STOP
