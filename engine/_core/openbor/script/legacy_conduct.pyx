"""The string-named properties of what an entity is, whom it fights, and what it is busy with."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport MAX_ARGUMENTS, VALUE_NIL, Problem, Value
from engine._core.fixed cimport widen
from engine._core.openbor.actor cimport (
    ACTION_ATTACK, ACTION_BLOCK, ACTION_CROUCH, ACTION_DROP_IN, ACTION_EXPLODE, ACTION_FALL, ACTION_HELD,
    ACTION_HOLD, ACTION_HOLD_ATTACK, ACTION_JUMP, ACTION_LIE, ACTION_NONE, ACTION_PAIN, ACTION_PERFORM,
    ACTION_RISE, ACTION_TURN, ACTION_VANISH, ACTION_WIND_UP, MIND_AI, MIND_PLAYER, MIND_STEAM, MIND_STEAMER,
    MIND_TEXT, MIND_TRAP,
)
from engine._core.openbor.census cimport retype
from engine._core.openbor.codes cimport (
    AIATTACK_NOATTACK, AIATTACK_NORMAL, ALL_TYPES, GROUP_NEUTRAL, SUBTYPE_CHASE, SUBTYPE_NONE, TYPE_ENEMY,
    TYPE_NPC, TYPE_OBSTACLE, TYPE_PLAYER, TYPE_PSHOT, TYPE_TEXT,
)
from engine._core.openbor.content cimport Circle, Traits
from engine._core.openbor.script.arguments cimport spells
from engine._core.openbor.script.declaring cimport layout_of
from engine._core.openbor.script.legacy cimport LegacyFields, take_whole
from engine._core.state cimport Entity, Sim, handle_of
from engine._core.table cimport SUBJECT_ENTITY, member_called
from engine._core.tables cimport NONE
from engine._core.values cimport give_decimal, give_integer

cdef struct Word:
    const char* spelling
    int32_t code

cdef enum:
    TYPE_COUNT = 5
    MIND_WORDS = 6
    ACTION_WORDS = 21
    MOST_TYPES = MAX_ARGUMENTS - 1

cdef Word TYPES[TYPE_COUNT]
TYPES[:] = [
    Word("type_enemy", TYPE_ENEMY), Word("type_npc", TYPE_NPC), Word("type_obstacle", TYPE_OBSTACLE),
    Word("type_player", TYPE_PLAYER), Word("type_shot", TYPE_PSHOT),
]
cdef Word MINDS[MIND_WORDS]
MINDS[:] = [
    Word("common_think", MIND_AI), Word("player_think", MIND_PLAYER), Word("steam_think", MIND_STEAM),
    Word("steamer_think", MIND_STEAMER), Word("text_think", MIND_TEXT), Word("trap_think", MIND_TRAP),
]
cdef Word ACTIONS[ACTION_WORDS]
ACTIONS[:] = [
    Word("bomb_explode", ACTION_EXPLODE), Word("common_animation_normal", ACTION_PERFORM),
    Word("common_attack_proc", ACTION_ATTACK), Word("common_block", ACTION_BLOCK),
    Word("common_drop", ACTION_DROP_IN), Word("common_fall", ACTION_FALL), Word("common_get", ACTION_PERFORM),
    Word("common_grab", ACTION_HOLD), Word("common_grabattack", ACTION_HOLD_ATTACK),
    Word("common_grabbed", ACTION_HELD), Word("common_jump", ACTION_JUMP),
    Word("common_land", ACTION_PERFORM), Word("common_lie", ACTION_LIE), Word("common_pain", ACTION_PAIN),
    Word("common_prejump", ACTION_CROUCH), Word("common_rise", ACTION_RISE),
    Word("common_spawn", ACTION_PERFORM), Word("common_turn", ACTION_TURN),
    Word("normal_prepare", ACTION_WIND_UP), Word("player_blink", ACTION_VANISH),
    Word("suicide", ACTION_VANISH),
]


cdef int32_t look_up(const Word* words, int32_t count, const Value* given) noexcept nogil:
    """NONE for anything but one of them."""
    cdef int32_t index
    for index in range(count):
        if spells(given, words[index].spelling):
            return words[index].code
    return NONE


cdef Problem set_action(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t action = ACTION_NONE if given.kind == VALUE_NIL else look_up(ACTIONS, ACTION_WORDS, given)
    if action == NONE:
        return "needs NULL, or the name of an action such as 'common_attack_proc'"
    entity.bor.action = action
    return NULL


cdef Problem set_mind(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t mind = look_up(MINDS, MIND_WORDS, given)
    if mind == NONE and given.kind != VALUE_NIL:
        return "needs the name of a mind, such as 'common_think'"
    if mind == MIND_PLAYER and entity.player == NONE:
        return "can be 'player_think' only for a player"
    if mind != NONE:
        entity.bor.mind = mind
    return NULL


cdef Problem set_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t type = 0
    if not take_whole(given, &type) or not 0 < type <= ALL_TYPES or type & (type - 1):
        return "needs one TYPE_ constant"
    if type != TYPE_TEXT and sim.world.stage.bor.text_box == handle_of(sim, entity):
        sim.world.stage.bor.text_box = 0
    retype(sim, entity, type)
    return NULL


cdef Problem set_circle(Entity* entity, const Value* given, Circle* circle) noexcept nogil:
    cdef int32_t index, types = 0, named
    for index in range(MOST_TYPES):
        named = look_up(TYPES, TYPE_COUNT, &given[index])
        if spells(&given[index], "ground"):
            entity.bor.traits.hits_from_ground_only = True
        elif named != NONE or take_whole(&given[index], &named):
            types |= named & ALL_TYPES
        elif given[index].kind != VALUE_NIL:
            return "needs TYPE_ constants, or names such as 'type_enemy'"
    circle.types = types or GROUP_NEUTRAL
    return NULL


cdef Problem get_hostile(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.allegiance.hostile.types & ALL_TYPES)


cdef Problem set_hostile(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return set_circle(entity, given, &entity.bor.traits.allegiance.hostile)


cdef Problem get_damages(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.allegiance.damages.types & ALL_TYPES)


cdef Problem set_damages(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return set_circle(entity, given, &entity.bor.traits.allegiance.damages)


cdef Problem get_thrown_at(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.allegiance.damages_thrown.types & ALL_TYPES)


cdef Problem set_thrown_at(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return set_circle(entity, given, &entity.bor.traits.allegiance.damages_thrown)


cdef Problem get_rest(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_decimal(result, widen(entity.bor.traits.throttle_ticks))


cdef LegacyFields fields = LegacyFields()
cdef Traits* traits = &(<Entity*>layout_of(SUBJECT_ENTITY)).bor.traits

fields.whole("type", &traits.type, "A TYPE_ constant. It keeps its mind and its foes.").setter[1] = set_type
member_called("legacy_entity", "type").shrugs = False
fields.whole("subtype", &traits.subtype, "A SUBTYPE_ constant.", SUBTYPE_NONE, SUBTYPE_CHASE)
fields.computed(
    "takeaction", "string", NULL, set_action, "What it carries on with, by OpenBOR's name for it."
)
fields.computed("think", "string", NULL, set_mind, "What takes its decisions, by OpenBOR's name for it.")
fields.computed(
    "hostile", "integer", get_hostile, set_hostile, "The types that it goes after; takes several."
)
fields.computed("candamage", "integer", get_damages, set_damages, "The types that its attacks hit.")
fields.computed(
    "projectilehit", "integer", get_thrown_at, set_thrown_at, "The types that it hits when thrown."
)

fields.whole("aimove", &traits.ai_move, "AIMOVE1_ and AIMOVE2_ flags.", 0)
fields.whole("aiattack", &traits.ai_attack, "An AIATTACK1_ constant.", AIATTACK_NORMAL, AIATTACK_NOATTACK)
fields.whole("aggression", &traits.aggression, "Ticks taken off its waits.")
fields.decimal("attackthrottle", &traits.throttle, "The share of its attacks that it leaves out.")
fields.whole("attackthrottletime", &traits.throttle_ticks, "Its longest rest then.", 0).getter[1] = get_rest
fields.decimal("offscreen_noatk_factor", &traits.offscreen_throttle, "Its throttle while off the screen.")
fields.whole("stealth", &traits.stealth, "Only those with as much `detect` see it.")
fields.whole("detect", &traits.detection, "The `stealth` that it sees through.")
