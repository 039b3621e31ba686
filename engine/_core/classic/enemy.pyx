"""The native enemy AI.

Between actions an enemy rolls one of five decisions, weighted by its aiData row: approach, flank,
hover, retreat or stand. A target has one challenger on each side and the others keep off, so a crowd
takes turns at a cost that does not depend on its size.
"""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport keep_playing
from engine._core.classic.entrances cimport make_entrance
from engine._core.classic.modes cimport (
    JUMP_CROUCHING, MODE_APPROACHING, MODE_ATTACKING, MODE_COUNT, MODE_ENTERING, MODE_FALLING, MODE_FETCHING,
    MODE_FLANKING, MODE_GRABBING, MODE_HOVERING, MODE_JUMPING, MODE_PERFORMING, MODE_RETREATING,
    MODE_STANDING, MODE_THROWING, SLOT_STANDING, SLOT_WALK, Behaviour, drop, enter_mode, perform, stay,
    take_off,
)
from engine._core.classic.offence cimport can_wield, plan_attack, striking_distance, try_attack, use_hold
from engine._core.classic.spacing cimport keep_apart
from engine._core.classic.tactics cimport (
    COLUMNS_A_DECISION, COLUMN_DISTANCE, COLUMN_FIRST_DECISION, COLUMN_SPEED, COLUMN_TICKS, ai_row, on_screen,
    roll_ticks, side_of, take_turn,
)
from engine._core.classic.weapons cimport is_loose, pick_up
from engine._core.dice cimport random_between
from engine._core.entities cimport nearest_opponent
from engine._core.fixed cimport PIXEL, add, clamp, fixed, from_pixels, magnitude, to_pixels, widen
from engine._core.movement cimport apply_physics, is_airborne
from engine._core.state cimport (
    DECISION_COUNT, FACTION_ITEMS, Entity, Sim, find, foes_of, handle_of, model_of, roster_member,
    roster_size,
)
from engine._core.tables cimport NONE

cdef enum:
    FLANK_CLEARANCE = 26        # pixels of depth at which it passes the target
    FLANK_ROOM = 72             # pixels from the target within which it sidesteps first
    HOVER_DEPTH = 30            # pixels off the target's line within which it waits
    SCAVENGING = 21             # the aggressiveness from which it picks up weapons
    FETCH_RANGE = 200
    GLANCE_ITEMS = 64           # looked over at one decision, so that a heap of them costs no more
    FETCH_TICKS = 300

# Entity.mode while flanking.
cdef enum:
    FLANK_SIDESTEP
    FLANK_PASS

# One tick of a manoeuvre. Returns whether it has run its course.
ctypedef bint (*Tactic)(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil

# The modes of aiData's five decisions, and the way back. Fetching goes by the columns of approaching.
cdef int32_t[5] DECISIONS = [MODE_APPROACHING, MODE_FLANKING, MODE_HOVERING, MODE_RETREATING, MODE_STANDING]
cdef int32_t DECISION_OF[<int>MODE_COUNT]
for decision in range(<int>DECISION_COUNT):
    DECISION_OF[DECISIONS[decision]] = decision


cdef void keep_target(Sim* sim, Entity* enemy) noexcept nogil:
    """A target is kept until it falls or another opponent lands a hit."""
    cdef const Entity* target = find(sim, enemy.target)
    if target == NULL or target.defeated or target.faction != foes_of(enemy.faction):
        target = nearest_opponent(sim, enemy, False, 0)
        enemy.target = handle_of(sim, target) if target != NULL else 0


cdef inline const int32_t* columns_of(const Sim* sim, const Entity* enemy) noexcept nogil:
    cdef int32_t first = COLUMN_FIRST_DECISION + COLUMNS_A_DECISION * DECISION_OF[enemy.object_mode]
    return ai_row(sim, enemy) + first


cdef void begin_manoeuvre(Sim* sim, Entity* enemy) noexcept nogil:
    """Picks the spot and the time allowed for the manoeuvre in `object_mode`."""
    cdef const Entity* target = find(sim, enemy.target)
    cdef const int32_t* columns = columns_of(sim, enemy)
    cdef int32_t distance = columns[<int>COLUMN_DISTANCE] * random_between(&sim.world, 75, 125) // 100
    cdef int32_t depth = random_between(&sim.world, -HOVER_DEPTH, HOVER_DEPTH)
    cdef int64_t middle = widen(sim.level.far_depth + sim.level.near_depth) // 2
    cdef int32_t side
    enemy.mode_timer = roll_ticks(sim, columns + <int>COLUMN_TICKS)
    if enemy.object_mode == MODE_APPROACHING:
        plan_attack(sim, enemy)
    if target == NULL:
        return
    side = side_of(enemy, target)
    if enemy.object_mode == MODE_FLANKING:
        side = -side
        depth = FLANK_CLEARANCE if target.depth < middle else -FLANK_CLEARANCE
    enemy.goal_x = from_pixels(distance * side)
    enemy.goal_depth = from_pixels(depth)


cdef inline int32_t weight_of(const Sim* sim, const Entity* enemy, int decision) noexcept nogil:
    cdef int32_t override = enemy.decision_weights[decision]
    return ai_row(sim, enemy)[decision] if override == NONE else min(override, 0xFFFF)


cdef int32_t roll_decision(Sim* sim, const Entity* enemy) noexcept nogil:
    cdef int32_t roll, total = 0
    cdef int decision
    for decision in range(<int>DECISION_COUNT):
        total += weight_of(sim, enemy, decision)
    roll = random_between(&sim.world, 0, max(total - 1, 0))
    for decision in range(<int>DECISION_COUNT):
        roll -= weight_of(sim, enemy, decision)
        if roll < 0:
            return DECISIONS[decision]
    return MODE_STANDING


cdef bint go_for_weapon(Sim* sim, Entity* enemy) noexcept nogil:
    cdef const Entity* item
    cdef int32_t index, count = roster_size(sim, FACTION_ITEMS)
    if enemy.aggressiveness < SCAVENGING or enemy.weapon or not model_of(sim, enemy).uses_weapons:
        return False
    for index in range(min(count, <int32_t>GLANCE_ITEMS)):
        item = roster_member(sim, FACTION_ITEMS, (sim.world.tick + index) % count)
        if (
            is_loose(sim, item) and can_wield(sim, enemy, model_of(sim, item).item.weapon)
            and magnitude(<int64_t>item.x - enemy.x) <= widen(FETCH_RANGE)
            and on_screen(sim, item.x) == item.x
        ):
            enemy.wanted_item = handle_of(sim, item)
            enter_mode(enemy, MODE_FETCHING, FETCH_TICKS)
            return True
    return False


cdef void decide(Sim* sim, Entity* enemy, Entity* target) noexcept nogil:
    """One that may not approach, or has no room on its side of the target, goes round."""
    cdef int32_t mode
    cdef int64_t room
    if go_for_weapon(sim, enemy):
        return
    mode = roll_decision(sim, enemy)
    if mode == MODE_APPROACHING and (target.intangible or not take_turn(sim, enemy, target)):
        mode = MODE_HOVERING if random_between(&sim.world, 0, 2) else MODE_FLANKING
    room = magnitude(on_screen(sim, target.x + widen(FLANK_ROOM) * side_of(enemy, target)) - target.x)
    if mode != MODE_APPROACHING and room < widen(FLANK_ROOM // 2):
        mode = MODE_FLANKING
    enter_mode(enemy, mode, 0)
    begin_manoeuvre(sim, enemy)


cdef bint walk_to(Sim* sim, Entity* enemy, int64_t x, int64_t depth) noexcept nogil:
    """Returns whether it is there already, or as near as the screen and the floor allow."""
    cdef fixed own_speed = columns_of(sim, enemy)[<int>COLUMN_SPEED] * (PIXEL // 256)
    cdef fixed speed = own_speed or model_of(sim, enemy).walk_speed
    cdef int64_t across = on_screen(sim, x) - enemy.x
    cdef int64_t nearer = clamp(depth, widen(sim.level.far_depth), widen(sim.level.near_depth)) - enemy.depth
    enemy.velocity_x = add(enemy.velocity_x, clamp(across, -speed, speed))
    enemy.velocity_depth = add(enemy.velocity_depth, clamp(nearer, -(speed // 2), speed // 2))
    keep_playing(sim, enemy, SLOT_WALK if across or nearer else SLOT_STANDING)
    return not across and not nearer


cdef inline bint walk_to_goal(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    return walk_to(sim, enemy, <int64_t>target.x + enemy.goal_x, <int64_t>target.depth + enemy.goal_depth)


cdef bint wait(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    keep_playing(sim, enemy, SLOT_STANDING)
    return False


cdef bint approach(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    cdef int32_t distance = striking_distance(sim, enemy, to_pixels(magnitude(<int64_t>target.x - enemy.x)))
    cdef int64_t x = target.x + widen(distance) * side_of(enemy, target)
    if walk_to(sim, enemy, x, target.depth) and enemy.x != x and enemy.attack_tick < sim.world.tick:
        enter_mode(enemy, MODE_FLANKING, 0)     # the screen leaves no room for its move on this side
        begin_manoeuvre(sim, enemy)
    return target.intangible


cdef bint flank(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    cdef bint is_clear = magnitude(<int64_t>enemy.depth - target.depth) > widen(FLANK_CLEARANCE // 2)
    cdef bint is_far = magnitude(<int64_t>enemy.x - target.x) > widen(FLANK_ROOM)
    if enemy.mode == FLANK_SIDESTEP and not is_clear and not is_far:
        return walk_to(sim, enemy, enemy.x, <int64_t>target.depth + enemy.goal_depth)
    enemy.mode = FLANK_PASS
    return walk_to_goal(sim, enemy, target)


cdef bint hover(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    """Having reached its spot, or been nudged off its way, it stays rather than shadow the target."""
    enemy.mode |= enemy.velocity_depth != 0
    if enemy.mode:
        return wait(sim, enemy, target)
    enemy.mode = walk_to_goal(sim, enemy, target)
    return False


cdef bint fetch(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    cdef Entity* item = find(sim, enemy.wanted_item)
    if item == NULL or not is_loose(sim, item):
        return True
    if walk_to(sim, enemy, item.x, item.depth):
        pick_up(sim, enemy, item)
        return True
    return False


cdef Tactic TACTICS[<int>MODE_COUNT]
for mode in range(<int>MODE_COUNT):
    TACTICS[mode] = wait
TACTICS[<int>MODE_APPROACHING] = approach
TACTICS[<int>MODE_FLANKING] = flank
TACTICS[<int>MODE_HOVERING] = hover
TACTICS[<int>MODE_RETREATING] = hover
TACTICS[<int>MODE_FETCHING] = fetch


cdef void think(Sim* sim, Entity* enemy) noexcept nogil:
    cdef Entity* target = find(sim, enemy.target)
    if is_airborne(enemy):
        enter_mode(enemy, MODE_FALLING, 0)
        drop(sim, enemy)
        return
    if enemy.passive or target == NULL:
        keep_playing(sim, enemy, SLOT_STANDING)
    else:
        enemy.facing = -side_of(enemy, target)
        if enemy.object_mode == MODE_RETREATING or not try_attack(sim, enemy, target):
            if enemy.mode_timer <= 0:
                decide(sim, enemy, target)
            enemy.mode_timer -= 1
            if TACTICS[enemy.object_mode](sim, enemy, target):
                enemy.mode_timer = 0
    apply_physics(sim, enemy)


cdef void jump(Sim* sim, Entity* enemy) noexcept nogil:
    if enemy.mode == JUMP_CROUCHING:
        take_off(sim, enemy)
    drop(sim, enemy)


cdef Behaviour BEHAVIOURS[<int>MODE_COUNT]
for mode in range(<int>MODE_COUNT):
    BEHAVIOURS[mode] = think
BEHAVIOURS[<int>MODE_PERFORMING] = perform
BEHAVIOURS[<int>MODE_ATTACKING] = perform
BEHAVIOURS[<int>MODE_JUMPING] = jump
BEHAVIOURS[<int>MODE_FALLING] = drop
BEHAVIOURS[<int>MODE_GRABBING] = use_hold
BEHAVIOURS[<int>MODE_THROWING] = stay
BEHAVIOURS[<int>MODE_ENTERING] = make_entrance


cdef void control_enemy(Sim* sim, Entity* enemy) noexcept nogil:
    if enemy.target:
        keep_apart(sim, enemy)
    BEHAVIOURS[enemy.object_mode](sim, enemy)
