"""When a module's native AI attacks, and with what."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, clamp, fixed, saturate, widen
from engine._core.openbor.actor cimport (
    ACTION_AWAIT_JUMPER, ACTION_NONE, ACTION_RISE, ACTION_WIND_UP, ATTACK_NONE, ATTACK_PREPARED, DUCK_DOWN,
    IDLE_NOT, IDLE_READY, Actor,
)
from engine._core.openbor.basics cimport (
    THINK_TICKS, Search, after, clip_for, family_size, gap, has, has_body, headcount, hundredths, in_air,
    is_dead, is_off_screen, next_in, obeys, present, roll, rules_of, search_for, times, toward,
)
from engine._core.openbor.codes cimport (
    AIATTACK_ALWAYS, AIATTACK_NOATTACK, AIMOVE_NOMOVE, ALL_TYPES, ANI_ATTACK, ANI_BLOCK, ANI_DUCKATTACK,
    ANI_FREESPECIAL, ANI_JUMPATTACK, ANI_JUMPATTACK2, ANI_RUNATTACK, ANI_THROWATTACK, ANI_UPPER,
    BLOCK_DISABLED, MOVE_NO_FLIP, MOVE_NO_MOVE, numbered,
)
from engine._core.openbor.content cimport Clip, Traits, Vector
from engine._core.openbor.costs cimport can_afford, try_costly_move
from engine._core.openbor.defence cimport feels_like_blocking
from engine._core.openbor.holds cimport seize_nearby
from engine._core.openbor.relations cimport can_damage, hostile_types
from engine._core.openbor.roaming cimport show_stride
from engine._core.openbor.states cimport (
    begin_attack, continue_chain, raise_guard, stand, take_off, turn_round,
)
from engine._core.openbor.strikes cimport impact_of
from engine._core.openbor.targeting cimport can_see, find_target, in_range, target_of
from engine._core.openbor.weapons cimport holds_missile
from engine._core.state cimport Entity, Sim
from engine._core.tables cimport NONE

ctypedef bint (*Tactic)(Sim* sim, Entity* entity) noexcept nogil

cdef enum:
    TACTIC_COUNT = 7
    GRAB_ODDS = 8
    LONGEST_WIND_UP = 150   # ticks, less its aggression
    SPECIAL_ODDS = 4
    HEAVIEST_ATTACK = 6     # the weight of `attack1`; each later one weighs 1 less, down to 1
    OFFSCREEN_MARGIN = 10   # pixels
    RETREAT_GAP = 80
    RETREAT_STEP = 40

# Picks one of several moves by weight, in a single pass.
cdef struct Lottery:
    int32_t weight
    int32_t winner


cdef inline void enter(Sim* sim, Lottery* lottery, int32_t slot, int32_t weight) noexcept nogil:
    lottery.weight += weight
    if lottery.weight == weight or roll(sim, lottery.weight) < weight:
        lottery.winner = slot


cdef inline bint suits(
    const Sim* sim, const Entity* entity, const Entity* target, int32_t slot
) noexcept nogil:
    """With no target, any move that it has will do."""
    cdef const Clip* clip = clip_for(sim, entity, slot)
    return clip != NULL and (target == NULL or in_range(entity, target, clip))


cdef void enter_attacks(
    Sim* sim, Lottery* lottery, const Entity* entity, const Entity* target
) noexcept nogil:
    cdef int32_t number
    for number in range(family_size(sim, entity, ANI_ATTACK)):
        if suits(sim, entity, target, numbered(ANI_ATTACK, number)):
            enter(sim, lottery, numbered(ANI_ATTACK, number), max(HEAVIEST_ATTACK - number, 1))


cdef void enter_specials(
    Sim* sim, Lottery* lottery, const Entity* entity, const Entity* target
) noexcept nogil:
    cdef int32_t number, slot
    for number in range(family_size(sim, entity, ANI_FREESPECIAL)):
        slot = numbered(ANI_FREESPECIAL, number)
        if suits(sim, entity, target, slot) and can_afford(sim, entity, slot):
            enter(sim, lottery, slot, 1)


cdef const Clip* move_in_mind(Sim* sim, const Entity* entity) noexcept nogil:
    """One of its attacks at random, to keep its distance by; NULL if it has none."""
    cdef Lottery lottery = Lottery(0, NONE)
    cdef int32_t missile = ANI_THROWATTACK if holds_missile(sim, entity) else NONE
    cdef int32_t[3] others = [ANI_JUMPATTACK, ANI_UPPER, missile]
    cdef int index
    enter_attacks(sim, &lottery, entity, NULL)
    lottery.weight = max(3 * lottery.weight - 2, 0)
    enter_specials(sim, &lottery, entity, NULL)
    for index in range(3):
        if has(sim, entity, others[index]):
            enter(sim, &lottery, others[index], 1)
    return clip_for(sim, entity, lottery.winner)


cdef bint is_out_of_reach(const Sim* sim, const Entity* target) noexcept nogil:
    """Down, getting up, or in a move that leaves no body to hit."""
    return not has_body(sim, target) and (
        target.bor.downed or target.bor.attacking or target.bor.action == ACTION_RISE
    )


cdef bint is_rested(const Sim* sim, Entity* entity, const Entity* target) noexcept nogil:
    """A target that blocks, attacks or jumps shortens its rest."""
    if target.bor.blocking:
        entity.attack_tick = 0
    elif target.bor.attacking or target.bor.jumping:
        entity.attack_tick = max(add(entity.attack_tick, -8 if target.bor.attacking else -32), 0)
    return entity.attack_tick <= sim.world.tick


cdef bint dares(Sim* sim, Entity* entity, fixed chance) noexcept nogil:
    """If it does not, it rests for a while before it considers attacking again."""
    cdef const Traits* traits = &entity.bor.traits
    chance = times(chance, add(PIXEL, -<int64_t>traits.throttle))
    if is_off_screen(sim, entity, OFFSCREEN_MARGIN) and not sim.level.is_arena:
        chance = times(chance, add(PIXEL, -<int64_t>(traits.offscreen_throttle or PIXEL // 2)))
    if traits.ai_attack == AIATTACK_ALWAYS or roll(sim, PIXEL) < chance:
        return True
    entity.attack_tick = after(sim, roll(sim, traits.throttle_ticks))
    return False


cdef void square_up(Sim* sim, Entity* entity, int32_t action, int32_t ticks) noexcept nogil:
    cdef int32_t ducking = entity.bor.ducking
    if not ducking:
        stand(sim, entity)
    entity.bor.action = action
    entity.bor.idle = IDLE_NOT
    entity.bor.attacking = ATTACK_PREPARED
    entity.bor.stall_time = after(sim, ticks)


cdef int32_t wind_up_ticks(Sim* sim, const Entity* entity) noexcept nogil:
    return roll(sim, LONGEST_WIND_UP - <int64_t>entity.bor.traits.aggression)


cdef void stand_down(Entity* entity) noexcept nogil:
    entity.bor.action = ACTION_NONE
    entity.bor.attacking = ATTACK_NONE
    entity.bor.idle = IDLE_READY


cdef bint is_ready_for(Sim* sim, Entity* entity, const Entity* target) noexcept nogil:
    """Faces it while the wind-up lasts."""
    if target == NULL or entity.bor.overruled or entity.passive:
        stand_down(entity)
        return False
    if toward(entity, target) != entity.facing and not obeys(entity, MOVE_NO_FLIP):
        if turn_round(sim, entity):
            return False
    return sim.world.tick >= entity.bor.stall_time


cdef bint try_plain_attack(Sim* sim, Entity* entity, const Entity* target) noexcept nogil:
    cdef Lottery attacks = Lottery(0, NONE)
    if entity.bor.traits.chain_length > 1:
        return continue_chain(sim, entity)
    enter_attacks(sim, &attacks, entity, target)
    if attacks.weight:
        begin_attack(sim, entity, ANI_DUCKATTACK if entity.bor.ducking else attacks.winner)
    return attacks.weight != 0


cdef void wind_up(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Entity* target = target_of(sim, entity)
    cdef Lottery specials = Lottery(0, NONE)
    if not is_ready_for(sim, entity, target):
        return
    if holds_missile(sim, entity) and suits(sim, entity, target, ANI_THROWATTACK):
        begin_attack(sim, entity, ANI_THROWATTACK)
        return
    enter_specials(sim, &specials, entity, target)
    if specials.weight and roll(sim, SPECIAL_ODDS) == 0 and try_costly_move(sim, entity, specials.winner):
        return
    if not try_plain_attack(sim, entity, target) and not try_costly_move(sim, entity, specials.winner):
        stand_down(entity)


cdef void await_jumper(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Entity* target = find_target(sim, entity, clip_for(sim, entity, ANI_UPPER))
    if not is_ready_for(sim, entity, target):
        return
    if target.bor.jumping and has(sim, entity, ANI_UPPER):
        begin_attack(sim, entity, ANI_UPPER)
    else:
        stand_down(entity)


cdef Entity* target_for(Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    """In range of a move; NULL if it lacks the move."""
    cdef const Clip* clip = clip_for(sim, entity, slot)
    return find_target(sim, entity, clip) if clip != NULL else NULL


cdef bint try_duck_attack(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Entity* target = target_of(sim, entity) if entity.bor.ducking == DUCK_DOWN else NULL
    if target == NULL or target.bor.ducking != DUCK_DOWN or not has(sim, entity, ANI_DUCKATTACK):
        return False
    if not is_rested(sim, entity, target) or not dares(sim, entity, PIXEL):
        return False
    begin_attack(sim, entity, ANI_DUCKATTACK)
    return True


cdef bint try_grab(Sim* sim, Entity* entity) noexcept nogil:
    return roll(sim, GRAB_ODDS) == 0 and seize_nearby(sim, entity)


cdef bint try_upper(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Entity* target = target_for(sim, entity, ANI_UPPER)
    if target == NULL or not target.bor.jumping or not dares(sim, entity, PIXEL):
        return False
    square_up(sim, entity, ACTION_AWAIT_JUMPER, wind_up_ticks(sim, entity))
    return True


cdef bint threatens(const Sim* sim, const Entity* attacker) noexcept nogil:
    """With a box that can be blocked."""
    cdef int32_t box, first = sim.tables.frames.first_attack[attacker.frame]
    for box in range(sim.tables.frames.attack_count[attacker.frame] if attacker.bor.attacking else 0):
        if impact_of(sim, first + box).penetration < 1:
            return True
    return False


cdef bint try_guarding(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Clip* block = clip_for(sim, entity, ANI_BLOCK)
    cdef Search search = search_for(sim, ALL_TYPES & ~entity.bor.traits.type | hostile_types(entity))
    cdef const Entity* other
    if block == NULL or entity.bor.traits.block & BLOCK_DISABLED or not feels_like_blocking(sim, entity):
        return False
    while (other := next_in(sim, &search)) != NULL:
        if threatens(sim, other) and can_see(entity, other) and can_damage(sim, other, entity):
            if not is_dead(other) and in_range(entity, other, block):
                raise_guard(sim, entity)
                return True
    return False


cdef bint try_run_attack(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Entity* target = target_for(sim, entity, ANI_RUNATTACK) if entity.bor.running else NULL
    if target == NULL or is_out_of_reach(sim, target):
        return False
    begin_attack(sim, entity, ANI_RUNATTACK)
    return True


cdef bint try_standing_attack(Sim* sim, Entity* entity) noexcept nogil:
    """In the middle of a chain it needs no wind-up."""
    cdef const Entity* target = target_of(sim, entity)
    cdef Lottery moves = Lottery(0, NONE)
    if target == NULL or not is_rested(sim, entity, target) or is_out_of_reach(sim, target):
        return False
    enter_attacks(sim, &moves, entity, target)
    enter_specials(sim, &moves, entity, target)
    if not moves.weight and not (holds_missile(sim, entity) and suits(sim, entity, target, ANI_THROWATTACK)):
        return False
    if entity.bor.chain_steps[0] and entity.bor.chain_time > sim.world.tick:
        square_up(sim, entity, ACTION_WIND_UP, 1)
    elif dares(sim, entity, PIXEL):
        square_up(sim, entity, ACTION_WIND_UP, wind_up_ticks(sim, entity))
    return entity.bor.action == ACTION_WIND_UP


cdef fixed eagerness(const Sim* sim, const Entity* entity) noexcept nogil:
    """Less with a long way still to walk, and in a crowd."""
    cdef int64_t way = gap(entity.x, entity.goal_x) + gap(entity.depth, entity.goal_depth)
    cdef int64_t travel = 3 * way // (sim.world.width + rules_of(sim).height)
    cdef int64_t crowd = <int64_t>hundredths(1) * (headcount(sim, entity.bor.traits.type) - 1)
    return times(max(PIXEL - travel, 0), <fixed>max(PIXEL - crowd, 0))


cdef bint try_jump_attack(Sim* sim, Entity* entity) noexcept nogil:
    """`jumpattack` goes forward, and `jumpattack2` straight up."""
    cdef Actor* actor = &entity.bor
    cdef bint forward = has(sim, entity, ANI_JUMPATTACK)
    cdef const Entity* target
    cdef fixed chance
    if forward and has(sim, entity, ANI_JUMPATTACK2):
        forward = roll(sim, 2)
    actor.jump_slot = ANI_JUMPATTACK if forward else ANI_JUMPATTACK2
    target = target_for(sim, entity, actor.jump_slot)
    if target == NULL or not is_rested(sim, entity, target) or is_out_of_reach(sim, target):
        return False
    chance = <fixed>clamp(eagerness(sim, entity), hundredths(5), hundredths(40 if forward else 50))
    if not dares(sim, entity, chance):
        return False
    actor.jump = Vector(hundredths(130) if forward else 0, actor.traits.jump_height, 0)
    actor.attacking = ATTACK_PREPARED
    take_off(sim, entity)
    return True


cdef Tactic TACTICS[TACTIC_COUNT]
TACTICS[0] = try_duck_attack
TACTICS[1] = try_grab
TACTICS[2] = try_upper
TACTICS[3] = try_guarding
TACTICS[4] = try_run_attack
TACTICS[5] = try_standing_attack
TACTICS[6] = try_jump_attack


cdef bint try_to_attack(Sim* sim, Entity* entity) noexcept nogil:
    """Every fourth think is left to moving."""
    cdef int index
    if entity.bor.traits.ai_attack == AIATTACK_NOATTACK:
        return False
    if in_air(entity) or sim.world.tick // THINK_TICKS % 4 == 0:
        return False
    for index in range(TACTIC_COUNT):
        if TACTICS[index](sim, entity):
            entity.bor.running = 0
            return True
    return False


cdef bint back_off(Sim* sim, Entity* entity) noexcept nogil:
    """After an attack it mostly steps back from the one that it last fought."""
    cdef const Entity* opponent = present(sim, entity.bor.opponent)
    cdef int32_t away
    cdef int64_t step
    if opponent == NULL or entity.bor.overruled or entity.passive or obeys(entity, MOVE_NO_MOVE):
        return False
    if entity.bor.traits.ai_move & AIMOVE_NOMOVE or gap(entity.x, opponent.x) >= widen(RETREAT_GAP):
        return False
    if roll(sim, 4) == 0:
        return False
    away = toward(opponent, entity)
    step = min(widen(RETREAT_STEP), widen(RETREAT_GAP) - gap(entity.x, opponent.x))
    entity.goal_x = add(entity.x, away * step)
    entity.goal_depth = entity.depth
    entity.impulse_x = saturate(<int64_t>entity.bor.traits.speed * away)
    entity.impulse_depth = 0
    stand_down(entity)
    show_stride(sim, entity, opponent)
    return True
