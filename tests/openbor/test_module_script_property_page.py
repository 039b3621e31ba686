"""Every entity property on OpenBOR's page exists, is checked, and is in the manual."""

import re
from itertools import groupby
from pathlib import Path

import pytest
from module_bout import scripted
from module_property_kit import Scene, expand
from module_script_kit import NAME_FOE, error_of, hook, logged, run, stage
from test_module_script_property_effects import SCENES, SHOOTER, blow, property_of

from engine import Button
from engine.formats.openbor import property_page
from engine.formats.openbor.constants import script_constants

ROOT = Path(__file__).resolve().parents[2]
SPEC = ROOT.parent / "shared" / "spec"

NAMES = """
    ai_disable ai_target_entity alternate_idle alternate_walk animation animation_frame animation_id
    animation_id_previous animation_state animation_time arrow_state attack_id_incoming attack_id_outgoing
    attack_state autokill back_hit_direction bind blast_state blink block_state boss charge_state child
    colorset_default colorset_dying_health_1 colorset_dying_health_2 colorset_dying_index_1
    colorset_dying_index_2 colorset_table colorset_time combo_step combo_time command_time damage_on_landing
    death_state defense_collection destination_x destination_z die_on_landing drawmethod drop duck_state
    entvar_collection escape_count exists explode faction fall_state freeze_state freeze_time
    function_take_action function_take_damage function_think function_try_move get_state grab_target
    grab_walk_state guard_points guard_time hp hp_old idle_state in_pain in_pain_back invincible_state
    invincible_time item_data jump_animation_id jump_state jump_velocity_x jump_velocity_y jump_velocity_z
    knockdown_count knockdown_time last_damage_type last_hit lifespan link model model_data model_default
    move_time move_x move_z mp mp_charge_time mp_old mp_time name next_attack_time next_hit_time nograb
    nograb_default obstructed obstruction_overhead offense_collection opponent owner parent
    path_obstructed_wait pause_time platform_land player_index position_base position_base_alternate
    position_direction position_x position_y position_z projectile_prime recursive_damage release_time
    rise_attack_delay rise_attack_time rise_delay rise_state run_state rush script_collection seal_energy
    seal_time shadow_config_flags sleep_time sort_id space_other spawn_type speed_multiplier stall_time
    think_time timestamp to_cost toss_time turn_state turn_time update_mark velocity_x velocity_y velocity_z
    walk_state waypoint_collection waypoint_count weapon_item weapon_state
"""
ON_THE_PAGE = NAMES.split()
FUNCTIONS = {name for name in ON_THE_PAGE if name.startswith("function_")}
READ_ONLY = {*FUNCTIONS, "space_other"}
INFORMATIONAL = {"animation_id_previous", "spawn_type"}
NOT_CONSTANTS = {"GAME_TIME", "GAME_SPEED"}  # names from OpenBOR's source, in the page's prose
OURS = {each.name: each for each in property_page.properties_of("entity")}


def spec(name):
    if not (SPEC / name).is_file():
        pytest.skip(f"{name} is not in ../shared/spec")
    return (SPEC / name).read_text(encoding="utf-8")


def says(kit, *expressions, first="", **options):
    return run(kit, expand(first + "".join(f"log({each});" for each in expressions)), **options)


def test_the_list_here_is_the_pages():
    names = re.findall(r"^\| ENTITY_PROPERTY_(\w+)", spec("openbor-entity.txt"), re.MULTILINE)
    assert [name.lower() for name in names] == ON_THE_PAGE


@pytest.mark.parametrize("page", ["openbor-entity.txt", "openbor-movement.txt"])
def test_every_constant_on_the_page_exists(page):
    named = set(re.findall(r"\b[A-Z]+(?:_[A-Z0-9]+)+\b", spec(page)))
    assert named
    assert named - set(script_constants()) <= NOT_CONSTANTS


def test_each_has_a_constant_and_is_read_only_informational_or_shown_to_act():
    assert [name for name in ON_THE_PAGE if f"ENTITY_PROPERTY_{name.upper()}" not in script_constants()] == []
    marked = {name: property_page.access_to(OURS[name]) for name in ON_THE_PAGE}
    assert {name for name, mark in marked.items() if mark == "read-only"} == READ_ONLY
    assert {name for name, mark in marked.items() if mark == "informational"} == INFORMATIONAL
    assert {property_of(scene) for scene in SCENES} == {name for name, mark in marked.items() if not mark}


@pytest.mark.parametrize("family", ["entity", "bind"])
def test_every_name_that_surveyed_modules_use_exists(family):
    rows = [line.split("\t") for line in spec("../notes/openbor-usage.tsv").splitlines()]
    used = {row[1] for row in rows if row[0] == f"script_property:{family}_underscore_api"}
    assert used
    assert used - {each.name for each in property_page.properties_of(family)} == set()


@pytest.mark.parametrize("name", ["bind", "entvar_collection", "script_collection", "waypoint_collection"])
def test_a_rewind_takes_a_write_back(kit, name):
    (scene,) = (each for each in SCENES if property_of(each) == name)
    world = scene.build(kit).start(level=1, players=["Hero"], seed=0)
    world.step(ticks=5)
    start, checksums = world.snapshot(), []
    for writes in (False, True, False, True):
        world.restore(start)
        if writes:
            world.spawn("Switch", 0, 190)
        world.step(ticks=40)
        checksums.append(world.checksum())
    assert checksums[:2] == checksums[2:]
    assert len(set(checksums)) == 2


def test_the_manual_is_current():
    text = (ROOT / property_page.PAGE).read_text(encoding="utf-8")
    assert text == property_page.render(), "run `make compatibility`"


def test_each_reads_the_same_by_name_and_by_constant_and_takes_that_back(kit):
    body = ""
    for name in ON_THE_PAGE:
        body += f'if (self.{name} != get_entity_property(self, "{name}")) log("{name}");'
        if name not in READ_ONLY:
            body += f'was = self.{name}; self.{name} = was; if (self.{name} != was) log("{name} changed");'
    assert run(kit, expand(f"void was; {body}")) == []


def test_each_has_the_type_that_the_page_gives(kit):
    rows = re.findall(r"^\| ENTITY_PROPERTY_(\w+) \| (\w+)", spec("openbor-entity.txt"), re.MULTILINE)
    types = {"Float": ["VT_DECIMAL"], "String": ["VT_STR"], "Pointer": ["VT_PTR", "VT_EMPTY"]}
    found = says(kit, *(f"typeof(self.{name.lower()})" for name, _ in rows))
    for (name, kind), code in zip(rows, found, strict=True):
        assert int(code) in [script_constants()[each] for each in types.get(kind, ["VT_INTEGER"])], name


def test_informational_ones_read_back(kit):
    first = "foe.animation_id_previous = ANI_JUMP; foe.spawn_type = SPAWN_TYPE_FLASH;"
    checks = ("foe.animation_id_previous == ANI_JUMP", "foe.spawn_type == SPAWN_TYPE_FLASH")
    assert says(kit, *checks, first=first) == ["1", "1"]


def test_the_rules_keep_the_record(kit):
    checks = (
        "foe.animation_id_previous == ANI_SPAWN",
        "foe.spawn_type == SPAWN_TYPE_LEVEL",
        "self.spawn_type == SPAWN_TYPE_PLAYER_MAIN",
        "foe.lifespan == LIFESPAN_DEFAULT",
        "foe.function_think != self.function_think",
        "foe.function_take_damage == self.function_take_damage",
        "!self.function_take_action && self.function_try_move && !self.space_other",
    )
    assert says(kit, *checks) == ["1"] * len(checks)


@pytest.mark.parametrize(
    ("header", "frames", "cause", "prime"),
    [
        ("knife Other", "throwframe 1 30", "PROJECTILE_NORMAL", "BASE_Y LAUNCH_MOVING SOURCE_MODEL_KNIFE"),
        (
            "",
            "custknife Other; throwframe 1 30",
            "PROJECTILE_NORMAL",
            "BASE_Y LAUNCH_MOVING SOURCE_PROJ_KNIFE",
        ),
        (
            "playshotno Other",
            "shootframe 1 30",
            "PROJECTILE_NORMAL",
            "BASE_FLOOR LAUNCH_STATIONARY SOURCE_MODEL_PSHOTNO",
        ),
        ("", "custstar Other; throwframe 1 30", "PROJECTILE_STAR", "BASE_Y LAUNCH_MOVING SOURCE_PROJ_STAR"),
        ("bomb Other", "tossframe 1 30", "PROJECTILE_BOMB", "BASE_FLOOR LAUNCH_MOVING SOURCE_MODEL_BOMB"),
        ("", "subentity Other; spawnframe 1 0 0 0 0", "CMD_SPAWN", ""),
        ("", "subentity Other; summonframe 1 0 0 0 0", "CMD_SUMMON", ""),
        ("", "jumpframe 1 2 0 0 Other", "DUST_JUMP", ""),
    ],
)
def test_a_newcomer_knows_how_it_came(kit, header, frames, cause, prime):
    flags = " | ".join(f"PROJECTILE_PRIME_{name}" for name in prime.split()) or "0"
    scene = Scene(
        f"log(other.spawn_type == SPAWN_TYPE_{cause}); log(other.projectile_prime == ({flags}))",
        bool,
        at=26,
        ticks=26,
        keys={12: Button.ATTACK},
        other="type none; anim idle; frame",
        other_entry="",
        hero=f"{header}; {SHOOTER.format(frames)}",
    )
    assert scene.film(scene.build(kit)).log == ["1", "1"]


def test_a_wall_obstructs_one_who_walks_into_it(kit):
    scene = Scene(
        "log(self.obstructed)",
        bool,
        at=range(10, 61),
        keys={8: Button.LEFT, 50: 0},
        level="wall 40 240 0 0 50 50 100 500",
    )
    assert [each for each, _ in groupby(scene.film(scene.build(kit)).log)] == ["0", "1", "0"]


def test_states_follow_a_fight(kit):
    states = "self.attack_state, foe.drop, foe.fall_state, foe.rise_state, foe.opponent == self"
    line = " + ".join(f'(" " + ({each}))' for each in states.split(", "))
    scene = Scene(
        f"log({line})", bool, at=range(10, 460), ticks=460, hero=blow("1"), keys={12: Button.ATTACK}
    )
    log, constants = scene.film(scene.build(kit)).log, script_constants()
    active, rising = constants["ATTACKING_ACTIVE"], constants["RISING_RISE"]
    assert [tuple(map(int, each.split())) for each in dict.fromkeys(log)] == [
        (0, 0, 0, 0, 0),
        (active, 0, 0, 0, 0),
        (active, 1, 1, 0, 1),
        (0, 1, 1, 0, 1),
        (0, 1, 0, 0, 1),
        (0, 0, 0, rising, 1),
        (0, 0, 0, 0, 1),
    ]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('get_entity_property(NULL(), "hp");', "still in the world"),
        ('set_entity_property(5, "hp", 1);', "still in the world"),
        ('get_entity_property(self.bind, "hp");', "pointer of the right kind"),
        ('get_bind_property(self.faction, "target");', "pointer of the right kind"),
        ('self.hp = "full";', "number"),
        ("self.function_think = foe.function_think;", "read-only"),
        ("self.bind = foe.faction;", "needs what this property gives"),
        ("self.animation_frame = 2;", "no such value"),
        ("self.link = self;", "another entity"),
        ("foe.owner = self; self.owner = foe;", "that this entity owns"),
        ("self.weapon_item = foe;", "needs an item"),
    ],
)
def test_misuse_is_a_named_error(kit, body, message):
    assert message in error_of(kit, expand(body))


def test_only_exists_may_be_asked_of_one_that_has_left(kit):
    asks = 'log(foe.exists); log(get_entity_property(NULL(), "exists")); log(self.exists); log(foe.hp);'
    world = stage(kit, {6: expand("foe.exists = 0;"), 8: expand(asks)})
    world.step(ticks=8)
    assert [line.text for line in world.read_log() if line.kind == "log"] == ["0", "0", "1"]
    assert "still in the world" in world.script_errors[0]


def test_a_long_name_is_cut_between_characters(kit):
    kit.dummy(scripted(kit, 'set_entity_property(me, "name", string.rep("\\u{e9}", 40))'))
    world = kit.start()
    foe = world.spawn("Dummy", 130, 190)
    world.step(ticks=2)
    assert foe.display_name == "\xe9" * 25


def test_lua_has_the_same_functions_as_globals(kit):
    body = """
        local hp = openborconstant("ENTITY_PROPERTY_HP")
        set_entity_property(me, hp, get_entity_property(me, hp) - 5)
        set_entity_property(me, "ai_disable", true)
        openbor.set_model_property(get_entity_property(me, "model_data"), "hp", 300)
        print(me.health, me.max_health, get_entity_property(me, "ai_disable"))
    """
    world = kit.hero(scripted(kit, body)).start()
    world.step(ticks=2)
    assert logged(world)[0].split() == ["95", "300", "1"]


# The Judge's health picks a field and its MP a value. It writes to both fighters, and Hero fights on.
JUDGE = """
local get, hero, foe = get_entity_property, openbor.getglobalvar("hero"), openbor.getglobalvar("foe")
local field = FIELDS[me.health]
if not field then return end
local values = { 2^31 - 1, -2^31, 1e300, 0/0, -1, 0, 3, "text", {}, hero, foe, me, get(foe, "bind") }
for _, entity in ipairs({ hero, foe }) do
  local subject = field[2] == "" and entity or get(entity, field[2])
  pcall(openbor["set_" .. field[1] .. "_property"], subject, field[3], values[get(me, "mp")])
  pcall(openbor["get_" .. field[1] .. "_property"], subject, field[3])
end
me.health = 9999
"""
PARTS = {
    "entity": "",
    "model": "model_data",
    "item": "item_data",
    "axis_plane_lateral_float": "waypoint_collection",
}


def test_no_value_upsets_the_engine(kit):
    fields = [
        (family, PARTS.get(family, family), each.name)
        for family in property_page.FAMILIES
        for each in property_page.properties_of(family)
    ]
    table = ", ".join("{" + ", ".join(map(repr, each)) + "}" for each in fields)
    kit.write(
        "data/scripts/judge.lua",
        f"local FIELDS = {{ {table} }}\nfunction update() local me = game.this_entity {JUDGE} end",
    )
    kit.model(
        "Judge", "type none; health 9999; mp 99; mprate 0; aiscript data/scripts/judge.lua; anim idle; frame"
    )
    kit.hero(hook(kit, "onspawnscript", 'setglobalvar("hero", self);') + f"; {blow('1', 'dot 0 500 4 2 10')}")
    world = kit.dummy(f"health 20; {hook(kit, 'onspawnscript', NAME_FOE)}", passive=False).start()
    foe, judge = world.spawn("Dummy", 130, 190), world.spawn("Judge", 10, 190)
    world.step(Button.ATTACK, ticks=16)
    assert foe.animation == "fall"
    start = world.snapshot()
    for field in range(len(fields)):
        for value in range(14):
            world.restore(start)
            judge.set("health", field + 1)
            judge.set("mp", value + 1)
            world.step(ticks=1)
            assert judge.health == 9999
            for buttons in (Button.RIGHT, Button.JUMP, Button.ATTACK):
                world.step(buttons, ticks=50)
            if value < 2:
                world.render()
            assert not world.script_errors
