"""A player's properties and buttons. The table has checked the index before an accessor gets it."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport MAX_ARGUMENTS, VALUE_NIL, VALUE_TEXT, Problem, Value
from engine._core.openbor.actor cimport Pilot
from engine._core.openbor.basics cimport present, purse_of
from engine._core.openbor.codes cimport KEY_FORWARD, TYPE_PLAYER
from engine._core.openbor.content cimport Traits
from engine._core.openbor.script.arguments cimport in_lower_case, model_given, spells, whole_or
from engine._core.openbor.script.declaring cimport Fields, declare_function, layout_of
from engine._core.openbor.weapons cimport wield
from engine._core.state cimport (
    BUTTON_ATTACK, BUTTON_ATTACK2, BUTTON_ATTACK3, BUTTON_ATTACK4, BUTTON_DOWN, BUTTON_JUMP, BUTTON_LEFT,
    BUTTON_RIGHT, BUTTON_SPECIAL, BUTTON_UP, Entity, Player, Sim,
)
from engine._core.table cimport SUBJECT_PLAYER, WHOLE, Member
from engine._core.tables cimport NONE
from engine._core.values cimport give_entity, give_integer, give_text, to_whole

cdef struct Key:
    const char* name
    int32_t buttons

cdef enum:
    BUTTON_START = 128
    KEY_COUNT = 12
    KEYS_PRESSED = 1        # as playerkeys()'s second argument
    KEYS_RELEASED = 2
    HIGHEST_SCORE = 999999999

cdef Key[KEY_COUNT] KEYS = [
    Key("moveleft", BUTTON_LEFT), Key("moveright", BUTTON_RIGHT), Key("moveup", BUTTON_UP),
    Key("movedown", BUTTON_DOWN), Key("attack", BUTTON_ATTACK), Key("attack2", BUTTON_ATTACK2),
    Key("attack3", BUTTON_ATTACK3), Key("attack4", BUTTON_ATTACK4), Key("jump", BUTTON_JUMP),
    Key("special", BUTTON_SPECIAL), Key("start", BUTTON_START),
    Key("anybutton", (KEY_FORWARD - 1) & ~(BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN)),
]


cdef inline Player* player_given(Sim* sim, const Value* given) noexcept nogil:
    return &sim.world.players[whole_or(given, 0)]


cdef inline const Traits* traits_of(const Sim* sim, const Player* player) noexcept nogil:
    return &sim.tables.module.traits[player.model]


cdef inline int32_t buttons_or(const Value* given, int32_t otherwise) noexcept nogil:
    return whole_or(given, otherwise) & (KEY_FORWARD - 1)


cdef int32_t presses_of(const Sim* sim, const Player* player) noexcept nogil:
    """A script that runs once a picture would miss most of those that last a tick."""
    return player.bor.recently_pressed if sim.world.stage.bor.is_picturing else player.pressed


cdef int32_t releases_of(const Sim* sim, const Player* player) noexcept nogil:
    return player.bor.recently_released if sim.world.stage.bor.is_picturing else player.bor.just_released


cdef int32_t buttons_named(const Value* given) noexcept nogil:
    cdef char initial = in_lower_case(given.text[0]) if given.kind == VALUE_TEXT else 0
    cdef int index
    for index in range(KEY_COUNT):
        if KEYS[index].name[0] == initial and spells(given, KEYS[index].name):
            return KEYS[index].buttons
    return 0


cdef Problem test_keys(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Player* player = player_given(sim, given)
    cdef int32_t which = whole_or(&given[1], 0), keys = player.held, found = 0, index
    if which == KEYS_PRESSED or which == KEYS_RELEASED:
        keys = presses_of(sim, player) if which == KEYS_PRESSED else releases_of(sim, player)
    if not keys:
        return give_integer(result, 0)
    for index in range(2, MAX_ARGUMENTS):
        if given[index].kind == VALUE_NIL or not (found := keys & buttons_named(&given[index])):
            break
    return give_integer(result, found)


cdef Problem get_held(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, player_given(sim, given).held)


cdef Problem set_held(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = player_given(sim, given)
    player.held = buttons_or(&given[1], player.held)
    return NULL


cdef Problem get_pressed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, presses_of(sim, player_given(sim, given)))


cdef Problem set_pressed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = player_given(sim, given)
    cdef int32_t keys = buttons_or(&given[1], presses_of(sim, player))
    if sim.world.stage.bor.is_picturing:
        player.bor.recently_pressed = keys
        player.pressed &= keys
    else:
        player.bor.recently_pressed = player.bor.recently_pressed & ~player.pressed | keys
        player.pressed = keys
    return NULL


cdef Problem get_released(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, releases_of(sim, player_given(sim, given)))


cdef Problem set_released(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = player_given(sim, given)
    cdef int32_t keys = buttons_or(&given[1], releases_of(sim, player))
    player.bor.released = player.bor.just_released = player.bor.recently_released = keys
    return NULL


cdef Problem get_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, player_given(sim, given).entity))


cdef Problem get_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Player* player = player_given(sim, given)
    return give_text(result, sim.tables.names[player.model] if player.joined else <const char*>"")


cdef Problem set_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = player_given(sim, given)
    cdef int32_t model = model_given(sim, &given[1])
    if model == NONE or sim.tables.module.traits[model].type != TYPE_PLAYER:
        return "needs the name of a player's model"
    if player.joined:
        player.model = model
        player.bor.palette = min(player.bor.palette, sim.tables.module.traits[model].palette_count)
    return NULL


cdef Problem get_palette(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, player_given(sim, given).bor.palette)


cdef Problem set_palette(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = player_given(sim, given)
    cdef int32_t palette = whole_or(&given[1], player.bor.palette)
    player.bor.palette = palette if 0 <= palette <= traits_of(sim, player).palette_count else 0
    return NULL


cdef Problem get_palette_count(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Player* player = player_given(sim, given)
    return give_integer(result, traits_of(sim, player).palette_count + 1 if player.joined else 0)


cdef Problem get_weapon_count(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Player* player = player_given(sim, given)
    return give_integer(result, traits_of(sim, player).weapon_count if player.joined else 0)


cdef Problem set_weapon(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t number = 0
    cdef Problem problem = to_whole(&given[1], &number)
    entity = present(sim, player_given(sim, given).entity)
    if problem == NULL and entity != NULL:
        wield(sim, entity, <int32_t>number)
    return problem


cdef Problem get_lives(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, player_given(sim, given).lives)


cdef Problem set_lives(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """One who is in play keeps that life until it is lost."""
    cdef Player* player = player_given(sim, given)
    if player.joined:
        player.lives = max(whole_or(&given[1], player.lives), <int32_t>(present(sim, player.entity) != NULL))
    return NULL


cdef Problem get_credits(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, purse_of(sim, whole_or(given, 0)).credits)


cdef Problem set_credits(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Pilot* purse = purse_of(sim, whole_or(given, 0))
    purse.credits = max(whole_or(&given[1], purse.credits), 0)
    return NULL


cdef Problem get_joined(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, player_given(sim, given).joined)


cdef Problem get_joining(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, 0)


cdef void declare_properties() except *:
    cdef Fields fields = Fields(
        "player", "getplayerproperty", "changeplayerproperty", SUBJECT_PLAYER, forgives=True
    )
    cdef Player* player = <Player*>layout_of(SUBJECT_PLAYER)
    fields.computed("entity", "entity", get_entity, NULL, "Its entity, or NULL.")
    fields.alias("ent", "player", "entity")
    fields.computed("name", "string", get_name, set_name, "The model that it next appears as.")
    fields.computed("colourmap", "integer", get_palette, set_palette, "The colours that it next appears in.")
    fields.computed("mapcount", "integer", get_palette_count, NULL, "Its model's colour sets.")
    fields.computed("numweapons", "integer", get_weapon_count, NULL, "Its model's weapon models.")
    fields.computed("weapon", "integer", NULL, set_weapon, "Gives it that weapon model, or with 0 its own.")
    fields.computed("lives", "integer", get_lives, set_lives, "With the one in play.")
    fields.computed("credits", "integer", get_credits, set_credits, "Those left to it, or to all.")
    fields.computed("keys", "integer", get_held, set_held, "The FLAG_ buttons that are down in this tick.")
    fields.computed("newkeys", "integer", get_pressed, set_pressed, "Those that have just gone down.")
    fields.computed("releasekeys", "integer", get_released, set_released, "Those that have just come up.")
    fields.computed("joining", "integer", get_joining, NULL, "0: scripts do not see one who is choosing.")
    fields.stored("playkeys", &player.bor.fresh, WHOLE, "Presses that no move has used yet.")
    fields.stored("disablekeys", &player.bor.disabled, WHOLE, "Buttons that do nothing in this level.")
    fields.stored("weapnum", &player.bor.weapon, WHOLE, "The weapon model that it returns to.").lowest = 0
    fields.stored("spawnhealth", &player.bor.health, WHOLE, "It next appears with 5 more; 0 for full.")
    fields.stored("spawnmp", &player.bor.mp, WHOLE, "It next appears with 2 more; 0 for full.")
    fields.computed("hasplayed", "integer", get_joined, NULL, "1 once it has joined.")
    cdef Member* score = fields.stored("score", &player.score, WHOLE, "Setting it earns no life.")
    score.lowest, score.highest = 0, HIGHEST_SCORE


declare_properties()
declare_function(
    "playerkeys", "player which key...", SUBJECT_PLAYER, test_keys,
    "Not 0 if all those keys are down, or with `which` 1 have just gone down, or with 2 have come up.",
)
