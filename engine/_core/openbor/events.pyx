"""Runs the scripts that a module hooks to events, and gives each its locals.

A script may do anything to the world, so a caller relies on nothing but the memory of its entities after one.
"""

from libc.stdint cimport int32_t, int64_t, uint64_t

from engine._core.boundary cimport ENTRY_MAIN, ENTRY_ON_CREATE, VERDICT_FAILED
from engine._core.fixed cimport fixed
from engine._core.hooks cimport enter_script, has_entry
from engine._core.openbor.basics cimport frame_number, holes_of, is_hooked, walls_of
from engine._core.openbor.codes cimport (
    HOOK_ANIMATION, HOOK_DIDHIT, HOOK_INHOLE, HOOK_ONDOATTACK, HOOK_ONPAIN, LOCAL_ANIMHANDLE, LOCAL_ANIMNUM,
    LOCAL_ATTACKER, LOCAL_ATTACKTYPE, LOCAL_ATTACK_ID, LOCAL_BLOCKED, LOCAL_DAMAGE, LOCAL_DAMAGETAKER,
    LOCAL_DEPTH, LOCAL_DROP, LOCAL_FRAME, LOCAL_GOTIME, LOCAL_GUARDCOST, LOCAL_HEIGHT, LOCAL_INDEX,
    LOCAL_ISCOPY, LOCAL_JUGGLECOST, LOCAL_LOCALCLEAR, LOCAL_NOBLOCK, LOCAL_OTHER, LOCAL_PAUSEADD, LOCAL_PLANE,
    LOCAL_RESET, LOCAL_SPAWNA, LOCAL_SPAWNAT, LOCAL_SPAWNX, LOCAL_SPAWNZ, LOCAL_TAG, LOCAL_TIME, LOCAL_TYPE,
    LOCAL_WHICH, MODEL_HOOKS, MOMENTS, MOMENT_TIMETICK,
)
from engine._core.openbor.content cimport Arrival, Impact, Step
from engine._core.openbor.strikes cimport impact_of
from engine._core.shapes cimport Quad
from engine._core.state cimport Entity, Occasion, Sim
from engine._core.tables cimport NONE
from engine._core.values cimport give_decimal, give_entity, give_integer

cdef enum:
    FIRST_HOOK_BIT = 1      # of Entity.failed_scripts, after that of `aiscript`


cdef inline int32_t script_on(const Sim* sim, int32_t model, int32_t hook) noexcept nogil:
    return sim.tables.module.model_hooks[model * MODEL_HOOKS + hook]


cdef inline int32_t script_for(const Sim* sim, const Entity* entity, int32_t hook) noexcept nogil:
    cdef int32_t script = script_on(sim, entity.model, hook)
    if entity.bor.script_model != NONE and hook != HOOK_ANIMATION:
        return script_on(sim, entity.bor.script_model, hook)
    return script if script != NONE else script_on(sim, entity.bor.own_model, hook)


cdef void take_up_hooks(const Sim* sim, Entity* entity) noexcept nogil:
    """Those of the model that it wears, and those of its own that the other lacks."""
    cdef int32_t hook, hooks = 0
    for hook in range(MODEL_HOOKS):
        if script_for(sim, entity, hook) != NONE:
            hooks |= 1 << hook
    entity.bor.hooks = hooks & ~<int32_t>(entity.failed_scripts >> FIRST_HOOK_BIT)


cdef void note_number(Occasion* occasion, int32_t local, int64_t number) noexcept nogil:
    occasion.given |= <uint64_t>1 << local
    give_integer(&occasion.locals[local], number)


cdef void note_decimal(Occasion* occasion, int32_t local, fixed number) noexcept nogil:
    occasion.given |= <uint64_t>1 << local
    give_decimal(&occasion.locals[local], number)


cdef void note_entity(const Sim* sim, Occasion* occasion, int32_t local, const Entity* entity) noexcept nogil:
    occasion.given |= <uint64_t>1 << local
    give_entity(&occasion.locals[local], sim, entity)


cdef void run_for(
    Sim* sim, Entity* entity, int32_t hook, int32_t script, int32_t entry, const Occasion* occasion
) noexcept nogil:
    if is_hooked(entity, hook) and has_entry(sim, script, entry):
        if enter_script(sim, entity, script, entry, occasion) == VERDICT_FAILED:
            entity.failed_scripts |= <uint64_t>1 << (hook + FIRST_HOOK_BIT)
            entity.bor.hooks &= ~(1 << hook)


cdef void announce(Sim* sim, Entity* entity, int32_t hook, const Occasion* occasion) noexcept nogil:
    """`occasion` may be NULL."""
    run_for(sim, entity, hook, script_for(sim, entity, hook), ENTRY_MAIN, occasion)


cdef void announce_plainly(Sim* sim, Entity* entity, int32_t hook) noexcept nogil:
    """`entity` may be NULL."""
    if entity != NULL and is_hooked(entity, hook):
        announce(sim, entity, hook, NULL)


cdef void announce_pain(Sim* sim, Entity* entity, int32_t type, bint anew) noexcept nogil:
    cdef Occasion occasion
    occasion.given = 0
    note_number(&occasion, LOCAL_ATTACKTYPE, type)
    note_number(&occasion, LOCAL_RESET, anew)
    announce(sim, entity, HOOK_ONPAIN, &occasion)


cdef void announce_arrival(Sim* sim, Entity* entity, const Step* step) noexcept nogil:
    """Runs the `spawnscript` of the level's entry."""
    cdef const Arrival* arrival = &sim.tables.module.arrivals[step.values[0]]
    cdef int32_t script = sim.tables.module.arrival_hooks[step.values[0]]
    cdef Occasion occasion
    if entity.leaving or not has_entry(sim, script, ENTRY_MAIN):
        return
    occasion.given = 0
    note_decimal(&occasion, LOCAL_SPAWNX, arrival.place.x)
    note_decimal(&occasion, LOCAL_SPAWNZ, arrival.place.depth)
    note_decimal(&occasion, LOCAL_SPAWNA, arrival.place.height)
    note_number(&occasion, LOCAL_SPAWNAT, step.at)
    enter_script(sim, entity, script, ENTRY_MAIN, &occasion)


cdef void announce_contact(
    Sim* sim, Entity* entity, int32_t hook, int32_t local, const Entity* other, int32_t plane
) noexcept nogil:
    cdef Occasion occasion
    occasion.given = 0
    note_entity(sim, &occasion, local, other)
    note_number(&occasion, LOCAL_PLANE, plane)
    announce(sim, entity, hook, &occasion)


cdef void announce_terrain(
    Sim* sim, Entity* entity, int32_t hook, const Quad* shape, int32_t plane
) noexcept nogil:
    """Of a wall or a hole."""
    cdef const Quad* first = holes_of(sim) if hook == HOOK_INHOLE else walls_of(sim)
    cdef Occasion occasion
    occasion.given = 0
    note_decimal(&occasion, LOCAL_HEIGHT, shape.height)
    note_decimal(&occasion, LOCAL_DEPTH, shape.extent)
    note_number(&occasion, LOCAL_TYPE, shape.kind)
    note_number(&occasion, LOCAL_INDEX, shape - first)
    note_number(&occasion, LOCAL_PLANE, plane)
    announce(sim, entity, hook, &occasion)


cdef void note_blow(
    const Sim* sim, Occasion* occasion, int32_t local, const Entity* other, int32_t damage,
    const Impact* impact,
) noexcept nogil:
    """Begins an occasion. `local` is the name under which it gives the other party."""
    cdef int32_t attack = sim.world.stage.bor.last_hit.attack
    cdef bint is_last_hit = attack != NONE and impact_of(sim, attack) == impact
    occasion.given = 0
    note_entity(sim, occasion, local, other)
    note_number(occasion, LOCAL_DAMAGE, damage)
    note_number(occasion, LOCAL_DROP, impact.knockdown)
    note_number(occasion, LOCAL_ATTACKTYPE, impact.type)
    note_number(occasion, LOCAL_NOBLOCK, impact.penetration)
    note_number(occasion, LOCAL_GUARDCOST, impact.guard_cost)
    note_number(occasion, LOCAL_JUGGLECOST, impact.juggle_cost)
    note_number(occasion, LOCAL_PAUSEADD, sim.tables.attacks[attack].pause if is_last_hit else 0)
    note_number(occasion, LOCAL_TAG, impact.tag)


cdef void announce_blow(
    Sim* sim, Entity* victim, int32_t hook, const Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef Occasion occasion
    if is_hooked(victim, hook):
        note_blow(sim, &occasion, LOCAL_ATTACKER, attacker, damage, impact)
        announce(sim, victim, hook, &occasion)


cdef void announce_hit(
    Sim* sim, Entity* attacker, const Entity* victim, int32_t damage, const Impact* impact, bint blocked
) noexcept nogil:
    cdef Occasion occasion
    if is_hooked(attacker, HOOK_DIDHIT):
        note_blow(sim, &occasion, LOCAL_DAMAGETAKER, victim, damage, impact)
        note_number(&occasion, LOCAL_BLOCKED, blocked)
        announce(sim, attacker, HOOK_DIDHIT, &occasion)


cdef bint is_confirmed(
    Sim* sim, Entity* attacker, Entity* victim, int32_t damage, const Impact* impact
) noexcept nogil:
    """The victim's `ondoattack` script and then the attacker's may each call the hit off."""
    cdef Entity* parties[2]
    cdef Occasion occasion
    cdef int32_t which
    parties[0], parties[1] = victim, attacker
    sim.world.stage.bor.last_hit.confirmed = True
    for which in range(2):
        if is_hooked(parties[which], HOOK_ONDOATTACK):
            note_blow(sim, &occasion, LOCAL_OTHER, parties[1 - which], damage, impact)
            note_number(&occasion, LOCAL_WHICH, 1 - which)
            note_number(&occasion, LOCAL_ATTACK_ID, attacker.swing)
            announce(sim, parties[which], HOOK_ONDOATTACK, &occasion)
    return sim.world.stage.bor.last_hit.confirmed and not victim.leaving


cdef void run_frame_script(
    Sim* sim, Entity* entity, int32_t model, int32_t frame, const Occasion* occasion
) noexcept nogil:
    cdef int32_t script = script_on(sim, model, HOOK_ANIMATION)
    if sim.tables.module.watches_frames[model] or sim.tables.module.scripted_frames[frame] == model:
        run_for(sim, entity, HOOK_ANIMATION, script, ENTRY_MAIN, occasion)


cdef bint survives_scripts(Sim* sim, Entity* entity) noexcept nogil:
    """Runs the animation scripts for the frame just entered. Returns whether it is still on that frame."""
    cdef int32_t frame = entity.frame, model = entity.model, own_model = entity.bor.own_model
    cdef Occasion occasion
    occasion.given = 0
    note_number(&occasion, LOCAL_ANIMNUM, entity.slot)
    note_number(&occasion, LOCAL_FRAME, frame_number(sim, entity))
    note_number(&occasion, LOCAL_ANIMHANDLE, entity.animation)
    run_frame_script(sim, entity, model, frame, &occasion)
    if own_model != model:
        run_frame_script(sim, entity, own_model, frame, &occasion)
    return entity.frame == frame and not entity.leaving


cdef void mark_lifetime(Sim* sim, Entity* entity, int32_t entry) noexcept nogil:
    """Calls `oncreate` or `ondestroy` in each script of its own model that has one."""
    cdef Occasion occasion
    cdef int32_t hook
    if not entity.bor.hooks:
        return
    occasion.given = 0
    note_number(&occasion, LOCAL_ISCOPY if entry == ENTRY_ON_CREATE else LOCAL_LOCALCLEAR, 1)
    for hook in range(MODEL_HOOKS):
        run_for(sim, entity, hook, script_on(sim, entity.bor.own_model, hook), entry, &occasion)


cdef void run_moment(
    Sim* sim, bint of_module, int32_t moment, int32_t entry, const Occasion* occasion
) noexcept nogil:
    cdef int32_t owner = sim.tables.level_count if of_module else sim.world.stage.level
    cdef int32_t script = sim.tables.module.moment_hooks[owner * MOMENTS + moment]
    cdef int64_t bit = <int64_t>1 << (moment + MOMENTS * of_module)
    if has_entry(sim, script, entry) and not sim.world.stage.bor.failed_moments & bit:
        if enter_script(sim, NULL, script, entry, occasion) == VERDICT_FAILED:
            sim.world.stage.bor.failed_moments |= bit


cdef void mark_moment(Sim* sim, int32_t moment, const Occasion* occasion) noexcept nogil:
    """The module's script for it, and then the level's."""
    run_moment(sim, True, moment, ENTRY_MAIN, occasion)
    run_moment(sim, False, moment, ENTRY_MAIN, occasion)


cdef void mark_moment_with(Sim* sim, int32_t moment, int32_t local, int64_t number) noexcept nogil:
    cdef Occasion occasion
    occasion.given = 0
    note_number(&occasion, local, number)
    mark_moment(sim, moment, &occasion)


cdef void mark_count(Sim* sim, int32_t reading) noexcept nogil:
    """Of the level's clock."""
    cdef int32_t go_timer = sim.world.stage.go_timer
    cdef Occasion occasion
    occasion.given = 0
    note_number(&occasion, LOCAL_TIME, reading)
    note_number(&occasion, LOCAL_GOTIME, go_timer and sim.world.tick + go_timer)
    mark_moment(sim, MOMENT_TIMETICK, &occasion)


cdef void mark_level_lifetime(Sim* sim, int32_t entry) noexcept nogil:
    """Each world has its own instances of the level's and the module's scripts."""
    cdef int32_t moment
    for moment in range(MOMENTS):
        run_moment(sim, True, moment, entry, NULL)
        run_moment(sim, False, moment, entry, NULL)
