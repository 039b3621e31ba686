# Calls a script, through the runner that the host has handed over.

from libc.stdint cimport int32_t, uint64_t

from engine._core.boundary cimport (
    ENTRY_UPDATE, VERDICT_FAILED, VERDICT_FATAL, VERDICT_GO_ON, VERDICT_STOP, Verdict,
)
from engine._core.state cimport Entity, Handle, Occasion, Sim, handle_of
from engine._core.tables cimport NONE, Hook

cdef enum:
    DEEPEST_SCRIPT = 24     # scripts set off by one another


cdef inline bint has_entry(const Sim* sim, int32_t script, int32_t entry) noexcept nogil:
    return script != NONE and sim.tables.script_entries[script] >> entry & 1 != 0


cdef inline Verdict enter_script(
    Sim* sim, const Entity* entity, int32_t script, int32_t entry, const Occasion* occasion
) noexcept nogil:
    """`entity` and `occasion` may be NULL."""
    cdef Handle outer_entity = sim.running
    cdef int32_t outer_script = sim.script
    cdef const Occasion* outer_occasion = sim.occasion
    cdef Verdict verdict
    if sim.halted or sim.script_depth == DEEPEST_SCRIPT:
        sim.is_too_deep = not sim.halted
        return VERDICT_GO_ON
    sim.world.script_calls += 1
    sim.running = handle_of(sim, entity) if entity != NULL else 0
    sim.script, sim.occasion = script, occasion
    sim.script_depth += 1
    verdict = sim.scripts.run(
        sim.scripts.context, script, entry, sim.tables.frames.number[entity.frame] if entity != NULL else 0
    )
    sim.script_depth -= 1
    sim.running, sim.script, sim.occasion = outer_entity, outer_script, outer_occasion
    sim.halted |= verdict == VERDICT_FATAL
    return verdict


cdef inline Verdict run_hook(Sim* sim, Entity* entity, Hook hook, int32_t entry) noexcept nogil:
    """One that fails is switched off for that entity."""
    cdef Verdict verdict
    if not has_entry(sim, hook.script, entry) or entity.failed_scripts >> hook.bit & 1:
        return VERDICT_GO_ON
    verdict = enter_script(sim, entity, hook.script, entry, NULL)
    if verdict == VERDICT_FAILED:
        entity.failed_scripts |= <uint64_t>1 << hook.bit
    return verdict


cdef inline bint hook_stops_chain(Sim* sim, Entity* entity, Hook hook) noexcept nogil:
    return run_hook(sim, entity, hook, ENTRY_UPDATE) == VERDICT_STOP
