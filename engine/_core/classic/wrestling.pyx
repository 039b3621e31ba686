"""What a player does with a hold: grab attacks, throws, the vault, and jumping with the victim."""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport animation_in, play
from engine._core.classic.holds cimport (
    GRAB_RANGE, can_grab, grab, is_within_grasp, resume_hold, strike_in_hold,
)
from engine._core.classic.joypad cimport holds, sideways, take, wants
from engine._core.classic.modes cimport (
    GRAB_STRIKING, MODE_CARRYING, MODE_VAULTING, SLOT_AIR_THROW, SLOT_BACK_THROW, SLOT_FRONT_THROW,
    SLOT_GRAB_ATTACK, SLOT_GRAB_FINISHER, SLOT_GRAB_FRONT, SLOT_STANDING, SLOT_STATIC_GRAB_ATTACK, SLOT_VAULT,
    SLOT_VAULT_MOVE, enter_mode, return_to_standing, steer,
)
from engine._core.classic.specials cimport try_special
from engine._core.fixed cimport add, saturate, widen
from engine._core.grapple cimport grab_distance, partner_of
from engine._core.movement cimport apply_physics, confine, is_airborne, stop_on_floor_plane
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_HEROES, MARK_RESTARTED, REQUEST_ATTACK, REQUEST_JUMP, Entity, Faction, Sim,
    animation_of, model_of, play_cue, roster_member, roster_size,
)
from engine._core.tables cimport CUE_JUMP, CUE_SWING, NONE, SIDE_ANY, SIDE_BACK, SIDE_FRONT, Animation, Side

cdef enum:
    LET_GO_TICKS = 20       # of pulling back
    VAULT_HEIGHT = 44
    ANY_BUTTON = 0xFFFF

# Entity.mode while vaulting or carrying.
cdef enum:
    ALOFT
    ALOFT_WITH_MOVE


cdef inline bint is_idle(const Sim* sim, const Entity* partner) noexcept nogil:
    return partner.slot == SLOT_STANDING and not holds(sim, partner, ANY_BUTTON)


cdef bint grab_one_of(Sim* sim, Entity* entity, Faction faction) noexcept nogil:
    """A partner is grabbed only while standing idle, so that players can walk side by side."""
    cdef Entity* other
    cdef int32_t index
    for index in range(roster_size(sim, faction)):
        other = roster_member(sim, faction, index)
        if is_within_grasp(entity, other, GRAB_RANGE) and can_grab(sim, entity, other):
            if faction == FACTION_ENEMIES or is_idle(sim, other):
                grab(sim, entity, other, SIDE_ANY)
                return True
    return False


cdef bint grab_on_contact(Sim* sim, Entity* entity) noexcept nogil:
    if animation_in(sim, entity, SLOT_GRAB_FRONT) == NULL:
        return False
    if grab_one_of(sim, entity, FACTION_ENEMIES):
        return True
    return sideways(sim, entity) != 0 and grab_one_of(sim, entity, FACTION_HEROES)


cdef inline bint has_throw(const Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    cdef const Animation* animation = animation_in(sim, entity, slot)
    return animation != NULL and animation.throw != NONE


cdef int32_t choose_attack(Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t forward = sideways(sim, entity) * entity.facing
    if entity.hold_side == SIDE_BACK:
        return SLOT_BACK_THROW
    if forward < 0:
        return SLOT_FRONT_THROW
    if forward == 0 and animation_in(sim, entity, SLOT_STATIC_GRAB_ATTACK) != NULL:
        return SLOT_STATIC_GRAB_ATTACK
    entity.combo_step += 1
    if entity.combo_step <= model_of(sim, entity).grab_repetitions:
        return SLOT_GRAB_ATTACK
    return SLOT_GRAB_FINISHER


cdef void leap(Sim* sim, Entity* entity, const Entity* victim) noexcept nogil:
    cdef int32_t beyond = grab_distance(sim, entity, victim, other_side(entity))
    play(sim, entity, SLOT_VAULT)
    play_cue(sim, CUE_JUMP, entity)
    if model_of(sim, entity).fighter.carries:
        enter_mode(entity, MODE_CARRYING, 0)
        entity.impulse_up = model_of(sim, entity).jump_impulse
    else:
        enter_mode(entity, MODE_VAULTING, 0)
        entity.anchor_x = entity.x
        entity.goal_x = add(victim.x, widen(beyond) * entity.facing)


cdef inline Side other_side(const Entity* entity) noexcept nogil:
    return SIDE_FRONT if entity.hold_side == SIDE_BACK else SIDE_BACK


cdef void hold(Sim* sim, Entity* entity) noexcept nogil:
    """`mode_timer` counts the ticks of pulling back."""
    cdef const Entity* victim = partner_of(sim, entity)
    cdef int32_t slot
    if entity.mode == GRAB_STRIKING:
        apply_physics(sim, entity)
        if not entity.animation_over:
            return
        resume_hold(sim, entity)
    if victim == NULL or try_special(sim, entity):
        return
    if take(sim, entity, REQUEST_ATTACK):
        slot = choose_attack(sim, entity)
        if animation_in(sim, entity, slot) != NULL:
            strike_in_hold(sim, entity, slot)
            play_cue(sim, CUE_SWING, entity)
    elif take(sim, entity, REQUEST_JUMP) and animation_in(sim, entity, SLOT_VAULT) != NULL:
        leap(sim, entity, victim)
    elif sideways(sim, entity) == -entity.facing:
        entity.mode_timer = add(entity.mode_timer, 1)
        if entity.mode_timer >= LET_GO_TICKS:
            return_to_standing(sim, entity)
    else:
        entity.mode_timer = 0


cdef void vault(Sim* sim, Entity* entity) noexcept nogil:
    """An arc from `anchor_x` to `goal_x` that lasts as long as the animation."""
    cdef int64_t duration = animation_of(sim, entity).duration
    cdef int64_t tick = entity.animation_tick + 1
    cdef int64_t span = <int64_t>entity.goal_x - entity.anchor_x
    cdef int32_t slot
    entity.x = add(entity.anchor_x, span * tick // duration)
    entity.height = saturate(widen(4 * VAULT_HEIGHT) * tick // duration * (duration - tick) // duration)
    confine(sim, entity)
    if 2 * tick >= duration:
        entity.facing = -1 if span > 0 else 1
    if take(sim, entity, REQUEST_ATTACK):
        entity.mode = ALOFT_WITH_MOVE
    if tick < duration:
        return
    entity.hold_side = other_side(entity)
    slot = SLOT_BACK_THROW if entity.hold_side == SIDE_BACK else SLOT_FRONT_THROW
    if has_throw(sim, entity, SLOT_VAULT_MOVE):
        slot = SLOT_VAULT_MOVE
    if entity.mode == ALOFT_WITH_MOVE and has_throw(sim, entity, slot):
        strike_in_hold(sim, entity, slot)
    else:
        resume_hold(sim, entity)


cdef void carry(Sim* sim, Entity* entity) noexcept nogil:
    """The air throw on the way up from a front hold; the atomic drop on the way down from a back hold."""
    steer(entity, sideways(sim, entity))
    apply_physics(sim, entity)
    if entity.mode == ALOFT_WITH_MOVE:
        if is_airborne(entity):
            entity.marks |= MARK_RESTARTED  # the drop waits on its first tick until it lands
        else:
            stop_on_floor_plane(entity)
            strike_in_hold(sim, entity, SLOT_VAULT_MOVE)
    elif not is_airborne(entity):
        resume_hold(sim, entity)
    elif not wants(sim, entity, REQUEST_ATTACK):
        return
    elif entity.impulse_up > 0 and entity.hold_side == SIDE_FRONT and has_throw(sim, entity, SLOT_AIR_THROW):
        take(sim, entity, REQUEST_ATTACK)
        strike_in_hold(sim, entity, SLOT_AIR_THROW)
    elif entity.impulse_up <= 0 and entity.hold_side == SIDE_BACK:
        if take(sim, entity, REQUEST_ATTACK) and animation_in(sim, entity, SLOT_VAULT_MOVE) != NULL:
            entity.mode = ALOFT_WITH_MOVE
            play(sim, entity, SLOT_VAULT_MOVE)
