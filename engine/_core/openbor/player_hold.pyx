"""What a module player can do with a foe in hand."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport fixed, saturate
from engine._core.openbor.actor cimport ACTION_HOLD
from engine._core.openbor.basics cimport after, either, has
from engine._core.openbor.codes cimport (
    ANI_ATTACK, ANI_GRAB, ANI_GRABATTACK, ANI_GRABATTACK2, ANI_GRABBACKWALK, ANI_GRABBACKWARD, ANI_GRABBED,
    ANI_GRABBEDTURN, ANI_GRABBEDWALK, ANI_GRABDOWN, ANI_GRABFORWARD, ANI_GRABTURN, ANI_GRABUP, ANI_GRABWALK,
    ANI_GRABWALKDOWN, ANI_GRABWALKUP, ANI_PAIN, ANI_THROW, ANI_VAULT, numbered,
)
from engine._core.openbor.holds cimport (
    begin_throw, finish_off, let_go, resume_hold, strike_in_hold, victim_in_hand,
)
from engine._core.openbor.joypad cimport (
    back_button, depthwise_sign, forward_button, sideways_sign, try_special_button, use_press,
)
from engine._core.openbor.playback cimport show
from engine._core.openbor.states cimport begin_jump, perform
from engine._core.openbor.walking cimport can_stand_at
from engine._core.state cimport BUTTON_ATTACK, BUTTON_DOWN, BUTTON_JUMP, BUTTON_UP, Entity, Player, Sim

cdef enum:
    RELEASE_TICKS = 100     # of holding Back


cdef void swing_round(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    """The victim stays where it is if there is no room on the other side."""
    cdef int64_t x = holder.x - <int64_t>holder.bor.traits.grab_distance * holder.facing
    if can_stand_at(sim, victim, x, victim.depth):
        holder.facing = -holder.facing
        victim.x = saturate(x)
    victim.facing = -holder.facing
    resume_hold(sim, holder, victim)


cdef void show_held(Sim* sim, Entity* victim, int32_t slot) noexcept nogil:
    show(sim, victim, either(sim, victim, slot, either(sim, victim, ANI_GRABBED, ANI_PAIN)))


cdef bint pulls_back(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    """Turns with the victim, or lets go after a while. Returns whether that is all for now."""
    if not holder.bor.traits.grab_turns:
        if sim.world.tick <= holder.bor.release_time or has(sim, holder, ANI_GRABWALK):
            return False
        let_go(sim, holder)
    elif has(sim, holder, ANI_GRABTURN):
        perform(sim, holder, ACTION_HOLD, ANI_GRABTURN)
        show_held(sim, victim, ANI_GRABBEDTURN)
        victim.x = holder.x
    else:
        swing_round(sim, holder, victim)
    return True


cdef void attack_in_hold(Sim* sim, Entity* holder, Entity* victim, int32_t held) noexcept nogil:
    cdef int32_t[4] buttons = [BUTTON_DOWN, BUTTON_UP, forward_button(holder), back_button(holder)]
    cdef int32_t[4] slots = [ANI_GRABDOWN, ANI_GRABUP, ANI_GRABFORWARD, ANI_GRABBACKWARD]
    cdef int32_t index, slot = ANI_GRABATTACK
    for index in range(4):
        if held & buttons[index]:
            slot = either(sim, holder, slots[index], slot)
    if held & back_button(holder) and slot != ANI_GRABBACKWARD and has(sim, holder, ANI_THROW):
        begin_throw(sim, holder, victim)
    else:
        strike_in_hold(sim, holder, victim, slot)


cdef void jump_in_hold(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    cdef int32_t slot = either(sim, holder, ANI_VAULT, ANI_GRABATTACK2)
    if has(sim, holder, either(sim, holder, slot, numbered(ANI_ATTACK, 2))):
        finish_off(sim, holder, victim, slot)
    else:
        let_go(sim, holder)
        begin_jump(sim, holder, True, False, 0)


cdef void drag(Sim* sim, Entity* holder, Entity* victim, int32_t held) noexcept nogil:
    cdef fixed speed = holder.bor.traits.grab_walk_speed or holder.bor.traits.speed
    cdef int32_t way = sideways_sign(held), across = 0, slot = ANI_GRABWALK
    if holder.bor.playing and not ANI_GRABWALK <= holder.slot <= ANI_GRABBACKWALK:
        return
    if sim.level.far_depth != sim.level.near_depth:
        across = depthwise_sign(held)
    holder.impulse_x = saturate(<int64_t>speed * way)
    holder.impulse_depth = speed // 2 * across
    holder.bor.hold_walking = True
    if across:
        slot = either(sim, holder, ANI_GRABWALKUP if across < 0 else ANI_GRABWALKDOWN, slot)
    if way == -holder.facing:
        slot = either(sim, holder, ANI_GRABBACKWALK, slot)
    if way or across:
        show(sim, holder, slot)
        show_held(sim, victim, either(sim, victim, slot - ANI_GRABWALK + ANI_GRABBEDWALK, ANI_GRABBEDWALK))
    else:
        show(sim, holder, ANI_GRAB)
        show_held(sim, victim, ANI_GRABBED)


cdef void work_the_hold(Sim* sim, Entity* holder, Player* player) noexcept nogil:
    cdef Entity* victim = victim_in_hand(sim, holder)
    if victim == NULL or try_special_button(sim, holder, player):
        return
    if holder.slot == ANI_GRABTURN:
        if holder.bor.playing:
            return
        swing_round(sim, holder, victim)
    holder.bor.hold_walking = False
    if not player.held & back_button(holder):
        holder.bor.release_time = after(sim, RELEASE_TICKS)
    elif pulls_back(sim, holder, victim):
        return
    if use_press(player, BUTTON_ATTACK):
        attack_in_hold(sim, holder, victim, player.held)
    elif use_press(player, BUTTON_JUMP):
        jump_in_hold(sim, holder, victim)
    elif has(sim, holder, ANI_GRABWALK):
        drag(sim, holder, victim, player.held)
    if holder.bor.attacking:
        holder.bor.release_time = after(sim, RELEASE_TICKS)
