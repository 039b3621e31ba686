"""Finds which attack boxes touch which bodies.

For each faction under attack, the members that can be hit are filed in a grid, and an attack
visits only the cells within its reach. Allies are never compared, so a crowd on one screen costs
no more than its size. A victim gets one contact a tick: that of the attacker in the lowest slot,
with the first of its boxes that touches.
"""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memset

from engine._core.boxes cimport Bounds, has_taken, place, touch
from engine._core.fixed cimport sign, to_pixels, widen
from engine._core.grid cimport Query, cells_in, clear_grid, file_entity, next_found, query_area
from engine._core.rations cimport favour_player
from engine._core.state cimport (
    EVERYTHING, FACTION_NEUTRAL, MARK_CONTACT, Contact, Entity, Faction, Sim, exists, find, handle_of,
    is_fighter, may_search, roster_member, roster_size, slot_of,
)
from engine._core.tables cimport CUE_HIT_HEAVY, NONE, Attack, Box, Frames

# What a thrown body and a thrown item hit with.
cdef Box BODY_BOX, ITEM_BOX
BODY_BOX = Box(-20, 20, 0, 44, -8, 8, False)
ITEM_BOX = Box(-10, 12, -8, 8, -8, 8, False)

# How far any filed body box extends from its entity, in pixels.
cdef struct Extent:
    int32_t x
    int32_t depth

# One attack box of one attacker, this tick.
cdef struct Blow:
    const Entity* attacker
    Attack attack
    uint32_t strike
    Bounds bounds


cdef Extent file_bodies(Sim* sim, Faction faction) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    cdef const Entity* entity
    cdef const Box* box
    cdef Extent extent = Extent(0, 0)
    cdef int32_t index, body
    clear_grid(sim)
    for index in range(roster_size(sim, faction)):
        entity = roster_member(sim, faction, index)
        if entity.intangible or entity.grace or not frames.body_count[entity.frame]:
            continue
        for body in range(frames.body_count[entity.frame]):
            box = &sim.tables.bodies[frames.first_body[entity.frame] + body]
            extent.x = max(extent.x, box.x_max, -box.x_min)
            extent.depth = max(extent.depth, box.depth_max, -box.depth_min)
        file_entity(sim, entity)
    return extent


cdef inline void to_screen_rows(Bounds* bounds, const Entity* entity) noexcept nogil:
    bounds.height_min -= entity.depth
    bounds.height_max -= entity.depth


cdef void record(Sim* sim, Entity* victim, const Blow* blow, const Bounds* body) noexcept nogil:
    cdef Contact* contact = &sim.scratch.contacts[slot_of(sim, victim)]
    cdef const Bounds* reach = &blow.bounds
    cdef const Entity* attacker = blow.attacker
    victim.marks |= MARK_CONTACT
    contact.attacker = slot_of(sim, attacker)
    contact.attack = blow.attack
    contact.strike = blow.strike
    contact.direction = sign(<int64_t>victim.x - attacker.x) or attacker.facing
    if attacker.touch_damage:
        contact.direction = sign(attacker.impulse_x) or contact.direction
    elif blow.attack.box.x_min >= 0:
        contact.direction = attacker.facing
    contact.x_min = to_pixels(max(reach.x_min, body.x_min))
    contact.x_max = to_pixels(min(reach.x_max, body.x_max))
    contact.height_max = to_pixels(min(reach.height_max, body.height_max))
    contact.height_min = min(to_pixels(max(reach.height_min, body.height_min)), contact.height_max)
    if blow.attack.sparks_at_tip:
        contact.x_min = contact.x_max = to_pixels(reach.x_max if contact.direction > 0 else reach.x_min)
        contact.height_min = contact.height_max = to_pixels(reach.height_max)


cdef inline void test_victim(Sim* sim, const Blow* blow, Entity* victim) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    cdef const Box* box
    cdef Bounds body, seen, reach
    cdef int32_t index
    if victim.marks & MARK_CONTACT or victim == blow.attacker:
        return
    sim.rations.visits += frames.body_count[victim.frame]
    for index in range(frames.body_count[victim.frame]):
        box = &sim.tables.bodies[frames.first_body[victim.frame] + index]
        seen = body = place(box, victim)
        reach = blow.bounds
        if box.legacy and blow.attack.box.legacy and not sim.world.improved:
            to_screen_rows(&seen, victim)
            to_screen_rows(&reach, blow.attacker)
        if touch(&reach, &seen) and not has_taken(victim, blow.strike) and not is_spared(sim, blow, victim):
            record(sim, victim, blow, &body)
            return


cdef inline bint is_spared(const Sim* sim, const Blow* blow, const Entity* victim) noexcept nogil:
    """What is thrown misses its thrower; an explosion misses nobody."""
    return blow.attacker.faction != FACTION_NEUTRAL and blow.attacker.owner == handle_of(sim, victim)


cdef void scan_blow(Sim* sim, const Blow* blow, Extent extent) noexcept nogil:
    cdef Query query = query_area(
        blow.bounds.x_min - widen(extent.x), blow.bounds.x_max + widen(extent.x),
        blow.bounds.depth_min - widen(extent.depth), blow.bounds.depth_max + widen(extent.depth),
    )
    cdef Entity* victim = next_found(sim, &query)
    sim.rations.visits += cells_in(&query)
    while victim != NULL:
        sim.rations.visits += 1
        test_victim(sim, blow, victim)
        victim = next_found(sim, &query)


cdef inline int32_t blow_count(const Sim* sim, const Entity* attacker) noexcept nogil:
    """What is thrown hits by touch, unless its animation has attack boxes of its own."""
    if attacker.touch_damage and not sim.tables.animations[attacker.animation].strike_count:
        return 1
    return sim.tables.frames.attack_count[attacker.frame]


cdef inline void aim(const Sim* sim, const Entity* attacker, int32_t index, Blow* blow) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    blow.attacker = attacker
    if frames.attack_count[attacker.frame]:
        blow.attack = sim.tables.attacks[frames.first_attack[attacker.frame] + index]
        blow.attack.knocks_down |= attacker.touch_damage != 0
        blow.strike = attacker.swing + blow.attack.strike
    else:
        memset(&blow.attack, 0, sizeof(Attack))
        blow.attack.box = (&BODY_BOX if is_fighter(attacker) else &ITEM_BOX)[0]
        blow.attack.damage = attacker.touch_damage
        blow.attack.knocks_down = True
        blow.attack.sound = sim.tables.cues[<int>CUE_HIT_HEAVY]
        blow.attack.spark = sim.tables.body_spark
        blow.strike = attacker.touch_strike
    blow.bounds = place(&blow.attack.box, attacker)


cdef inline int32_t targets_of(const Entity* attacker) noexcept nogil:
    return <int32_t>EVERYTHING if attacker.touch_damage and is_fighter(attacker) else attacker.strikes_at


cdef void scan_faction(Sim* sim, Faction faction, int32_t attacker_count) noexcept nogil:
    cdef Extent extent = Extent(NONE, NONE)
    cdef const Entity* attacker
    cdef Entity* held
    cdef Blow blow
    cdef int32_t index, box
    for index in range(attacker_count):
        attacker = &sim.world.entities[sim.scratch.attackers[index]]
        if targets_of(attacker) >> faction & 1:
            if extent.x == NONE:
                extent = file_bodies(sim, faction)
            favour_player(sim, attacker)
            for box in range(blow_count(sim, attacker)):
                if not may_search(sim):
                    break
                aim(sim, attacker, box, &blow)
                scan_blow(sim, &blow, extent)
        elif attacker.link:
            held = find(sim, attacker.link)     # even an ally feels the blows of its holder
            if held != NULL and held.faction == faction and not held.intangible:
                for box in range(blow_count(sim, attacker)):
                    aim(sim, attacker, box, &blow)
                    test_victim(sim, &blow, held)


cdef void scan_boxes(Sim* sim) noexcept nogil:
    cdef const Entity* entity
    cdef int32_t slot, faction, count = 0
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if exists(entity) and blow_count(sim, entity) and not entity.attached:
            sim.scratch.attackers[count] = slot
            count += 1
    for faction in range(<int>FACTION_NEUTRAL):
        if count and sim.scratch.roster_size[faction]:
            scan_faction(sim, <Faction>faction, count)
