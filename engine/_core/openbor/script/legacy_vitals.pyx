"""The string-named properties of an entity's health and MP, and of how it takes hits and dies."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport clamp
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.codes cimport (
    BLOCK_BACK, DEATH_BLINK_DEATH_GROUND, DEATH_BLINK_FALL_GROUND, DEATH_BLINK_REMOVE_GROUND,
    DEATH_DEATH_GROUND, DEATH_FALL_LAND_GROUND, DEATH_FALL_LIE_GROUND, DEATH_REMOVE_CORPSE_GROUND,
    DEATH_REMOVE_VANISH_GROUND, MIDAIR_SHIFT, PAIN_FALL_DISABLE, PAIN_FALL_DISABLE_AIR, PAIN_PAIN_DISABLE,
)
from engine._core.openbor.content cimport Traits
from engine._core.openbor.script.declaring cimport layout_of
from engine._core.openbor.script.legacy cimport LegacyFields, read_only, take_whole
from engine._core.openbor.upkeep cimport gain_mp, mp_rate_of
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY
from engine._core.values cimport give_integer

# Each of these is for a death on the ground and one in the air.
cdef enum:
    ANYWHERE = 1 | 1 << MIDAIR_SHIFT
    PLAYS_DEATH = DEATH_DEATH_GROUND * ANYWHERE
    LANDS_FIRST = DEATH_FALL_LAND_GROUND * ANYWHERE
    LIES_FIRST = DEATH_FALL_LIE_GROUND * ANYWHERE
    BLINKS_AWAY = DEATH_BLINK_REMOVE_GROUND * ANYWHERE
    VANISHES = DEATH_REMOVE_VANISH_GROUND * ANYWHERE
    REMAINS = DEATH_REMOVE_CORPSE_GROUND * ANYWHERE
    ANY_FALL = LANDS_FIRST | LIES_FIRST
    ANY_BLINK = BLINKS_AWAY | (DEATH_BLINK_DEATH_GROUND | DEATH_BLINK_FALL_GROUND) * ANYWHERE

# A setting that is a number from 0 in a script, and flags in the traits.
cdef struct Choice:
    int32_t decided         # all the flags that it clears
    int32_t count
    int32_t flags[4]

cdef Choice NO_DROP = Choice(
    PAIN_FALL_DISABLE | PAIN_FALL_DISABLE_AIR, 3,
    [0, PAIN_FALL_DISABLE, PAIN_FALL_DISABLE | PAIN_FALL_DISABLE_AIR, 0],
)
cdef Choice FALL_DIE = Choice(
    ANY_FALL | PLAYS_DEATH, 3, [LANDS_FIRST, PLAYS_DEATH, PLAYS_DEATH | LANDS_FIRST, 0]
)
cdef Choice NO_DIE_BLINK = Choice(
    ANY_FALL | ANY_BLINK | VANISHES | REMAINS, 4,
    [
        LANDS_FIRST | BLINKS_AWAY | VANISHES, LIES_FIRST | BLINKS_AWAY | VANISHES, LIES_FIRST | VANISHES,
        LIES_FIRST | REMAINS,
    ],
)


cdef Problem choose(const Choice* choice, const Value* given, int32_t* field) noexcept nogil:
    cdef int32_t number = 0
    if take_whole(given, &number):
        field[0] = field[0] & ~choice.decided | choice.flags[clamp(number, 0, choice.count - 1)]
    return NULL


cdef Problem give_choice(const Choice* choice, int32_t field, Value* result) noexcept nogil:
    """The number that sets the most of the flags that are there, and none that is not."""
    cdef int32_t number, best = 0, covered = 0
    for number in range(choice.count):
        if field & choice.flags[number] == choice.flags[number] and choice.flags[number] & ~covered:
            best, covered = number, choice.flags[number]
    return give_integer(result, best)


cdef Problem get_no_drop(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_choice(&NO_DROP, entity.bor.traits.pain, result)


cdef Problem set_no_drop(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return choose(&NO_DROP, given, &entity.bor.traits.pain)


cdef Problem get_fall_die(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_choice(&FALL_DIE, entity.bor.traits.death, result)


cdef Problem set_fall_die(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return choose(&FALL_DIE, given, &entity.bor.traits.death)


cdef Problem get_no_die_blink(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_choice(&NO_DIE_BLINK, entity.bor.traits.death, result)


cdef Problem set_no_die_blink(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return choose(&NO_DIE_BLINK, given, &entity.bor.traits.death)


cdef Problem set_health(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if take_whole(given, &entity.health):
        entity.health = max(min(entity.health, entity.bor.traits.health), 0)
    return NULL


cdef Problem set_mp(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if take_whole(given, &entity.bor.mp):
        gain_mp(entity, 0)
    return NULL


cdef Problem get_mp_rate(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, mp_rate_of(sim, entity))


cdef Problem set_mp_rules(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Traits* traits = &entity.bor.traits
    take_whole(&given[0], &traits.mp)
    take_whole(&given[1], &traits.mp_style)
    take_whole(&given[2], &traits.mp_rest)
    take_whole(&given[3], &traits.mp_rate)
    take_whole(&given[4], &traits.mp_drop_rate)
    take_whole(&given[5], &traits.charge_rate)
    traits.mp = max(traits.mp, 0)
    return NULL


cdef LegacyFields fields = LegacyFields()
cdef Entity* layout = <Entity*>layout_of(SUBJECT_ENTITY)
cdef Actor* actor = &layout.bor
cdef Traits* traits = &actor.traits

fields.whole("health", &layout.health, "From 0 to `maxhealth`. Only a hit kills.").setter[1] = set_health
fields.whole("maxhealth", &traits.health, "The length of its life bar.", 0)
fields.whole("mp", &actor.mp, "From 0 to `maxmp`.").setter[1] = set_mp
fields.whole("maxmp", &traits.mp, "The length of its MP bar.", 0)
fields.computed("mpset", "integer", NULL, set_mp_rules, "Takes the six numbers of the model's `mpset`.")
fields.whole("mprate", &traits.mp_rate, "MP gained in a second, or by a hit.").getter[1] = get_mp_rate
fields.whole("mpdroprate", &traits.mp_drop_rate, "MP lost in a second, above `mpstableval`.")
fields.whole("mpstable", &traits.mp_style, "`mpset`'s second number.")
fields.whole("mpstableval", &traits.mp_rest, "The MP that it settles at.")
fields.whole("chargerate", &traits.charge_rate, "MP gained in a quarter of a second of charging.")
fields.whole("score", &traits.score, "For defeating or taking it.")
fields.whole("damage_on_landing", &layout.landing_damage, "Taken when it next lands; -1 lands it safely.")

fields.flag("nopain", &traits.pain, PAIN_PAIN_DISABLE, "It does not flinch.")
fields.computed(
    "nodrop", "integer", get_no_drop, set_no_drop, "1 is not knocked down; 2 not in the air either."
)
fields.computed("falldie", "integer", get_fall_die, set_fall_die, "As the model's command of that name.")
fields.computed("nodieblink", "integer", get_no_die_blink, set_no_die_blink, "As the model's command.")
fields.whole("jugglepoints", &actor.juggle_points, "Left for hits in the air to spend.")
fields.whole("maxjugglepoints", &traits.juggle_points, "What it has on getting up.")
fields.whole("maxguardpoints", &traits.guard_points, "With 0 its guard never breaks.")
read_only(fields.decimal("knockdowncount", &actor.knockdown_count, "As its `current`."))
fields.decimal("knockdowncount.current", &actor.knockdown_count, "The force that it can still take.")
fields.decimal("knockdowncount.max", &traits.knockdown_count, "The knockdown force that fells it.")
fields.whole("escapehits", &traits.escape_hits, "Hits in a row after which AI plays `special2`.")
fields.flag("blockback", &traits.block, BLOCK_BACK, "It blocks hits from behind too.")
fields.whole("blockodds", &traits.block_odds, "As the model's command of that name.")
fields.whole("blockpain", &traits.block_pain, "The damage from which a blocked hit plays `blockpain`.")
fields.whole("thold", &traits.block_threshold, "The damage from which a hit cannot be blocked.")
