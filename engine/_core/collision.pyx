"""Finds which attack boxes touch which bodies.

For each faction under attack, the members that can be hit are filed by x in a grid, and an attack
visits only the cells within its reach. Allies are never compared, so a crowd on one screen costs
no more than its size. A victim gets one contact a tick: that of the attacker in the lowest slot,
with the first of its boxes that touches.
"""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memset

from engine._core.fixed cimport to_pixels, widen
from engine._core.state cimport (
    FACTION_COUNT, GRID_CELLS, MARK_CONTACT, STRIKE_MEMORY, Contact, Entity, Faction, Scratch, Sim,
    foes_of, slot_of,
)
from engine._core.tables cimport NONE, Attack, Box, Frames

cdef enum:
    CELL_SHIFT = 16 + 5     # cells are 32 px wide; the grid wraps around

# A box placed in the world, in 16.16.
cdef struct Bounds:
    int64_t x_min
    int64_t x_max
    int64_t height_min
    int64_t height_max
    int64_t depth_min
    int64_t depth_max


cdef inline Bounds place(const Box* box, const Entity* entity) noexcept nogil:
    cdef Bounds bounds
    bounds.x_min = entity.x + widen(box.x_min if entity.facing > 0 else -box.x_max)
    bounds.x_max = entity.x + widen(box.x_max if entity.facing > 0 else -box.x_min)
    bounds.height_min = entity.height + widen(box.height_min)
    bounds.height_max = entity.height + widen(box.height_max)
    bounds.depth_min = entity.depth + widen(box.depth_min)
    bounds.depth_max = entity.depth + widen(box.depth_max)
    return bounds


cdef inline bint touch(const Bounds* a, const Bounds* b) noexcept nogil:
    return (
        a.x_min <= b.x_max and b.x_min <= a.x_max
        and a.depth_min <= b.depth_max and b.depth_min <= a.depth_max
        and a.height_min <= b.height_max and b.height_min <= a.height_max
    )


cdef inline bint has_taken(const Entity* victim, uint32_t strike) noexcept nogil:
    cdef int index
    for index in range(STRIKE_MEMORY):
        if victim.strikes_taken[index] == strike:
            return True
    return False


cdef int64_t file_bodies(Sim* sim, Faction faction) noexcept nogil:
    """Fills the grid. Returns how far any body box extends from its entity's x."""
    cdef Scratch* scratch = &sim.scratch
    cdef const Frames* frames = &sim.tables.frames
    cdef const Entity* entity
    cdef const Box* box
    cdef int32_t index, slot, body, cell, extent = 0
    memset(scratch.cell_first, NONE, sizeof(scratch.cell_first))
    for index in range(scratch.roster_size[<int>faction]):
        slot = scratch.roster[<int>faction][index]
        entity = &sim.world.entities[slot]
        if entity.intangible or entity.grace or not frames.body_count[entity.frame]:
            continue
        for body in range(frames.body_count[entity.frame]):
            box = &sim.tables.bodies[frames.first_body[entity.frame] + body]
            extent = max(extent, box.x_max, -box.x_min)
        cell = (entity.x >> CELL_SHIFT) & (GRID_CELLS - 1)
        scratch.cell_next[slot] = scratch.cell_first[cell]
        scratch.cell_first[cell] = slot
    return widen(extent)


cdef inline void test_victim(
    Sim* sim, const Entity* attacker, int32_t attack, const Bounds* blow, int32_t slot
) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    cdef Entity* victim = &sim.world.entities[slot]
    cdef Contact* contact = &sim.scratch.contacts[slot]
    cdef uint32_t strike = attacker.swing + sim.tables.attacks[attack].strike
    cdef Bounds body
    cdef int32_t index
    if victim.marks & MARK_CONTACT:
        return
    for index in range(frames.body_count[victim.frame]):
        body = place(&sim.tables.bodies[frames.first_body[victim.frame] + index], victim)
        if touch(blow, &body) and not has_taken(victim, strike):
            victim.marks |= MARK_CONTACT
            contact.attacker = slot_of(sim, attacker)
            contact.attack = attack
            contact.strike = strike
            contact.facing = attacker.facing
            contact.x_min = to_pixels(max(blow.x_min, body.x_min))
            contact.x_max = to_pixels(min(blow.x_max, body.x_max))
            contact.height_min = to_pixels(max(blow.height_min, body.height_min))
            contact.height_max = to_pixels(min(blow.height_max, body.height_max))
            return


cdef void scan_attack(Sim* sim, const Entity* attacker, int32_t index, int64_t body_extent) noexcept nogil:
    cdef const Attack* attack = &sim.tables.attacks[index]
    cdef Bounds blow = place(&attack.box, attacker)
    cdef int64_t first = (blow.x_min - body_extent) >> CELL_SHIFT
    cdef int64_t last = min((blow.x_max + body_extent) >> CELL_SHIFT, first + GRID_CELLS - 1)
    cdef int64_t cell
    cdef int32_t slot
    for cell in range(first, last + 1):
        slot = sim.scratch.cell_first[cell & (GRID_CELLS - 1)]
        while slot != NONE:
            test_victim(sim, attacker, index, &blow, slot)
            slot = sim.scratch.cell_next[slot]


cdef void scan_boxes(Sim* sim) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    cdef const Entity* attacker
    cdef int64_t body_extent
    cdef int32_t faction, index, attack
    for faction in range(<int>FACTION_COUNT):
        body_extent = NONE
        for index in range(sim.scratch.roster_size[faction]):
            attacker = &sim.world.entities[sim.scratch.roster[faction][index]]
            for attack in range(frames.attack_count[attacker.frame]):
                if body_extent == NONE:
                    body_extent = file_bodies(sim, foes_of(<Faction>faction))
                scan_attack(sim, attacker, frames.first_attack[attacker.frame] + attack, body_extent)
