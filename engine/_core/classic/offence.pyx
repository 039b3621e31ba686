"""Which of its aiMoves a native enemy uses, and when."""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport animation_in
from engine._core.classic.holds cimport can_grab, grab, strike_in_hold
from engine._core.classic.modes cimport GRAB_STRIKING, MODE_APPROACHING, return_to_standing, start_attack
from engine._core.classic.tactics cimport (
    COLUMN_REST, COLUMN_REVERSAL, ai_row, on_screen, roll_ticks, side_of, take_turn,
)
from engine._core.classic.weapons cimport weapon_kind
from engine._core.dice cimport random_between
from engine._core.fixed cimport add, magnitude, to_pixels, widen
from engine._core.movement cimport apply_physics
from engine._core.state cimport Entity, Sim, find, model_of
from engine._core.tables cimport NONE, SIDE_ANY, UNARMED, Move

cdef enum:
    AIM_DEPTH = 6           # pixels off the target's line from which it attacks
    STRIKE_MARGIN = 4       # pixels inside a move's range at which it stops
    BARE_REACH = 36         # where one without moves stops
    WEAPON_FONDNESS = 4     # how much more an armed enemy likes the moves of its weapon
    REVERSAL_HITS = 3
    HOLD_TICKS = 20         # from a grab to the throw

cdef enum Occasion:
    OCCASION_PLANNING       # any move that it could walk into range for
    OCCASION_CLOSE          # one that reaches from here, without a run-up
    OCCASION_ANTI_AIR
    OCCASION_REVERSAL
    OCCASION_HOLDING


cdef inline const Move* move_at(const Sim* sim, const Entity* enemy, int32_t index) noexcept nogil:
    return &sim.tables.moves[model_of(sim, enemy).first_move + index]


cdef inline bint reaches(
    const Sim* sim, const Entity* enemy, const Move* move, const Entity* target
) noexcept nogil:
    cdef int32_t distance = to_pixels(magnitude(<int64_t>target.x - enemy.x))
    return move.min_range <= distance <= move.max_range and (
        move.grab == SIDE_ANY or can_grab(sim, enemy, target)
    )


cdef int32_t weigh(Sim* sim, const Entity* enemy, const Move* move, Occasion occasion) noexcept nogil:
    cdef const Entity* target = find(sim, enemy.target)
    if move.weapon != NONE and move.weapon != weapon_kind(sim, enemy):
        return 0
    if occasion == OCCASION_REVERSAL:
        return move.reversal
    if occasion == OCCASION_HOLDING:
        return move.grab != SIDE_ANY
    if occasion == OCCASION_ANTI_AIR:
        return move.anti_air and reaches(sim, enemy, move, target)
    if occasion == OCCASION_CLOSE and (move.min_range or not reaches(sim, enemy, move, target)):
        return 0
    return move.weight * (WEAPON_FONDNESS if move.weapon > UNARMED else 1)


cdef int32_t draw_move(Sim* sim, const Entity* enemy, Occasion occasion) noexcept nogil:
    """By weight; NONE if none suits."""
    cdef int32_t index, roll, total = 0
    for index in range(model_of(sim, enemy).move_count):
        total += weigh(sim, enemy, move_at(sim, enemy, index), occasion)
    roll = random_between(&sim.world, 0, total - 1) if total else 0
    for index in range(model_of(sim, enemy).move_count):
        roll -= weigh(sim, enemy, move_at(sim, enemy, index), occasion)
        if roll < 0:
            return index
    return NONE


cdef void plan_attack(Sim* sim, Entity* enemy) noexcept nogil:
    enemy.planned_move = draw_move(sim, enemy, OCCASION_PLANNING)


cdef int32_t striking_distance(const Sim* sim, const Entity* enemy, int32_t distance) noexcept nogil:
    """The nearest to `distance` from which its planned move reaches."""
    cdef const Move* move
    if enemy.planned_move == NONE:
        return BARE_REACH
    move = move_at(sim, enemy, enemy.planned_move)
    if not move.min_range:
        return max(move.max_range - STRIKE_MARGIN, 1)
    return max(min(distance, move.max_range - STRIKE_MARGIN), move.min_range + 1)


cdef bint can_wield(const Sim* sim, const Entity* enemy, int32_t weapon) noexcept nogil:
    cdef int32_t index
    for index in range(model_of(sim, enemy).move_count):
        if weapon > UNARMED and move_at(sim, enemy, index).weapon == weapon:
            return True
    return False


cdef void use_move(Sim* sim, Entity* enemy, int32_t index, Entity* target) noexcept nogil:
    cdef const Move* move = move_at(sim, enemy, index)
    enemy.planned_move = index
    enemy.attack_tick = add(sim.world.tick, animation_in(sim, enemy, move.slot).duration + move.rest)
    enemy.attack_tick = add(enemy.attack_tick, roll_ticks(sim, ai_row(sim, enemy) + <int>COLUMN_REST))
    if move.grab != SIDE_ANY and can_grab(sim, enemy, target):
        grab(sim, enemy, target, move.grab)
    else:
        start_attack(sim, enemy, move.slot)


cdef bint try_attack(Sim* sim, Entity* enemy, Entity* target) noexcept nogil:
    """Meets a jump if it can; else uses the move that it came for; else whatever reaches."""
    cdef int32_t index = NONE
    if (
        sim.world.tick < enemy.attack_tick or target.intangible
        or magnitude(<int64_t>target.depth - enemy.depth) > widen(AIM_DEPTH)
        or on_screen(sim, enemy.x) != enemy.x
    ):
        return False
    if target.height > 0:
        index = draw_move(sim, enemy, OCCASION_ANTI_AIR)
    if index == NONE and enemy.object_mode == MODE_APPROACHING and enemy.planned_move != NONE:
        if reaches(sim, enemy, move_at(sim, enemy, enemy.planned_move), target):
            index = enemy.planned_move
        elif not move_at(sim, enemy, enemy.planned_move).min_range and enemy.mode_timer > HOLD_TICKS:
            return False
    if index == NONE:
        index = draw_move(sim, enemy, OCCASION_CLOSE)
    if index == NONE or not take_turn(sim, enemy, target):
        return False
    use_move(sim, enemy, index, target)
    return True


cdef void try_reversal(Sim* sim, Entity* enemy) noexcept nogil:
    """One roll for each run of hits."""
    cdef Entity* target = find(sim, enemy.target)
    cdef int32_t index
    if enemy.hits_in_a_row < REVERSAL_HITS or enemy.passive or target == NULL:
        return
    enemy.hits_in_a_row = 0
    index = draw_move(sim, enemy, OCCASION_REVERSAL)
    if index != NONE and random_between(&sim.world, 0, 99) < ai_row(sim, enemy)[<int>COLUMN_REVERSAL]:
        enemy.facing = -side_of(enemy, target)
        use_move(sim, enemy, index, target)


cdef void use_hold(Sim* sim, Entity* enemy) noexcept nogil:
    """A hold that a script took gets one of the enemy's grab moves, or lasts until the victim escapes."""
    if enemy.mode == GRAB_STRIKING:
        apply_physics(sim, enemy)
        if enemy.animation_over:
            return_to_standing(sim, enemy)
        return
    enemy.mode_timer = add(enemy.mode_timer, 1)
    if enemy.mode_timer == HOLD_TICKS and not enemy.passive:
        if enemy.planned_move == NONE or move_at(sim, enemy, enemy.planned_move).grab == SIDE_ANY:
            enemy.planned_move = draw_move(sim, enemy, OCCASION_HOLDING)
        if enemy.planned_move != NONE:
            strike_in_hold(sim, enemy, move_at(sim, enemy, enemy.planned_move).slot)
