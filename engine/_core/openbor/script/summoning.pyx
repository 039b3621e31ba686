"""The built-ins that bring entities into the world, list them, and take them out."""

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

from engine._core.boundary cimport VALUE_INTEGER, VALUE_TEXT, Problem, Value
from engine._core.fixed cimport add, from_pixels
from engine._core.openbor.actor cimport (
    LABEL_SIZE, PRIME_BASE_FLOOR, PRIME_STATIONARY, SPAWN_UNDEFINED, Scene, SpawnEntry,
)
from engine._core.openbor.arrivals cimport admit, clear_spawn_entry
from engine._core.openbor.basics cimport present, wear_palette
from engine._core.openbor.census cimport retype
from engine._core.openbor.codes cimport ALL_TYPES, HOOK_ONSPAWN, TURN_SAME
from engine._core.openbor.content cimport Arrival, Shot, Vector
from engine._core.openbor.events cimport announce_plainly
from engine._core.openbor.missiles cimport launch_bomb, launch_knife
from engine._core.openbor.script.arguments cimport (
    copy_label, entity_given, fixed_or, model_given, take_fixed, whole_or,
)
from engine._core.openbor.script.declaring cimport Fields, declare_function, layout_of
from engine._core.openbor.spawning cimport dismiss
from engine._core.state cimport Entity, Sim, World, find
from engine._core.table cimport FLAG, SUBJECT_WORLD, WHOLE, Member
from engine._core.tables cimport NONE
from engine._core.values cimport give_entity, give_integer, to_whole

from engine._core.table import CONSTANTS

cdef enum:
    LAUNCH_HEIGHT = 70      # pixels
    BOMB = 1                # as projectile()'s type


cdef inline SpawnEntry* entry_of(Sim* sim) noexcept nogil:
    return &sim.world.stage.bor.spawn_entry


cdef Problem clear_entry(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    clear_spawn_entry(sim)
    return NULL


cdef Problem name_model(Sim* sim, int32_t* model, const Value* given, Value* result) noexcept nogil:
    """A name that no model has is not an error: nothing comes of it."""
    if given.kind != VALUE_TEXT:
        return "needs a model's name"
    model[0] = model_given(sim, given)
    return give_integer(result, 1)


cdef Problem set_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return name_model(sim, &entry_of(sim).arrival.model, given, result)


cdef Problem set_weapon(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return name_model(sim, &entry_of(sim).arrival.weapon, given, result)


cdef Problem name_loot(Sim* sim, int32_t extra_players, const Value* given, Value* result) noexcept nogil:
    entry_of(sim).arrival.loot.extra_players = extra_players
    return name_model(sim, &entry_of(sim).arrival.loot.model, given, result)


cdef Problem set_loot(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return name_loot(sim, 0, given, result)


cdef Problem set_loot_for_two(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return name_loot(sim, 1, given, result)


cdef Problem set_loot_for_three(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return name_loot(sim, 2, given, result)


cdef Problem set_loot_for_four(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return name_loot(sim, 3, given, result)


cdef Problem set_alias(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if given.kind != VALUE_TEXT:
        return "needs a string"
    copy_label(entry_of(sim).alias, LABEL_SIZE, given.text)
    return give_integer(result, 1)


cdef Problem set_place(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Vector* place = &entry_of(sim).arrival.place
    cdef bint has_x = take_fixed(&given[0], &place.x)
    if has_x and take_fixed(&given[1], &place.depth):
        take_fixed(&given[2], &place.height)
    return give_integer(result, has_x)


cdef Problem set_dying(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Arrival* arrival = &entry_of(sim).arrival
    cdef int index
    arrival.dying_palettes[0] = whole_or(given, arrival.dying_palettes[0])
    for index in range(2):
        arrival.dying_health[index] = whole_or(&given[1 + index], arrival.dying_health[index])
    return give_integer(result, 1)


cdef Problem set_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t type = whole_or(given, 0)
    if type & ~ALL_TYPES or type & (type - 1):
        return "needs one of the TYPE_ constants"
    entry_of(sim).type = type
    return give_integer(result, 1)


cdef Problem set_parent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entry_of(sim).parent = given.integer if entity_given(sim, given) != NULL else 0
    return give_integer(result, 1)


cdef Problem spawn(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    cdef SpawnEntry entry = scene.spawn_entry       # the newcomer's own scripts may change it
    cdef Entity* parent = present(sim, entry.parent)
    scene.bosses += entry.arrival.boss
    scene.course.boss_count += entry.arrival.boss
    entity = admit(sim, &entry.arrival)
    if entity == NULL or entity.leaving:
        return NULL
    entity.bor.spawn_type = SPAWN_UNDEFINED
    copy_label(entity.bor.given_name, sizeof(entity.bor.given_name), entry.alias)
    if entry.type:
        retype(sim, entity, entry.type)
    if parent != NULL:
        entity.bor.parent = entry.parent
        parent.bor.has_dependants = True
    announce_plainly(sim, entity, HOOK_ONSPAWN)
    return give_entity(result, sim, entity)


cdef void place_missile(Entity* missile, const Entity* thrower, const Value* given) noexcept nogil:
    """`given` is x, z, height and direction in the level."""
    missile.x = fixed_or(&given[0], thrower.x)
    missile.depth = fixed_or(&given[1], thrower.depth)
    missile.height = fixed_or(&given[2], from_pixels(LAUNCH_HEIGHT))
    missile.facing = 1 if whole_or(&given[3], thrower.facing > 0) else -1


cdef void place_missile_nearby(Entity* missile, const Entity* thrower, const Value* given) noexcept nogil:
    """`given` is x, z and height from the thrower, whose way it faces."""
    missile.x = add(thrower.x, <int64_t>fixed_or(&given[0], 0) * thrower.facing)
    missile.depth = add(thrower.depth, fixed_or(&given[1], 0))
    missile.height = add(thrower.height, fixed_or(&given[2], 0))
    missile.facing = thrower.facing


cdef Problem launch(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint is_relative = given.kind == VALUE_INTEGER and given.integer != 0
    cdef Entity* thrower = find(sim, sim.running)
    cdef Entity* missile
    cdef Shot shot
    given += is_relative
    memset(&shot, 0, sizeof(Shot))
    shot.knife = shot.bomb = model_given(sim, given)
    shot.flash = shot.star = shot.palette = NONE
    shot.offset.height = from_pixels(LAUNCH_HEIGHT)
    shot.turn = TURN_SAME
    if thrower == NULL or shot.knife == NONE:
        return NULL
    if whole_or(&given[6], 0) == BOMB:
        missile = launch_bomb(sim, thrower, &shot)
    else:
        missile = launch_knife(sim, thrower, &shot)
    if missile == NULL:
        return NULL
    if is_relative:
        place_missile_nearby(missile, thrower, &given[1])
    else:
        place_missile(missile, thrower, &given[1])
    missile.bor.floor = thrower.bor.floor
    if whole_or(&given[5], 0):
        missile.bor.launch |= PRIME_BASE_FLOOR | PRIME_STATIONARY
    wear_palette(missile, whole_or(&given[7], 0))
    return give_entity(result, sim, missile)


cdef Problem kill(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity = entity_given(sim, given)
    if entity != NULL:
        dismiss(sim, entity)
    return give_integer(result, entity != NULL)


cdef Problem get_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Within a tick a number keeps its entity, so that a loop may spawn and kill as it goes."""
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    if problem == NULL and 0 <= number < sim.scratch.census.enrolled:
        give_entity(result, sim, &sim.world.entities[sim.scratch.roll[number]])
    return problem


cdef void declare_entry() except *:
    cdef Fields fields = Fields("spawn_entry", "", "setspawnentry", SUBJECT_WORLD, forgives=True)
    cdef Arrival* arrival = &(<World*>layout_of(SUBJECT_WORLD)).stage.bor.spawn_entry.arrival
    cdef int index
    fields.computed("name", "string", NULL, set_model, "The model.")
    fields.computed("alias", "string", NULL, set_alias, "Its name on the HUD.")
    fields.computed("coords", "floats", NULL, set_place, "x from the screen's edge, z and height.")
    fields.computed("dying", "integers", NULL, set_dying, "The colour set that flashes, and two healths.")
    fields.computed("weapon", "string", NULL, set_weapon, "The item that it holds.")
    fields.computed("item", "string", NULL, set_loot, "What it drops.")
    fields.computed("2pitem", "string", NULL, set_loot_for_two, "What it drops for two players or more.")
    fields.computed("3pitem", "string", NULL, set_loot_for_three, "What it drops for three or more.")
    fields.computed("4pitem", "string", NULL, set_loot_for_four, "What it drops for four.")
    fields.computed("type", "integer", NULL, set_type, "A TYPE_ in place of its model's.")
    fields.computed("parent", "entity", NULL, set_parent, "Its parent.")
    for index, name in enumerate(("health", "2phealth", "3phealth", "4phealth")):
        fields.stored(name, &arrival.health[index], WHOLE, f"Its health, with {index + 1} playing.")
    fields.stored("mp", &arrival.mp, WHOLE, "Its MP.").lowest = 0
    fields.stored("map", &arrival.palette, WHOLE, "Its colour set.")
    fields.stored("flip", &arrival.faces_right, FLAG, "It faces right.")
    fields.stored("boss", &arrival.boss, FLAG, "It is one more boss to beat.")
    fields.stored("aggression", &arrival.aggression, WHOLE, "In place of its model's.")
    fields.stored("multiple", &arrival.score_factor, WHOLE, "Points for each unit of damage done to it.")
    fields.stored("nolife", &arrival.hides_life_bar, FLAG, "The HUD shows no bar for it.")
    fields.stored("credit", &arrival.credits, WHOLE, "As an item, it gives a credit.")
    fields.stored("itemhealth", &arrival.loot.health, WHOLE, "The health of what it drops.")
    fields.stored("itemmap", &arrival.loot.palette, WHOLE, "The colour set of what it drops.")
    cdef Member* alpha = fields.stored("alpha", &arrival.alpha, WHOLE, "Its blend mode.")
    alpha.lowest, alpha.highest = 0, 6


declare_entry()
declare_function("clearspawnentry", "", SUBJECT_WORLD, clear_entry, "Forgets what setspawnentry() has set.")
declare_function("spawn", "", SUBJECT_WORLD, spawn, "Brings in what setspawnentry() describes; NULL if none.")
declare_function(
    "projectile", "relative name x z height direction stationary type map", SUBJECT_WORLD, launch,
    "Launches a knife, or with type 1 a bomb, from the script's entity. `relative` may be left out.",
)
declare_function("killentity", "entity", SUBJECT_WORLD, kill, "Removes it at once.")
declare_function("getentity", "index", SUBJECT_WORLD, get_entity, "One of those below `ent_max`.")
CONSTANTS.update(PROJECTILE_TYPE_KNIFE=0, PROJECTILE_TYPE_BOMB=BOMB)
