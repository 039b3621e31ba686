"""Reads presses, double taps and holds out of the buttons, as requests for the controllers to take."""

from libc.stdint cimport int32_t

from engine._core.state cimport (
    BUTTON_ATTACK, BUTTON_JUMP, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_SPECIAL, MAX_PLAYERS, REQUEST_ATTACK,
    REQUEST_BACK_ATTACK, REQUEST_CHARGE, REQUEST_COUNT, REQUEST_DASH, REQUEST_JUMP, REQUEST_SPECIAL, Entity,
    Player, Request, Sim, find,
)

cdef enum:
    DOUBLE_TAP_TICKS = 14

# How long each request is remembered.
cdef int32_t MEMORY[<int>REQUEST_COUNT]
MEMORY[<int>REQUEST_ATTACK] = 12    # a whole jab, so that a press during one always brings the next
MEMORY[<int>REQUEST_JUMP] = 5
MEMORY[<int>REQUEST_SPECIAL] = 8
MEMORY[<int>REQUEST_BACK_ATTACK] = 5
MEMORY[<int>REQUEST_CHARGE] = 12
MEMORY[<int>REQUEST_DASH] = 15


cdef inline void ask(Player* player, Request request, bint condition) noexcept nogil:
    if condition:
        player.requests[<int>request] = MEMORY[<int>request]


cdef void read_taps(Player* player, int32_t tick) noexcept nogil:
    cdef int32_t tap = player.pressed & (BUTTON_LEFT | BUTTON_RIGHT)
    if tap:
        player.requests[<int>REQUEST_DASH] = 0
        ask(player, REQUEST_DASH, tap == player.tap_button and tick - player.tap_tick <= DOUBLE_TAP_TICKS)
        player.tap_button = tap
        player.tap_tick = tick


cdef void read_charge(Player* player, int32_t delay) noexcept nogil:
    if player.held & BUTTON_ATTACK:
        player.charge_ticks = min(player.charge_ticks + 1, delay)
    else:
        ask(player, REQUEST_CHARGE, delay and player.charge_ticks >= delay)
        player.charge_ticks = 0


cdef void read_buttons(Sim* sim, const int32_t* buttons) noexcept nogil:
    cdef Player* player
    cdef const Entity* entity
    cdef int32_t index, request
    for index in range(MAX_PLAYERS):
        player = &sim.world.players[index]
        if not player.joined:
            continue
        entity = find(sim, player.entity)
        if entity == NULL or not entity.pause:
            for request in range(<int>REQUEST_COUNT):
                player.requests[request] = max(player.requests[request] - 1, 0)
        player.pressed = buttons[index] & ~player.held
        player.held = buttons[index]
        ask(player, REQUEST_ATTACK, player.pressed & BUTTON_ATTACK)
        ask(player, REQUEST_JUMP, player.pressed & BUTTON_JUMP)
        ask(player, REQUEST_SPECIAL, player.pressed & BUTTON_SPECIAL)
        ask(player, REQUEST_BACK_ATTACK, player.pressed & BUTTON_JUMP and player.held & BUTTON_ATTACK)
        read_taps(player, sim.world.tick)
        read_charge(player, sim.tables.models[player.model].charge_delay)
