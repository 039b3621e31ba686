"""The small records that an entity's pointers lead to: landing damage, loot, rush and animation."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boundary cimport VALUE_NIL, Problem, Value
from engine._core.fixed cimport add
from engine._core.openbor.basics cimport rules_of
from engine._core.openbor.content cimport Clip, Loot
from engine._core.openbor.relations cimport seat_of
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.script.parts cimport (
    PART_ANIMATION, PART_LANDING, PART_LOOT, PART_RUSH, PART_VARIABLES, entity_fields, give_part,
    number_behind, part_fields, to_code, whole_of, wrong_pointer,
)
from engine._core.state cimport Entity, Player, Sim
from engine._core.table cimport SUBJECT_ENTITY, SUBJECT_WORLD, WHOLE
from engine._core.tables cimport NONE
from engine._core.values cimport give_entity, give_integer, give_nil

cdef enum:
    LONGEST_STREAK = 999999999

cdef Problem NO_PLAYER = "needs the rush of a player"


cdef Problem get_landing(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_LANDING)


cdef Problem set_landing(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_LANDING)
    if source == NULL:
        return wrong_pointer()
    entity.landing_damage, entity.bor.landing_type = source.landing_damage, source.bor.landing_type
    return NULL


cdef Problem get_landing_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.landing_type)


cdef Problem set_landing_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return to_code(given, 0, rules_of(sim).attack_types - 1, &entity.bor.landing_type)


cdef Problem get_loot(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_LOOT)


cdef Problem set_loot(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_LOOT)
    if given.kind == VALUE_NIL:
        entity.bor.loot.model = NONE
    elif source == NULL:
        return wrong_pointer()
    else:
        entity.bor.loot = source.bor.loot
    return NULL


cdef Problem get_loot_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.loot.model)


cdef Problem set_loot_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return to_code(given, NONE, sim.tables.model_count - 1, &entity.bor.loot.model)


cdef Problem get_rush(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_RUSH) if entity.player != NONE else give_nil(result)


cdef Problem set_rush(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Player* source = seat_of(sim, whole_of(sim, given, PART_RUSH))
    cdef Player* player = seat_of(sim, entity)
    if source == NULL or player == NULL:
        return NO_PLAYER
    player.streak, player.streak_tick = source.streak, source.streak_tick
    player.bor.best_streak = source.bor.best_streak
    return NULL


cdef Problem get_streak(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    if player == NULL:
        return NO_PLAYER
    if <int64_t>sim.world.tick - player.streak_tick > rules_of(sim).streak_ticks:
        return give_integer(result, 0)
    return give_integer(result, player.streak)


cdef Problem set_streak(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    cdef Problem problem = NO_PLAYER if player == NULL else to_code(given, 0, LONGEST_STREAK, &player.streak)
    if problem == NULL:
        player.streak_tick = sim.world.tick
    return problem


cdef Problem get_best_streak(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    return NO_PLAYER if player == NULL else give_integer(result, player.bor.best_streak)


cdef Problem set_best_streak(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    return NO_PLAYER if player == NULL else to_code(given, 0, LONGEST_STREAK, &player.bor.best_streak)


cdef Problem get_streak_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    if player == NULL:
        return NO_PLAYER
    return give_integer(result, add(player.streak_tick, rules_of(sim).streak_ticks))


cdef Problem set_streak_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    cdef int32_t time = 0
    cdef Problem problem = NO_PLAYER if player == NULL else to_code(given, 0, INT32_MAX, &time)
    if problem == NULL:
        player.streak_tick = add(time, -<int64_t>rules_of(sim).streak_ticks)
    return problem


cdef Problem get_variables(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_VARIABLES)


cdef Problem check_variables(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """They live in Lua, where variables.lua copies them from the entity that this gives."""
    cdef const Entity* source = whole_of(sim, given, PART_VARIABLES)
    return give_entity(result, sim, source) if source != NULL else wrong_pointer()


cdef inline const Clip* clip_behind(const Sim* sim, const Value* given) noexcept nogil:
    cdef int64_t animation = number_behind(given, PART_ANIMATION)
    return &sim.tables.module.clips[animation] if animation != NONE else NULL


cdef Problem get_frame_count(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Clip* clip = clip_behind(sim, given)
    return give_integer(result, clip.frame_count) if clip != NULL else <Problem>"needs an animation"


cdef Problem get_loops(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Clip* clip = clip_behind(sim, given)
    return give_integer(result, clip.loops != 0) if clip != NULL else <Problem>"needs an animation"


cdef void declare_pointers(Fields fields) except *:
    fields.computed(
        "damage_on_landing", "pointer", get_landing, set_landing, "For `get_damage_on_landing_property`."
    )
    fields.computed(
        "item_data", "pointer", get_loot, set_loot, "What it drops, for `get_item_property`. NULL is nothing."
    )
    fields.computed(
        "rush", "pointer", get_rush, set_rush,
        "A player's run of hits, for `get_rush_property`; NULL for others.",
    )
    fields.computed(
        "entvar_collection", "pointer", get_variables, check_variables,
        "All that `setentityvar` has given it.",
    )


cdef void declare_landing(Fields fields, Entity* layout) except *:
    fields.stored("attack_force", &layout.landing_damage, WHOLE, "The damage of its next landing.")
    fields.computed(
        "attack_type", "integer", get_landing_type, set_landing_type, "The `ATK_` constant of that damage."
    )


cdef void declare_loot(Fields fields, Loot* loot) except *:
    fields.computed(
        "index", "integer", get_loot_model, set_loot_model, "The `index` of the item's model; -1 for none."
    )
    fields.stored("health", &loot.health, WHOLE, "0 for the model's.")
    fields.stored("colorset", &loot.palette, WHOLE, "The colour set that it wears.")
    fields.stored("alpha", &loot.alpha, WHOLE, "Its blend mode; 0 for the model's.")
    fields.stored(
        "player_count", &loot.extra_players, WHOLE, "It is dropped only with more players than this."
    )


cdef void declare_rush(Fields fields) except *:
    fields.computed("count", "integer", get_streak, set_streak, "Hits in the run. Writing renews `time`.")
    fields.computed("max", "integer", get_best_streak, set_best_streak, "The longest run.")
    fields.computed("time", "integer", get_streak_time, set_streak_time, "After this the run is over.")


cdef void declare_clips(Fields fields) except *:
    fields.computed(
        "frame_count", "integer", get_frame_count, NULL, "How many frames it has."
    ).subject = SUBJECT_WORLD
    fields.computed("loop_state", "integer", get_loops, NULL, "Whether it loops.").subject = SUBJECT_WORLD


declare_pointers(entity_fields())
declare_landing(part_fields("damage_on_landing", PART_LANDING), <Entity*>layout_of(SUBJECT_ENTITY))
declare_loot(part_fields("item", PART_LOOT), &(<Entity*>layout_of(SUBJECT_ENTITY)).bor.loot)
declare_rush(part_fields("rush", PART_RUSH))
declare_clips(part_fields("animation", PART_ANIMATION))
