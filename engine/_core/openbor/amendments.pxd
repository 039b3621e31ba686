# What scripts have changed in a module's read-only tables: defense, offense and the cost of moves.

from libc.stdint cimport int32_t

from engine._core.openbor.actor cimport MAX_AMENDMENTS, Amendment, Amendments
from engine._core.openbor.content cimport Clip, Defense, Scaling
from engine._core.state cimport Entity, Sim

# Those up to AMEND_OFFENSE are an entity's, by attack type; the others are the level's, by animation.
cdef enum:
    AMEND_DAMAGE
    AMEND_PAIN
    AMEND_KNOCKDOWN
    AMEND_BLOCK_POWER
    AMEND_BLOCK_THRESHOLD
    AMEND_BLOCKED_DAMAGE
    AMEND_CHIP
    AMEND_OFFENSE
    AMEND_COST
    AMEND_COST_FROM
    AMEND_BARRED_TYPES

cdef struct Price:
    int32_t amount
    int32_t source          # COST_
    int32_t barred_types


cdef inline void apply_amendment(
    const Amendments* changes, int32_t field, int32_t row, int32_t* value
) noexcept nogil:
    cdef const Amendment* run
    cdef int32_t index
    for index in range(changes.count):
        run = &changes.runs[index]
        if run.field == field and run.first <= row <= run.last:
            value[0] = run.value


cdef inline void keep_run(Amendments* changes, Amendment run) noexcept nogil:
    """Counts even one that finds no room."""
    if run.first <= run.last:
        changes.runs[min(changes.count, MAX_AMENDMENTS - 1)] = run
        changes.count += 1


cdef inline bint amend(Amendments* changes, int32_t field, int32_t row, int32_t value) noexcept nogil:
    """False, changing nothing, if there is no room. Neighbouring rows with one value share a run."""
    cdef Amendment added = Amendment(field, row, row, value), run
    cdef Amendments kept
    cdef int32_t index
    kept.count = 0
    for index in range(changes.count):
        run = changes.runs[index]
        if run.field != field or not run.first - 1 <= row <= run.last + 1:
            keep_run(&kept, run)
        elif run.value == value:
            added.first, added.last = min(added.first, run.first), max(added.last, run.last)
        else:
            keep_run(&kept, Amendment(field, run.first, row - 1, run.value))
            keep_run(&kept, Amendment(field, row + 1, run.last, run.value))
    keep_run(&kept, added)
    if kept.count > MAX_AMENDMENTS:
        return False
    changes.count = kept.count
    for index in range(kept.count):
        changes.runs[index] = kept.runs[index]
    return True


cdef inline Defense defense_against(const Sim* sim, const Entity* entity, int32_t type) noexcept nogil:
    cdef Defense defense = sim.tables.module.defenses[entity.bor.traits.first_defense + type]
    cdef const Amendments* changes = &entity.bor.amendments
    apply_amendment(changes, AMEND_DAMAGE, type, &defense.damage.factor)
    apply_amendment(changes, AMEND_PAIN, type, &defense.pain_threshold)
    apply_amendment(changes, AMEND_KNOCKDOWN, type, &defense.knockdown_factor)
    apply_amendment(changes, AMEND_BLOCK_POWER, type, &defense.block_power)
    apply_amendment(changes, AMEND_BLOCK_THRESHOLD, type, &defense.block_threshold)
    apply_amendment(changes, AMEND_BLOCKED_DAMAGE, type, &defense.blocked_damage.factor)
    apply_amendment(changes, AMEND_CHIP, type, &defense.chip)
    return defense


cdef inline Scaling offense_with(const Sim* sim, const Entity* entity, int32_t type) noexcept nogil:
    cdef Scaling offense = sim.tables.module.offenses[entity.bor.traits.first_offense + type]
    apply_amendment(&entity.bor.amendments, AMEND_OFFENSE, type, &offense.factor)
    return offense


cdef inline void lend_offense(const Entity* lender, Entity* entity) noexcept nogil:
    """To one that has no amendments of its own yet."""
    cdef int32_t index
    entity.bor.traits.first_offense = lender.bor.traits.first_offense
    entity.bor.amendments.count = 0
    for index in range(lender.bor.amendments.count):
        if lender.bor.amendments.runs[index].field == AMEND_OFFENSE:
            keep_run(&entity.bor.amendments, lender.bor.amendments.runs[index])


cdef inline Price price_of(const Sim* sim, const Clip* clip) noexcept nogil:
    cdef Price price = Price(clip.cost, clip.cost_from, clip.barred_types)
    cdef const Amendments* changes = &sim.world.stage.bor.amendments
    cdef int32_t animation = <int32_t>(clip - sim.tables.module.clips)
    apply_amendment(changes, AMEND_COST, animation, &price.amount)
    apply_amendment(changes, AMEND_COST_FROM, animation, &price.source)
    apply_amendment(changes, AMEND_BARRED_TYPES, animation, &price.barred_types)
    return price
