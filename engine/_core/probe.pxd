# Notes that the rules leave for a debugger. No rule reads them, and no snapshot holds them.

from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.fixed cimport saturate
from engine._core.state cimport MAX_ENTITIES, Entity, Sim, find, slot_of
from engine._core.tables cimport NONE

cdef enum:
    MAX_HARMS = 1024

# What had the last word in an entity's tick. LINKS in probe.pyx names them.
cdef enum Link:
    LINK_EVENTS
    LINK_AI_SCRIPT
    LINK_ANIMATION_SCRIPT
    LINK_BEHAVIOUR
    LINK_NATIVE
    LINK_REACTION

cdef enum Cause:
    CAUSE_ATTACK
    CAUSE_THROW
    CAUSE_PIT
    CAUSE_CLOCK
    CAUSE_OWN_MOVE
    CAUSE_SCRIPT

# Health that a player lost, or would have lost if not invincible.
cdef struct Harm:
    int32_t player
    int32_t amount
    Cause cause
    int32_t model           # of whoever is to blame, or NONE
    int32_t slot            # what that one was playing
    int32_t tool            # the model that it threw or launched, or NONE

cdef struct Turn:
    uint32_t generation
    int32_t tick
    Link link

cdef struct Notes:
    int32_t harm_count
    Harm harms[MAX_HARMS]
    Turn turns[MAX_ENTITIES]        # by slot


cdef inline void note_link(Sim* sim, const Entity* entity, Link link) noexcept nogil:
    if sim.notes != NULL:
        (<Notes*>sim.notes).turns[slot_of(sim, entity)] = Turn(entity.generation, sim.world.tick, link)


cdef inline void note_harm(
    Sim* sim, const Entity* victim, int64_t amount, Cause cause, const Entity* source
) noexcept nogil:
    """`source` may be NULL."""
    cdef Notes* notes = <Notes*>sim.notes
    cdef Harm* harm
    cdef const Entity* owner
    if notes == NULL or victim.player == NONE or amount <= 0 or notes.harm_count == MAX_HARMS:
        return
    harm = &notes.harms[notes.harm_count]
    notes.harm_count += 1
    harm[0] = Harm(victim.player, saturate(amount), cause, NONE, NONE, NONE)
    if source == NULL:
        return
    harm.model, harm.slot = source.model, source.slot
    if (owner := find(sim, source.owner)) != NULL:
        harm.model, harm.tool = owner.model, source.model


cdef inline void note_script_harm(Sim* sim, const Entity* victim, int64_t new_health) noexcept nogil:
    note_harm(sim, victim, victim.health - max(new_health, 0), CAUSE_SCRIPT, find(sim, sim.running))
