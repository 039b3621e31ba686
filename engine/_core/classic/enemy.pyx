"""The native street-thug AI.

Between actions an enemy rolls one of five decisions: approach, flank, hover, retreat or stand. A
target has one challenger on each side; the others hover, so a crowd takes turns at a cost that does
not depend on its size. Aggressiveness favours approaching and shortens every wait.
"""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport animation_in, keep_playing
from engine._core.classic.modes cimport (
    JUMP_CROUCHING, MODE_APPROACHING, MODE_ATTACKING, MODE_COUNT, MODE_FALLING, MODE_FLANKING, MODE_HOVERING,
    MODE_JUMPING, MODE_PERFORMING, MODE_RETREATING, MODE_STANDING, SLOT_HEAVY_PUNCH, SLOT_PUNCH,
    SLOT_STANDING, SLOT_WALK, Behaviour, drop, enter_mode, perform, start_attack, take_off,
)
from engine._core.dice cimport random_between
from engine._core.entities cimport nearest_opponent
from engine._core.fixed cimport add, clamp, fixed, from_pixels, magnitude, sign, widen
from engine._core.movement cimport SCREEN_MARGIN, apply_physics, is_airborne
from engine._core.state cimport Entity, Sim, find, foes_of, handle_of, model_of
from engine._core.tables cimport Animation

cdef enum:
    TOP_AGGRESSIVENESS = 20     # higher values act as this one
    AIM_DEPTH = 6               # pixels off the target's line from which it attacks
    STRIKE_MARGIN = 4           # pixels inside its reach at which it stops
    BARE_REACH = 36             # where one without a punch stops
    FLANK_CLEARANCE = 26        # pixels of depth at which it passes the target
    HOVER_DEPTH = 30            # pixels off the target's line within which it waits

# Entity.mode while flanking.
cdef enum:
    FLANK_SIDESTEP
    FLANK_PASS

# One tick of a manoeuvre. Returns whether it has run its course.
ctypedef bint (*Tactic)(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil

cdef struct Manoeuvre:
    Tactic tactic
    int32_t share           # per cent of the decisions that are not to approach
    int32_t ticks           # it lasts up to twice this, less with aggressiveness
    int32_t nearest         # pixels from the target to the spot that it makes for
    int32_t farthest

cdef Manoeuvre MANOEUVRES[<int>MODE_COUNT]


cdef void keep_target(Sim* sim, Entity* enemy) noexcept nogil:
    """A target is kept until it falls or another opponent lands a hit."""
    cdef const Entity* target = find(sim, enemy.target)
    if target == NULL or target.defeated or target.faction != foes_of(enemy.faction):
        target = nearest_opponent(sim, enemy, False, 0)
        enemy.target = handle_of(sim, target) if target != NULL else 0


cdef inline int32_t temper(const Entity* enemy) noexcept nogil:
    return <int32_t>clamp(enemy.aggressiveness, 0, TOP_AGGRESSIVENESS)


cdef inline int32_t patience(Sim* sim, const Entity* enemy, int32_t low, int32_t high) noexcept nogil:
    """A random number of ticks, cut by up to two thirds for the most aggressive."""
    return random_between(&sim.world, low, high) * (30 - temper(enemy)) // 30


cdef inline int32_t side_of(const Entity* enemy, const Entity* target) noexcept nogil:
    return sign(<int64_t>enemy.x - target.x) or -enemy.facing


cdef inline int32_t reach_of(const Sim* sim, const Entity* enemy, int32_t slot) noexcept nogil:
    cdef const Animation* animation = animation_in(sim, enemy, slot)
    return animation.reach if animation != NULL else 0


cdef inline int64_t on_screen(const Sim* sim, int64_t x) noexcept nogil:
    cdef int32_t left = sim.world.stage.camera
    if sim.level.is_arena:
        return x
    return clamp(x, widen(left + SCREEN_MARGIN // 2), widen(left + sim.world.width - SCREEN_MARGIN // 2))


cdef bint take_turn(Sim* sim, Entity* enemy, Entity* target) noexcept nogil:
    """Becomes the challenger on its side of the target, if that place is free."""
    cdef int index = side_of(enemy, target) > 0
    cdef const Entity* holder = find(sim, target.challengers[index])
    if (
        holder != NULL and holder != enemy and holder.target == enemy.target
        and (holder.object_mode == MODE_APPROACHING or holder.object_mode == MODE_ATTACKING)
    ):
        return False
    target.challengers[index] = handle_of(sim, enemy)
    return True


cdef void begin_manoeuvre(Sim* sim, Entity* enemy) noexcept nogil:
    """Picks the spot and the time allowed for the manoeuvre in `object_mode`."""
    cdef const Entity* target = find(sim, enemy.target)
    cdef const Manoeuvre* plan = &MANOEUVRES[enemy.object_mode]
    cdef int32_t distance = random_between(&sim.world, plan.nearest, plan.farthest)
    cdef int32_t depth = random_between(&sim.world, -HOVER_DEPTH, HOVER_DEPTH)
    cdef int64_t middle = widen(sim.level.far_depth + sim.level.near_depth) // 2
    enemy.mode_timer = patience(sim, enemy, plan.ticks, 2 * plan.ticks)
    if target == NULL:
        return
    if enemy.object_mode == MODE_FLANKING:
        distance = -distance
        depth = FLANK_CLEARANCE if target.depth < middle else -FLANK_CLEARANCE
    enemy.goal_x = from_pixels(distance * side_of(enemy, target))
    enemy.goal_depth = from_pixels(depth)


cdef int32_t roll_decision(Sim* sim, const Entity* enemy) noexcept nogil:
    cdef int32_t mode, roll
    if random_between(&sim.world, 0, 99) < 45 + 2 * temper(enemy):
        return MODE_APPROACHING
    roll = random_between(&sim.world, 0, 99)
    for mode in range(<int>MODE_COUNT):
        roll -= MANOEUVRES[mode].share
        if roll < 0:
            break
    return mode


cdef void decide(Sim* sim, Entity* enemy, Entity* target) noexcept nogil:
    cdef int32_t mode = roll_decision(sim, enemy)
    if mode == MODE_APPROACHING and (target.intangible or not take_turn(sim, enemy, target)):
        mode = MODE_HOVERING if random_between(&sim.world, 0, 2) else MODE_FLANKING
    enter_mode(enemy, mode, 0)
    begin_manoeuvre(sim, enemy)


cdef bint walk_to(Sim* sim, Entity* enemy, int64_t x, int64_t depth) noexcept nogil:
    """Returns whether it is there already, or as near as the screen and the floor allow."""
    cdef fixed speed = model_of(sim, enemy).walk_speed
    cdef int64_t across = on_screen(sim, x) - enemy.x
    cdef int64_t nearer = clamp(depth, widen(sim.level.far_depth), widen(sim.level.near_depth)) - enemy.depth
    enemy.velocity_x = add(enemy.velocity_x, clamp(across, -speed, speed))
    enemy.velocity_depth = add(enemy.velocity_depth, clamp(nearer, -(speed // 2), speed // 2))
    keep_playing(sim, enemy, SLOT_WALK if across or nearer else SLOT_STANDING)
    return not across and not nearer


cdef inline bint walk_to_goal(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    return walk_to(sim, enemy, <int64_t>target.x + enemy.goal_x, <int64_t>target.depth + enemy.goal_depth)


cdef bint try_attack(Sim* sim, Entity* enemy, Entity* target) noexcept nogil:
    """Meets a jump with the heavy punch, and now and then uses it anyway."""
    cdef int64_t distance = magnitude(<int64_t>target.x - enemy.x)
    cdef int32_t punch_reach = reach_of(sim, enemy, SLOT_PUNCH)
    cdef int32_t heavy_reach = reach_of(sim, enemy, SLOT_HEAVY_PUNCH)
    cdef int32_t slot = SLOT_PUNCH
    if (
        sim.world.tick < enemy.attack_tick or target.intangible
        or not punch_reach or distance > widen(punch_reach)
        or magnitude(<int64_t>target.depth - enemy.depth) > widen(AIM_DEPTH)
        or on_screen(sim, enemy.x) != enemy.x
        or not take_turn(sim, enemy, target)
    ):
        return False
    if heavy_reach and distance <= widen(heavy_reach + 2 * STRIKE_MARGIN):
        if target.height > 0 or random_between(&sim.world, 0, 3) == 0:
            slot = SLOT_HEAVY_PUNCH
    enemy.attack_tick = sim.world.tick + animation_in(sim, enemy, slot).duration
    enemy.attack_tick += patience(sim, enemy, 15, 60)
    start_attack(sim, enemy, slot)
    return True


cdef bint wait(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    keep_playing(sim, enemy, SLOT_STANDING)
    return False


cdef bint approach(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    cdef int32_t reach = reach_of(sim, enemy, SLOT_PUNCH) or BARE_REACH
    cdef int64_t x = target.x + widen(max(reach - STRIKE_MARGIN, 1)) * side_of(enemy, target)
    walk_to(sim, enemy, x, target.depth)
    return target.intangible


cdef bint flank(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    cdef bint is_clear = magnitude(<int64_t>enemy.depth - target.depth) > widen(FLANK_CLEARANCE // 2)
    cdef bint is_far = magnitude(<int64_t>enemy.x - target.x) > widen(2 * BARE_REACH)
    if enemy.mode == FLANK_SIDESTEP and not is_clear and not is_far:
        return walk_to(sim, enemy, enemy.x, <int64_t>target.depth + enemy.goal_depth)
    enemy.mode = FLANK_PASS
    return walk_to_goal(sim, enemy, target)


cdef bint hover(Sim* sim, Entity* enemy, const Entity* target) noexcept nogil:
    """Having reached its spot it stays there, rather than shadow each step of the target."""
    if enemy.mode:
        return wait(sim, enemy, target)
    enemy.mode = walk_to_goal(sim, enemy, target)
    return False


MANOEUVRES[<int>MODE_STANDING] = Manoeuvre(wait, 25, 22, 0, 0)
MANOEUVRES[<int>MODE_APPROACHING] = Manoeuvre(approach, 0, 180, 0, 0)
MANOEUVRES[<int>MODE_FLANKING] = Manoeuvre(flank, 30, 200, 50, 76)
MANOEUVRES[<int>MODE_HOVERING] = Manoeuvre(hover, 30, 50, 64, 116)
MANOEUVRES[<int>MODE_RETREATING] = Manoeuvre(hover, 15, 50, 110, 150)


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
            if MANOEUVRES[enemy.object_mode].tactic(sim, enemy, target):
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


cdef void control_enemy(Sim* sim, Entity* enemy) noexcept nogil:
    BEHAVIOURS[enemy.object_mode](sim, enemy)
