"""A module player's buttons: which presses are still unused, and the recent ones that make command moves."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, add
from engine._core.openbor.actor cimport KEY_HISTORY, Pilot
from engine._core.openbor.basics cimport clip_of, frame_number, gap, has, present, rules_of, within
from engine._core.openbor.codes cimport ANI_BLOCK, KEY_BACKWARD, KEY_FORWARD, SPECIAL_ON_ATTACK_AND_JUMP
from engine._core.openbor.content cimport Command
from engine._core.openbor.costs cimport can_afford, try_costly_move, try_special
from engine._core.state cimport (
    BUTTON_ATTACK, BUTTON_ATTACK2, BUTTON_ATTACK3, BUTTON_ATTACK4, BUTTON_DOWN, BUTTON_JUMP, BUTTON_LEFT,
    BUTTON_RIGHT, BUTTON_SPECIAL, BUTTON_UP, MAX_PLAYERS, Entity, Player, Sim,
)
from engine._core.tables cimport NONE

cdef enum:
    COMMAND_TICKS = 50      # the longest wait between the keys of a command


cdef inline int32_t recent(const Pilot* pilot, int32_t age) noexcept nogil:
    """The place in the ring of the newest press, or of the one `age` before it."""
    return (pilot.key_count - 1 - age) & (KEY_HISTORY - 1)


cdef int32_t command_deadline(const Pilot* pilot) noexcept nogil:
    """The last tick in which a key still continues the command that is being entered."""
    return add(pilot.key_ticks[recent(pilot, 0)], <int64_t>pilot.key_grace + COMMAND_TICKS)


cdef int32_t forward_button(const Entity* entity) noexcept nogil:
    return BUTTON_RIGHT if entity.facing > 0 else BUTTON_LEFT


cdef int32_t back_button(const Entity* entity) noexcept nogil:
    return BUTTON_LEFT if entity.facing > 0 else BUTTON_RIGHT


cdef int32_t sideways_sign(int32_t held) noexcept nogil:
    return -1 if held & BUTTON_LEFT else 1 if held & BUTTON_RIGHT else 0


cdef int32_t depthwise_sign(int32_t held) noexcept nogil:
    return -1 if held & BUTTON_UP else 1 if held & BUTTON_DOWN else 0


cdef void note_press(Sim* sim, Player* player) noexcept nogil:
    cdef Pilot* pilot = &player.bor
    cdef const Entity* entity = present(sim, player.entity)
    cdef int32_t keys = player.pressed
    if entity != NULL and sideways_sign(keys):
        keys |= KEY_FORWARD if sideways_sign(keys) == entity.facing else KEY_BACKWARD
    pilot.key_count += 1
    pilot.key_grace = 0
    pilot.keys[recent(pilot, 0)] = keys
    pilot.key_ticks[recent(pilot, 0)] = sim.world.tick


cdef void read_joypads(Sim* sim, const int32_t* buttons) noexcept nogil:
    """A player thinks on every other tick, so a press and a release each last for two."""
    cdef Player* player
    cdef int32_t index, held, pressed
    for index in range(MAX_PLAYERS):
        player = &sim.world.players[index]
        held = buttons[index] & (KEY_FORWARD - 1) & ~player.bor.disabled
        pressed = held & ~player.bor.joypad
        player.bor.joypad = buttons[index] & (KEY_FORWARD - 1)
        player.held &= ~player.bor.disabled
        player.bor.fresh = player.bor.fresh & (held | player.pressed) | pressed
        player.bor.released = player.bor.just_released | player.held & ~held
        player.bor.just_released = player.held & ~held
        player.pressed = pressed
        player.held = held
        player.bor.recently_pressed |= pressed
        player.bor.recently_released |= player.bor.just_released
        if sim.world.tick > command_deadline(&player.bor):
            player.bor.key_count = 0
        if player.pressed:
            note_press(sim, player)


cdef bint use_press(Player* player, int32_t buttons) noexcept nogil:
    cdef bint is_fresh = player.bor.fresh & buttons != 0
    player.bor.fresh &= ~buttons
    return is_fresh


cdef bint was_entered(const Pilot* pilot, const int32_t* keys, int32_t count) noexcept nogil:
    cdef int32_t age
    if count > pilot.key_count:
        return False
    for age in range(count):
        if keys[count - 1 - age] & ~pilot.keys[recent(pilot, age)]:
            return False
    return True


cdef bint is_double_tap(const Player* player, int32_t button) noexcept nogil:
    cdef int32_t[2] keys = [button, button]
    return player.bor.fresh & button != 0 and was_entered(&player.bor, keys, 2)


cdef void use_double_tap(Player* player, int32_t button) noexcept nogil:
    player.bor.fresh &= ~button
    player.bor.key_count -= 1


cdef int32_t back_attack_facing(const Player* player, int32_t window) noexcept nogil:
    """The way that it faced before Back and Attack went down within `window` ticks; 0 if they did not."""
    cdef const Pilot* pilot = &player.bor
    cdef int32_t[2] keys = [KEY_BACKWARD, BUTTON_ATTACK]
    cdef int32_t interval = pilot.key_ticks[recent(pilot, 0)] - pilot.key_ticks[recent(pilot, 1)]
    if was_entered(pilot, keys, 2) and interval < window:
        return -sideways_sign(pilot.keys[recent(pilot, 1)])
    return 0


cdef bint is_open_to(const Sim* sim, const Entity* entity, const Command* command) noexcept nogil:
    if not clip_of(sim, entity).has_cancels:
        return command.cancels == NONE and entity.bor.idle and gap(entity.height, entity.bor.floor) <= PIXEL
    return (
        command.cancels == entity.slot and within(command.frames, frame_number(sim, entity))
        and entity.bor.hits_landed >= command.hits
    )


cdef bint try_command_move(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    """Of those entered, the longest; and of those, the first with the most keys."""
    cdef const Command* best = NULL
    cdef const Command* command
    cdef int32_t index
    for index in range(entity.bor.traits.command_count if player.bor.fresh else 0):
        command = &sim.tables.module.commands[entity.bor.traits.first_command + index]
        if best != NULL and (command.step_count < best.step_count or command.key_count <= best.key_count):
            continue
        if was_entered(&player.bor, command.keys, command.step_count) and is_open_to(sim, entity, command):
            if can_afford(sim, entity, command.slot):
                best = command
    if best == NULL or not try_costly_move(sim, entity, best.slot):
        return False
    player.bor.fresh = 0
    return True


cdef bint try_special_button(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    cdef int32_t setting = rules_of(sim).special_button
    cdef int32_t[5] choices = [
        BUTTON_SPECIAL, BUTTON_ATTACK | BUTTON_JUMP, BUTTON_ATTACK2, BUTTON_ATTACK3, BUTTON_ATTACK4
    ]
    cdef int32_t buttons = choices[setting]
    if setting == SPECIAL_ON_ATTACK_AND_JUMP and player.bor.fresh & BUTTON_SPECIAL:
        if not has(sim, entity, ANI_BLOCK):
            buttons = BUTTON_SPECIAL
    if player.bor.fresh & buttons != buttons or not try_special(sim, entity):
        return False
    use_press(player, buttons)
    entity.bor.stall_time = 0
    return True
