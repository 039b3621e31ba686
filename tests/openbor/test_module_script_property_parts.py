"""The parts that entity properties point to: binds, model data, factions, loot and lists."""

import pytest
from module_bout import COLOURFUL
from module_property_kit import Scene
from test_module_script_property_effects import (
    AWAY,
    BACK,
    FELLED,
    LEAP,
    LINGERING,
    ONWARD,
    PUNCH,
    blow,
    dead,
    hit_twice,
    never,
    plays,
    unhurt,
)

from engine import Button

BOUND = "foe.bind.target = self"
ON_ALL_AXES = (
    f"{BOUND}; foe.bind.config = BIND_CONFIG_AXIS_X_TARGET | BIND_CONFIG_AXIS_Y_TARGET | "
    "BIND_CONFIG_AXIS_Z_TARGET"
)
OFFSETS = f"{BOUND}; foe.bind.offset_x = 200; foe.bind.offset_y = 40; foe.bind.offset_z = 170"
DEFINED = "BIND_CONFIG_ANIMATION_DEFINED | BIND_CONFIG_ANIMATION_FRAME_DEFINED"
DROPPED = {"given": f"{BOUND}; foe.position_y = 9", "dummy": "anim idle; delay 99; dropframe 1; frame; frame"}
LOOTED = {"dummy": "health 5", "entry": "item Food; coords 130 190", "keys": PUNCH}
BLED = {"hero": blow(lines="dot 0 500 4 2 10"), "keys": PUNCH, "at": 30, "ticks": 100}
HUNTER = {"dummy": "aimove nomove", "active": True, "at": 3, "ticks": 300}
HURLED = {
    **FELLED,
    "given": {26: "foe.blast_state = BLAST_ATTACK"},
    "other": "",
    "other_entry": "coords 175 190",
    "dummy": "anim fall; bbox 0; attack 20 40 60 80 4; frame",
    "ticks": 120,
}


def old(name, value):
    return f'set_bind_property(foe.bind, "{name}", {value})'


def gone(film):
    return max(film.foe) < 12


def place(*where):
    return lambda film: film.foe.last[:3] == where


def staunched(film):
    return film.foe.keeps("health", 30)


SCENES = {
    "target": Scene(
        BOUND,
        lambda f: f.foe.last.x == f.hero.last.x < 100,
        "foe.nograb = 1; foe.bind.config = BIND_CONFIG_AXIS_X_TARGET",
        keys=BACK,
    ),
    "letting go": Scene(
        "foe.bind.target = NULL()",
        lambda f: f.foe.keeps("x", 20),
        f"foe.nograb = 1; {ON_ALL_AXES}",
        at=20,
        keys=BACK,
    ),
    "offsets": Scene(
        "foe.bind.offset_x = 20; foe.bind.offset_y = 30; foe.bind.offset_z = 5",
        place(120, 195, 30),
        ON_ALL_AXES,
    ),
    "mirrored offset": Scene(
        "self.position_direction = DIRECTION_LEFT",
        place(80, 190, 0),
        f"{ON_ALL_AXES}; foe.bind.offset_x = 20",
    ),
    "level axes": Scene(
        "foe.bind.config = BIND_CONFIG_AXIS_X_LEVEL | BIND_CONFIG_AXIS_Y_LEVEL | BIND_CONFIG_AXIS_Z_LEVEL",
        place(200, 170, 40),
        OFFSETS,
    ),
    "older modes": Scene(
        "; ".join(
            [
                old("mode_x", "BIND_MODE_TARGET"),
                old("mode_y", "BIND_MODE_TARGET"),
                old("mode_z", "BIND_MODE_LEVEL"),
            ]
        ),
        place(300, 170, 40),
        OFFSETS,
    ),
    "direction": Scene(
        "foe.bind.direction_adjust = DIRECTION_ADJUST_SAME", lambda f: f.foe.last.facing_right, BOUND
    ),
    "bare direction": Scene(old("direction", -1), lambda f: f.foe.last.facing_right, BOUND, keys=BACK),
    "sort": Scene("foe.bind.sort_id = -1", given=ON_ALL_AXES),
    "target's animation": Scene(
        old("animation_match", "BIND_ANIMATION_TARGET"), plays("foe", "walk"), BOUND, keys=BACK
    ),
    "target's frame": Scene(
        "foe.bind.config = BIND_CONFIG_ANIMATION_FRAME_TARGET",
        lambda f: f.foe[10].frame == 1,
        f"{BOUND}; self.animation_frame = 1",
    ),
    "defined animation and frame": Scene(
        f"foe.bind.animation_id = ANI_WALK; foe.bind.animation_frame = 3; foe.bind.config = {DEFINED}",
        lambda f: (f.foe.last.animation, f.foe.last.frame) == ("walk", 3),
        BOUND,
    ),
    "missing animation": Scene(
        f"foe.bind.config = {DEFINED} | BIND_CONFIG_ANIMATION_REMOVE",
        gone,
        f"{BOUND}; foe.bind.animation_id = ANI_GET",
    ),
    "missing frame": Scene(
        f"foe.bind.config = {DEFINED} | BIND_CONFIG_ANIMATION_FRAME_REMOVE",
        gone,
        f"{BOUND}; foe.bind.animation_id = ANI_IDLE; foe.bind.animation_frame = 9",
    ),
    "no drop frame": Scene(
        "foe.bind.config = BIND_CONFIG_OVERRIDE_DROPFRAME", lambda f: not f.foe.last.frame, **DROPPED
    ),
    "no land frame": Scene(
        "foe.bind.config = BIND_CONFIG_OVERRIDE_LANDFRAME",
        lambda f: not f.foe.last.frame,
        DROPPED["given"],
        dummy=DROPPED["dummy"].replace("drop", "land"),
    ),
    "no landing": Scene(
        "foe.bind.config = BIND_CONFIG_OVERRIDE_FALL_LAND", lambda f: f.foe.last.height < 0, **DROPPED
    ),
    "no special": Scene(
        "self.bind.config = BIND_CONFIG_OVERRIDE_SPECIAL_PLAYER",
        never("hero", "special"),
        "self.bind.target = foe",
        keys={12: Button.SPECIAL},
    ),
    "no special for AI": Scene(
        "foe.bind.config = BIND_CONFIG_OVERRIDE_SPECIAL_AI",
        never("foe", "special"),
        BOUND,
        ticks=250,
        keys=ONWARD,
        dummy="anim special; frame",
    ),
    "update_bind": Scene(
        "update_bind(foe); log(foe.position_x == 100)", lambda f: f.log == ["1"], ON_ALL_AXES
    ),
    "air_control": Scene(
        "self.model_data.air_control = AIR_CONTROL_JUMP_DISABLE", never("hero", "jump"), keys=LEAP
    ),
    "move_config_flags": Scene(
        "foe.model_data.move_config_flags = MOVE_CONSTRAINT_SUBJECT_TO_WALL",
        place(130, 190, 50),
        "foe.position_y = 50",
    ),
    "run_config_flags": Scene(
        "self.model_data.run_config_flags = RUN_CONFIG_NONE",
        never("hero", "run"),
        entry=AWAY,
        hero="running 30 4 2; anim run; frame",
        keys={12: Button.RIGHT, 16: 0, 20: Button.RIGHT},
    ),
    "run_speed": Scene(
        "self.model_data.run_speed = 5",
        lambda f: f.hero[22].x - f.hero[20].x == 5,
        "self.run_state = 1",
        hero="running 30 4 2; anim run; frame",
        keys=ONWARD,
        entry=AWAY,
    ),
    "full health": Scene("foe.model_data.hp = 40", lambda f: f.foe.last.health == 40, keys=PUNCH),
    "full MP": Scene("foe.model_data.mp = 40", lambda f: f.foe.last.mp == 2, "foe.mp_time = now"),
    "pain_config_flags": Scene(
        "foe.model_data.pain_config_flags = PAIN_CONFIG_PAIN_DISABLE", never("foe", "pain"), keys=PUNCH
    ),
    "names": Scene(
        "log(get_model_property(foe.model, MODEL_PROPERTY_NAME)); log(self.model_data.name); "
        "log(foe.animation.frame_count); log(foe.animation.loop_state)",
        lambda f: f.log == ["Dummy", "Hero", "2", "1"],
    ),
    "group_member": Scene(
        "foe.faction.group_member = FACTION_GROUP_Z",
        unhurt,
        "self.faction.group_damage_direct = FACTION_GROUP_A",
        keys=PUNCH,
    ),
    "group_damage_direct": Scene("self.faction.group_damage_direct = FACTION_GROUP_NONE", unhurt, keys=PUNCH),
    "type_damage_direct": Scene(
        "self.model_data.faction.type_damage_direct = TYPE_OBSTACLE", unhurt, keys=PUNCH
    ),
    "group_hostile": Scene(
        "foe.faction.group_hostile = FACTION_GROUP_NONE", never("foe", "attack1"), **HUNTER
    ),
    "type_hostile": Scene("foe.faction.type_hostile = TYPE_NPC", never("foe", "attack1"), **HUNTER),
    "group_damage_indirect": Scene(
        "foe.faction.group_damage_indirect = FACTION_GROUP_NONE",
        lambda f: f.other.last.health == 100,
        **HURLED,
    ),
    "type_damage_indirect": Scene(
        "foe.faction.type_damage_indirect = TYPE_NPC", lambda f: f.other.last.health == 100, **HURLED
    ),
    "landing type": Scene(
        "foe.damage_on_landing.attack_type = ATK_BURN",
        lambda f: f.foe.last.health == 40,
        "foe.damage_on_landing.attack_force = 30; foe.position_y = 5",
        dummy="defense burn 2",
    ),
    "no loot": Scene("foe.item_data = NULL()", lambda f: not f.food, **LOOTED),
    "loot's model": Scene(
        "foe.item_data.index = other.model_data.index",
        lambda f: f.other.last.x < 200,
        {20: "other.exists = 0"},
        other="type item; anim idle; frame",
        **LOOTED,
    ),
    "loot's health": Scene("foe.item_data.health = 33", lambda f: f.food.last.health == 33, **LOOTED),
    "loot's players": Scene("foe.item_data.player_count = 1", lambda f: not f.food, **LOOTED),
    "loot's alpha": Scene("foe.item_data.alpha = 1", **LOOTED),
    "loot's colours": Scene(
        "foe.item_data.colorset = 2",
        given="foe.item_data.index = other.model_data.index",
        other=COLOURFUL,
        **LOOTED,
    ),
    "drain's force": Scene("foe.recursive_damage.force = 99", dead, **BLED),
    "drain's mode": Scene("foe.recursive_damage.mode = DAMAGE_RECURSIVE_MODE_MP", staunched, **BLED),
    "drain's rate": Scene("foe.recursive_damage.rate = 1", lambda f: f.foe.last.health < 50, **BLED),
    "drain's tick": Scene("foe.recursive_damage.tick = 500", staunched, **BLED),
    "drain's time": Scene("foe.recursive_damage.time = now - 1", staunched, **BLED),
    "drain's type": Scene("foe.recursive_damage.type = ATK_BURN", staunched, dummy="defense burn 0", **BLED),
    "drain's owner": Scene("foe.recursive_damage.owner = other", staunched, other="offense all 0", **BLED),
    "drain's index": Scene(
        "foe.recursive_damage.index = 1",
        lambda f: f.log == ["1"],
        {40: "self.attack_id_outgoing = 0", 90: "log(foe.recursive_damage.next != NULL())"},
        **{**BLED, "hero": blow(lines="dot 0 500 4 2 10", ticks=60)},
    ),
    "copied drain": Scene(
        "self.recursive_damage = foe.recursive_damage", lambda f: f.hero.last.health < 100, **BLED
    ),
    "attack ID": Scene(
        "if (get_attack_id_value(foe.attack_id_incoming, 0) == self.attack_id_outgoing) "
        "set_attack_id_value(foe.attack_id_incoming, 0, 0)",
        hit_twice,
        **LINGERING,
    ),
    "attack ID as a number": Scene("foe.attack_id_incoming = 0", hit_twice, **LINGERING),
    "rush's count": Scene("self.rush.count = 6", lambda f: f.seats[60].streak == 7, keys=PUNCH),
    "rush's max": Scene("self.rush.max = 6", lambda f: f.seats[60].best_streak == 6),
    "rush's time": Scene(
        "self.rush.time = now", lambda f: f.seats[60].streak == 1, "self.rush.count = 6", keys=PUNCH
    ),
    "dead": Scene(
        'set_entity_property(foe, "dead", 0)',
        lambda f: not unhurt(f),
        'set_entity_property(foe, "dead", 1)',
        keys=PUNCH,
    ),
}


@pytest.mark.parametrize("name", SCENES)
def test_writing_it_changes_the_game(kit, name):
    SCENES[name].check(kit)


def test_tags_read_back(kit):
    write = (
        "foe.bind.meta_tag = 7; foe.recursive_damage.tag = 8; log(foe.bind.meta_tag); "
        "log(foe.recursive_damage.tag)"
    )
    scene = Scene(write, bool, **BLED)
    assert scene.film(scene.build(kit)).log == ["7", "8"]
