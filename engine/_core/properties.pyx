"""Declares the members of Lua's entities and `game`. `openbor.script.declared` adds the rest."""

from libc.stdint cimport INT32_MIN

from engine._core.members cimport Accessor, Code
from engine._core.openbor.actor cimport Actor
from engine._core.state cimport CUSTOM_VALUE_COUNT, DECISION_COUNT, Entity
from engine._core.table cimport (
    BOOLEAN, FIXED, FIXED_NEGATED, HANDLE, INTEGER, SUBJECT_GAME, SUBJECT_OBJECT, THOUSANDTHS, Member,
    Storage, add_member,
)

from engine._core.members import GETTERS, SETTERS
from engine._core.methods import METHODS
from engine._core.openbor.members import MODULE_GETTERS, MODULE_SETTERS
from engine._core.openbor.methods import MODULE_METHODS
from engine._core.table import PROPERTIES

__all__ = ["PROPERTIES"]

PACKS_ONLY = {
    "lives", "object_mode", "enemy_agressiveness", "has_improvements", "difficulty",
    *(f"override_aiData_E{index}" for index in range(DECISION_COUNT)),
}

cdef str section = None     # the `only` of the members being declared
cdef Entity LAYOUT          # only its addresses are used


cdef void look_up(Accessor* accessors, str name, dict for_both, dict for_modules):
    cdef int kind
    for kind, found in enumerate((for_both.get(name), for_modules.get(name, for_both.get(name)))):
        accessors[kind] = (<Code>found).accessor if found is not None else NULL


cdef Member* declare(owner, name, type, unit, help, writable, parameters) except NULL:
    only = "pack" if name in PACKS_ONLY else section
    writable = writable or name in SETTERS or name in MODULE_SETTERS
    cdef Member* member = add_member(owner, name, type, unit, help, writable, parameters, only)
    member.subject = SUBJECT_OBJECT if owner == "entity" else SUBJECT_GAME
    look_up(member.getter, name, GETTERS, MODULE_GETTERS)
    look_up(member.setter, name, SETTERS, MODULE_SETTERS)
    look_up(member.method, name, METHODS, MODULE_METHODS)
    return member


cdef stored(str name, void* field, Storage storage, str unit, str help, writable=True, lowest=INT32_MIN):
    type = {INTEGER: "integer", HANDLE: "integer", BOOLEAN: "boolean"}.get(storage, "number")
    cdef Member* member = declare("entity", name, type, unit, help, writable, None)
    member.storage = storage
    member.offset = <char*>field - <char*>&LAYOUT
    member.lowest = lowest


cdef computed(str owner, str name, str type, str unit, str help, bint survives=False):
    declare(owner, name, type, unit, help, False, None).survives = survives


cdef method(str owner, str name, tuple parameters, str returns, str help):
    declare(owner, name, returns, "", help, False, parameters)


cdef declare_identity():
    computed("entity", "name", "string", "", "The name of its folder in `Entities`.")
    computed("entity", "id", "integer", "", "Never given to another entity of this run.")
    computed("entity", "is_alive", "boolean", "", "False once it has left; all else then fails.", True)
    computed("entity", "is_enemy", "boolean", "", "Whether it fights against the players.")
    computed("entity", "is_item", "boolean", "", "Whether it is a pick-up, container or projectile.")
    computed("entity", "can_be_taken", "boolean", "", "Whether it is a goodie or weapon lying loose.")
    computed("entity", "player_number", "integer", "", "The player who controls it, from 1; else 0.")
    computed("entity", "owner", "entity or nil", "", "Who is holding this item, or threw or launched it.")
    stored("palette", &LAYOUT.palette, INTEGER, "", "Which of its palettes it wears; 0 as drawn.", False)
    stored("is_boss", &LAYOUT.boss, BOOLEAN, "", "Whether the HUD shows it on the boss bar.")
    stored("is_passive", &LAYOUT.passive, BOOLEAN, "", "While true, native AI takes no decisions.")


cdef declare_motion():
    stored("position_x", &LAYOUT.x, FIXED, "units", "Along the level.")
    stored("position_y", &LAYOUT.depth, FIXED, "units", "Depth; larger is nearer the camera.")
    stored("position_offset_y", &LAYOUT.height, FIXED_NEGATED, "units", "Height; negative is up.")
    stored("velocity_x", &LAYOUT.velocity_x, FIXED, "units", "A step to the right, taken once by physics.")
    stored("velocity_y", &LAYOUT.velocity_depth, FIXED, "units", "A step in depth, taken once by physics.")
    stored(
        "impulse_x", &LAYOUT.impulse_x, FIXED, "units a tick",
        "Lasting speed to the right. Writing it takes over a jump's steering for that tick.",
    )
    stored("impulse_y", &LAYOUT.impulse_up, FIXED_NEGATED, "units a tick", "Vertical speed; negative rises.")
    stored("impulse_z", &LAYOUT.impulse_depth, FIXED, "units a tick", "Lasting speed in depth.")
    computed("entity", "walk_speed", "number", "units a tick", "Its `walkSpeed`.")
    computed("entity", "is_facing_right", "boolean", "", "Which way it faces.")
    stored("direction_signal", &LAYOUT.facing, INTEGER, "", "1 facing right, -1 facing left.")
    computed("entity", "is_airborne", "boolean", "", "Off the floor, or about to leave it.")
    method("entity", "apply_default_physics", (), "", "Moves by velocity, impulses and gravity.")
    method("entity", "stop_movement", (), "", "Zeroes every velocity and impulse.")


cdef declare_animation():
    stored("current_animation", &LAYOUT.slot, INTEGER, "", "The slot that is playing.", False)
    stored("current_animation_frame", &LAYOUT.animation_tick, INTEGER, "ticks", "Time in it, from 0.", False)
    computed("entity", "frame_index", "integer", "", "Which of its pictures is showing, from 0.")
    stored(
        "is_animation_over", &LAYOUT.animation_over, BOOLEAN, "",
        "True from its last tick until another is set.", False,
    )
    computed("entity", "is_attacking", "boolean", "", "Whether the animation has hitboxes, active or not.")
    method("entity", "set_animation", ("id", "frame"), "", "Starts slot `id` at tick `frame` (default 0).")
    method("entity", "return_to_standing", (), "", "Stops, plays slot 0 and enters `Mode.standing`.")


cdef declare_combat():
    stored("health", &LAYOUT.health, INTEGER, "hit points", "The visible bar. At 0 it is defeated.")
    stored("max_health", &LAYOUT.max_health, INTEGER, "hit points", "The length of that bar.", False)
    stored("lives", &LAYOUT.lives, INTEGER, "", "Spare bars of 96 hit points.", True, 0)
    computed("entity", "is_vulnerable", "boolean", "", "Whether an attack could touch it now.")
    computed("entity", "is_reacting", "boolean", "", "Hurt, knocked down, lying, rising or dying.")
    computed("entity", "is_paused", "boolean", "", "Frozen for a few ticks by giving or taking a hit.")
    method(
        "entity", "check_being_hit", (), "boolean",
        "Takes this tick's hit and returns true, or else plays on any reaction.",
    )


cdef declare_actions():
    computed("entity", "weapon", "entity or nil", "", "The weapon in its hand.")
    computed("entity", "grab_partner", "entity or nil", "", "Whom it holds, or is held by.")
    method(
        "entity", "check_being_grabbed", (), "boolean",
        "True while it is held. It can be grabbed only if its last tick asked this.",
    )
    method(
        "entity", "try_grab", ("target", "range"), "boolean",
        "Seizes `target`, or the nearest opponent, if in line and at most `range` (28 px) ahead.",
    )
    method(
        "entity", "try_spawn_item", ("name", "x", "y", "velocity_x", "velocity_y", "animation", "lifetime"),
        "entity or nil",
        "Launches an item as `SpawnItemEvent` does: x forward, y up. All but `name` may be nil.",
    )
    method("entity", "play_sound", ("name",), "", "Plays a file of `Sounds`, from where it stands.")
    method("entity", "remove", (), "", "Takes it out of the world at the end of the tick.")
    method("entity", "is_button_held", ("button",), "boolean", "Whether its player holds one of `Button`.")
    method("entity", "is_button_pressed", ("button",), "boolean", "Whether that went down this tick.")


cdef declare_thinking():
    stored("object_mode", &LAYOUT.object_mode, INTEGER, "", "Which native behaviour runs: one of `Mode`.")
    stored("mode", &LAYOUT.mode, INTEGER, "", "The step within that behaviour.")
    stored("mode_timer", &LAYOUT.mode_timer, INTEGER, "ticks", "Native AI counts it down, then decides anew.")
    stored("enemy_agressiveness", &LAYOUT.aggressiveness, INTEGER, "", "Picks the row of its `aiData`.")
    stored("homing_target_id", &LAYOUT.target, HANDLE, "", "The `id` of the opponent that it is after, or 0.")
    method(
        "entity", "get_nearest_opponent", ("same_line", "forward", "backward"), "entity or nil",
        "`same_line`: within 8 px of depth. `forward` or `backward` alone: on that side only.",
    )
    for index in range(<int>DECISION_COUNT):
        stored(
            f"override_aiData_E{index}", &LAYOUT.decision_weights[<int>index], INTEGER, "",
            "Weights of approach, flank, hover, retreat and stand; -1 for those of `aiData`.", True, -1,
        )
    for index in range(<int>CUSTOM_VALUE_COUNT):
        stored(
            f"custom_value_{index + 1}", &LAYOUT.custom[<int>index], THOUSANDTHS, "",
            "Yours, per entity. Starts at 0; keeps three decimals.",
        )


cdef declare_game():
    computed("game", "this_entity", "entity", "", "The entity whose script is running.")
    computed("game", "this_enemy", "entity or nil", "", "The same, if it is an enemy.")
    computed("game", "this_player", "entity or nil", "", "The same, if it is on the players' side.")
    computed("game", "tick", "integer", "ticks", "Time since the level began.")
    computed("game", "screen_left", "number", "units", "The x of the screen's left edge.")
    computed("game", "screen_right", "number", "units", "The x of its right edge.")
    computed("game", "difficulty", "integer", "", "From 0, very easy, to 5, mania.")
    computed("game", "has_improvements", "boolean", "", "Whether the improved rules are in force.")
    method("game", "get_player", ("number",), "entity or nil", "The fighter of player 1 to 4.")
    method(
        "game", "next_entity", ("previous",), "entity or nil",
        "Steps through the world: `for other in game.next_entity do`.",
    )
    method(
        "game", "spawn", ("name", "x", "y"), "entity or nil",
        "Puts an entity on the floor, facing right with a full bar; nil if the world is full.",
    )
    method("game", "shake", ("ticks",), "", "Shakes the screen.")
    method("game", "get_entity", ("id",), "entity or nil", "The entity with that `id`, while it is alive.")
    method("game", "random_bits", (), "integer", "32 bits from the generator behind `math.random`.")


cdef declare_module_states():
    cdef Actor* actor = &LAYOUT.bor
    computed("entity", "model_name", "string", "", "The model that it wears now, which a weapon changes.")
    computed("entity", "alias", "string", "", "The name that the HUD shows.")
    computed("entity", "type", "string", "", "Its model's `type`, such as `enemy`.")
    computed("entity", "animation_name", "string", "", "What is playing, in lower case, such as `attack2`.")
    stored("floor_offset_y", &actor.floor, FIXED_NEGATED, "units", "Its floor; negative is up.", False)
    computed("entity", "is_idle", "boolean", "", "Standing or walking, and free to act.")
    computed("entity", "is_running", "boolean", "", "Whether it is running.")
    computed("entity", "is_ducking", "boolean", "", "Whether it is ducking.")
    computed("entity", "is_getting", "boolean", "", "Whether it is picking something up.")
    stored("is_jumping", &actor.jumping, BOOLEAN, "", "From a jump's take-off to its landing.", False)
    stored("is_blocking", &actor.blocking, BOOLEAN, "", "Whether its guard is up.", False)
    stored("is_down", &actor.downed, BOOLEAN, "", "From a knockdown until it starts to rise.", False)
    stored("is_frozen", &actor.frozen, BOOLEAN, "", "Whether a hit has frozen it.", False)
    stored("spawn_tick", &actor.birth_time, INTEGER, "ticks", "When it entered the world.", False)
    computed("entity", "opponent", "entity or nil", "", "The last one that it hit or was hit by.")
    computed("entity", "parent", "entity or nil", "", "The one that spawned or summoned it.")


cdef declare_module_energy():
    cdef Actor* actor = &LAYOUT.bor
    stored("mp", &actor.mp, INTEGER, "", "Its energy for special moves.", True, 0)
    stored("max_mp", &actor.traits.mp, INTEGER, "", "The length of that bar.", False)
    stored("shown_health", &actor.shown_health, INTEGER, "", "The bar as it glides to `health`.", False)
    stored("shown_mp", &actor.shown_mp, INTEGER, "", "The same for `mp`.", False)
    stored("hides_life_bar", &actor.traits.hides_life_bar, BOOLEAN, "", "Its `nolife`.")
    stored("guard_points", &actor.guard_points, INTEGER, "", "At 0 its guard breaks, if its model has any.")
    stored("juggle_points", &actor.juggle_points, INTEGER, "", "What hits in the air may still cost.")
    stored("aggression", &actor.traits.aggression, INTEGER, "ticks", "Taken off native AI's waits.")
    stored("seal", &actor.seal, INTEGER, "", "While not 0, the most that a move may cost.", False)
    computed("entity", "ammunition", "integer", "", "Uses left in a weapon with `typeshot`; else 0.")
    computed("entity", "drain_tag", "integer or nil", "", "The tag of its newest recursive damage.")
    stored("invincibility", &actor.invincible, INTEGER, "", "A sum of `Invincible` flags.", False)
    method("entity", "make_invincible", ("flags", "ticks"), "", "Sets `invincibility` for a while.")


cdef declare_module_actions():
    method("entity", "has_animation", ("name",), "boolean", "Whether its model has that animation.")
    method(
        "entity", "is_in_range", ("target", "name"), "boolean",
        "Whether `target` is within the `range` of that animation.",
    )
    method("entity", "is_hostile_to", ("other",), "boolean", "Whether native AI would go for `other`.")
    method("entity", "can_damage", ("other",), "boolean", "Whether its attacks hit `other`.")
    method("entity", "jump", ("forward",), "boolean", "Jumps as a player would, if it is idle and can.")
    method(
        "entity", "bind_to", ("target", "x", "y", "z", "mimic"), "",
        "Keeps it x ahead of, y above and z nearer than `target`; a nil axis stays free, and a nil target "
        "ends it. `mimic` shares animation and frame.",
    )
    computed("game", "last_hit_x", "number or nil", "units", "The middle of the overlap in the latest hit.")
    computed("game", "last_hit_y", "number or nil", "units", "Its depth.")
    computed("game", "last_hit_offset_y", "number or nil", "units", "Its height; negative is up.")
    computed("game", "last_hit_attacker", "entity or nil", "", "Who gave that hit.")
    computed("game", "last_hit_victim", "entity or nil", "", "Who took or blocked it.")
    computed("game", "last_hit_tag", "integer or nil", "", "The `attack.tag` of its box.")
    computed("game", "last_hit_body_tag", "integer or nil", "", "The `bbox.meta_tag` of the box that it met.")
    method(
        "game", "floor_at", ("x", "y"), "number or nil",
        "The top of whatever is at that point of the floor, as `floor_offset_y`; nil over a hole.",
    )


declare_identity()
declare_motion()
declare_animation()
declare_combat()
declare_actions()
declare_thinking()
declare_game()
section = "module"
declare_module_states()
declare_module_energy()
declare_module_actions()
