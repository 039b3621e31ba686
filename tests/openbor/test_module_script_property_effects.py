"""Writing an entity property does what OpenBOR's page says of it."""

import pytest
from module_bout import COLOURFUL, about
from module_property_kit import Scene

from engine import Button

ATTACK, JUMP, SPECIAL = Button.ATTACK, Button.JUMP, Button.SPECIAL
PUNCH = {12: ATTACK, 16: 0}  # its box opens in tick 22 or 23, and does 5 damage
ONWARD, BACK, LEAP = {8: Button.RIGHT}, {8: Button.LEFT}, {12: JUMP, 16: 0}
AWAY = "coords 200 190"
ROAMER = {"active": True, "dummy": "aiattack noattack", "entry": AWAY}
STAY = "foe.stall_time = 9000; foe.destination_x = foe.position_x; foe.destination_z = foe.position_z"
CROUCHER = {"hero": "anim jumpdelay; frame", "keys": LEAP, "at": 20, "entry": AWAY}
COSTLY = {"hero": "mp 50; anim special; energycost 10 1; frame", "keys": {12: SPECIAL}}
SCALED = "; ".join(f'set_drawmethod_property(foe.drawmethod, "{it}", 512)' for it in ("enable", "scale_x"))
PLATFORM = "type none; antigravity 100; anim idle; platform 0 120 0 0 100 100 40 20; frame"
WAYPOINT = 'set_axis_plane_lateral_float_property(get_waypoint({0}.waypoint_collection, 0), "{1}", {2})'
SHOOTER = "anim attack1; delay 5; {}; frame; frame; frame"


def blow(box="", lines="", ticks=5):
    """Hero's only attack. `box` follows the damage: knockdown, block, flash and pause."""
    strike = f"attack 60 50 40 20 5 {box}; {lines}; delay {ticks}; frame"
    return f"atchain 1; anim attack1; delay 5; frame; {strike}; attack 0; delay 5; frame"


def route(whose):
    return f"{WAYPOINT.format(whose, 'x', 260)}; {WAYPOINT.format(whose, 'z', 220)}"


def unhurt(film):
    return film.foe.last.health == 100


def hit_twice(film):
    return film.foe.last.health == 90


def dead(film):
    return not film.foe.last.health


def plays(who, animation):
    return lambda film: getattr(film, who).played(animation)


def never(who, animation):
    return lambda film: not getattr(film, who).played(animation)


def passes(x, depth):
    return lambda film: any((pose.x, pose.depth) == (about(x), about(depth)) for pose in film.foe.values())


FELLED = {"hero": blow("1"), "keys": PUNCH, "ticks": 420}
LINGERING = {"hero": blow(ticks=60), "keys": PUNCH, "at": 40, "ticks": 100}
AMBUSHER = {**FELLED, "dummy": "anim riseattack; range -200 200; frame"}

SCENES = [
    Scene("foe.ai_disable = 1", lambda f: f.foe.keeps("x"), at=3, **ROAMER),
    Scene(
        "foe.ai_target_entity = other",
        lambda f: f.foe.last.x > 215,
        at=3,
        ticks=200,
        other="",
        other_entry="coords 310 190",
        active=True,
        dummy="aimove chase; aiattack noattack",
        entry=AWAY,
    ),
    Scene("self.alternate_idle = 2", plays("hero", "idle2"), hero="anim idle2; range 900 999; frame"),
    Scene(
        "self.alternate_walk = 2", plays("hero", "walk2"), hero="anim walk2; range 900 999; frame", keys=BACK
    ),
    Scene(
        "self.animation = foe.animation",
        lambda f: f.hero.last.x < 100,
        dummy="anim idle; loop 1; move -2; frame; frame",
    ),
    Scene("self.animation_frame = 1", lambda f: f.hero[10].frame == 1),
    Scene("self.animation_id = ANI_WALK", lambda f: f.hero[25].frame == 0),
    Scene("self.animation_state = ANIMATING_NONE", lambda f: f.hero.keeps("frame")),
    Scene("self.animation_time = now + 2", lambda f: (f.hero[11].frame, f.hero[12].frame) == (0, 1)),
    Scene(
        "self.arrow_state = 1",
        hero="parrow data/sprites/arrow.png 0 0",
        given="self.invincible_state = INVINCIBLE_INTANGIBLE; self.invincible_time = 500",
    ),
    Scene("foe.attack_id_incoming = self.attack_id_incoming", hit_twice, **LINGERING),
    Scene("self.attack_id_outgoing = 0", hit_twice, **LINGERING),
    Scene("self.attack_state = ATTACKING_NONE", unhurt, at=16, keys=PUNCH),
    Scene("foe.autokill = AUTOKILL_ANIMATION_COMPLETE", lambda f: 100 not in f.foe, keys=PUNCH, ticks=100),
    Scene(
        "foe.back_hit_direction = DIRECTION_RIGHT",
        lambda f: f.foe.last.facing_right,
        at=40,
        dummy="backpain 1; anim backfall; bbox 0; frame",
        entry="flip 1; coords 130 190",
        **FELLED,
    ),
    Scene(
        "foe.bind = other.bind",
        lambda f: f.foe.last.x == 150,
        other="",
        given=(
            "other.bind.target = self; other.bind.config = BIND_CONFIG_AXIS_X_TARGET; "
            "other.bind.offset_x = 50"
        ),
    ),
    Scene(
        "foe.blast_state = BLAST_ATTACK",
        lambda f: f.other.last.health == 96,
        at=26,
        other="",
        other_entry="coords 175 190",
        dummy="anim fall; bbox 0; attack 20 40 60 80 4; frame",
        **{**FELLED, "ticks": 120},
    ),
    Scene("foe.blink = 1"),
    Scene(
        "foe.block_state = 1",
        unhurt,
        dummy="nopassiveblock 1; blockodds 1000000; anim block; frame",
        keys=PUNCH,
    ),
    Scene("foe.boss = 1", lambda f: not f.other.last.health, dummy="health 5", other="", keys=PUNCH),
    Scene(
        "foe.charge_state = 1",
        lambda f: f.foe.last.mp == 7,
        "foe.mp = 0",
        dummy="mp 50; chargerate 7",
        ticks=30,
    ),
    Scene(
        "self.child = foe", dead, hero="atchain 1; anim attack1; unsummonframe 1; frame; frame", keys=PUNCH
    ),
    Scene("foe.colorset_default = 2", given="foe.colorset_time = 20", dummy=COLOURFUL),
    Scene("foe.colorset_dying_health_1 = 100", given="foe.colorset_dying_index_1 = 1", dummy=COLOURFUL),
    Scene("foe.colorset_dying_health_2 = 100", given="foe.colorset_dying_index_1 = 1", dummy=COLOURFUL),
    Scene("foe.colorset_dying_index_1 = 1", given="foe.colorset_dying_health_1 = 100", dummy=COLOURFUL),
    Scene(
        "foe.colorset_dying_index_2 = 2",
        dummy=COLOURFUL,
        given="foe.colorset_dying_index_1 = 1; foe.colorset_dying_health_2 = 100",
    ),
    Scene("foe.colorset_table = other.colorset_table", other=COLOURFUL, other_entry="map 2; coords 280 190"),
    Scene("foe.colorset_time = 20", given="foe.colorset_default = 2", dummy=COLOURFUL),
    Scene(
        "self.combo_step = foe.combo_step",
        plays("hero", "attack2"),
        hero="atchain 1 2",
        keys=PUNCH,
        given="set_combo_step_value(foe.combo_step, 0, 1); self.combo_time = 500",
    ),
    Scene(
        "self.combo_time = 500",
        plays("hero", "attack2"),
        "set_combo_step_value(self.combo_step, 0, 1)",
        hero="atchain 1 2",
        keys=PUNCH,
    ),
    Scene(
        "self.command_time = 200",
        plays("hero", "freespecial"),
        ticks=110,
        hero="com d a freespecial; anim freespecial; frame",
        keys={6: Button.DOWN, 8: 0, 100: ATTACK},
    ),
    Scene(
        "foe.damage_on_landing = self.damage_on_landing",
        lambda f: f.foe.last.health == 70,
        "self.damage_on_landing.attack_force = 30; foe.position_y = 5",
    ),
    Scene("foe.death_state = DEATH_STATE_DEAD", unhurt, keys=PUNCH),
    Scene(
        "foe.defense_collection = other.defense_collection",
        lambda f: f.foe.last.health == 85,
        other="defense normal 3",
        keys=PUNCH,
    ),
    Scene("foe.destination_x = 240", passes(240, 190), {5: STAY}, ticks=120, **ROAMER),
    Scene("foe.destination_z = 210", passes(200, 210), {5: STAY}, ticks=120, **ROAMER),
    Scene("foe.die_on_landing = 1", dead, "foe.position_y = 5"),
    Scene("self.drawmethod = foe.drawmethod", given=SCALED),
    Scene("foe.drop = 1", plays("foe", "fall"), keys=PUNCH),
    Scene(
        "self.duck_state = DUCK_ACTIVE",
        plays("hero", "duckattack"),
        at=range(10, 14),
        hero="anim duckattack; frame",
        keys=PUNCH,
    ),
    Scene(
        "self.entvar_collection = foe.entvar_collection",
        lambda f: f.hero.last.x == 200,
        {
            9: 'setentityvar(foe, "x", 200)',
            11: 'if (getentityvar(self, "x")) self.position_x = getentityvar(self, "x")',
        },
    ),
    Scene(
        "foe.escape_count = 3",
        plays("foe", "special2"),
        at=range(10, 12),
        dummy="escapehits 2; anim special2; frame",
    ),
    Scene("foe.exists = 0", lambda f: max(f.foe) == 9),
    Scene(
        "other.explode = EXPLODE_DETONATE",
        lambda f: f.other[44].animation == "attack2",
        at=40,
        keys=PUNCH,
        hero=f"bomb Other; {SHOOTER.format('tossframe 1 30')}",
        other_entry="",
        entry=AWAY,
        other="type none; jumpheight 3; anim idle; frame; anim attack1; frame; anim attack2; frame",
    ),
    Scene("self.faction = foe.faction", unhurt, keys=PUNCH),
    Scene("self.fall_state = 1", unhurt, at=range(18, 40), keys=PUNCH),
    Scene("foe.freeze_state = 1", lambda f: f.foe.keeps("frame"), "foe.freeze_time = 500"),
    Scene("foe.freeze_time = 500", lambda f: f.foe.keeps("frame"), "foe.freeze_state = 1"),
    Scene("self.get_state = 1", plays("hero", "get")),
    Scene(
        "self.grab_target = foe", lambda f: f.foe.last.x == 140, "self.grab_walk_state = 1; self.move_x = 10"
    ),
    Scene(
        "self.grab_walk_state = 1", lambda f: f.foe.last.x == 140, "self.grab_target = foe; self.move_x = 10"
    ),
    Scene(
        "foe.guard_points = 0",
        plays("foe", "guardbreak"),
        dummy="guardpoints 10; anim guardbreak; frame",
        keys=PUNCH,
    ),
    Scene(
        "foe.guard_time = now",
        never("foe", "guardbreak"),
        "foe.guard_points = 0",
        dummy="guardpoints 10; guardrate 5; anim guardbreak; frame",
        keys=PUNCH,
    ),
    Scene("foe.hp = 3", dead, keys=PUNCH),
    Scene("self.hp_old = 80", lambda f: f.hero[12].shown_health == 83),
    Scene("self.idle_state = 0", never("hero", "attack1"), keys=PUNCH),
    Scene("self.in_pain = IN_PAIN_HIT", never("hero", "attack1"), keys=PUNCH),
    Scene("foe.in_pain_back = 1", plays("foe", "backpain"), dummy="anim backpain; frame", keys=PUNCH),
    Scene("foe.invincible_state = INVINCIBLE_INTANGIBLE", unhurt, "foe.invincible_time = 500", keys=PUNCH),
    Scene("foe.invincible_time = 500", unhurt, "foe.invincible_state = INVINCIBLE_HP_NULL", keys=PUNCH),
    Scene(
        "foe.item_data = other.item_data",
        lambda f: f.food,
        dummy="health 5",
        other="",
        other_entry="item Food; coords 280 190",
        keys=PUNCH,
    ),
    Scene("self.jump_animation_id = ANI_LAND", plays("hero", "land"), **CROUCHER),
    Scene("self.jump_state = 1", plays("hero", "jumpattack"), keys=PUNCH),
    Scene("self.jump_velocity_x = 2", lambda f: f.hero[60].x - f.hero[50].x == 10, **CROUCHER),
    Scene(
        "self.jump_velocity_y = 0.5",
        lambda f: 0 < max(pose.height for pose in f.hero.values()) < 3,
        **CROUCHER,
    ),
    Scene("self.jump_velocity_z = 1", lambda f: f.hero[60].depth - f.hero[50].depth == 5, **CROUCHER),
    Scene(
        "foe.knockdown_count = 1",
        plays("foe", "fall"),
        "foe.knockdown_time = 500",
        hero=blow("1"),
        dummy="knockdowncount 5",
        keys=PUNCH,
    ),
    Scene(
        "foe.knockdown_time = 500",
        plays("foe", "fall"),
        "foe.knockdown_count = 1",
        hero=blow("1"),
        dummy="knockdowncount 5",
        keys=PUNCH,
    ),
    Scene(
        "foe.last_damage_type = ATK_NORMAL2",
        plays("foe", "rise2"),
        at=40,
        dummy="anim rise2; frame",
        **FELLED,
    ),
    Scene("self.last_hit = other", unhurt, at=16, hero=blow(lines="attackone 1"), other="", keys=PUNCH),
    Scene("foe.lifespan = 20", lambda f: f.foe[29].health and not f.foe[32].health),
    Scene("self.link = foe", never("hero", "attack1"), keys=PUNCH),
    Scene(
        "self.model = other.model", lambda f: f.hero[30].x - f.hero[40].x == 15, other="speed 30", keys=BACK
    ),
    Scene(
        "self.model_data = other.model_data",
        lambda f: f.hero[30].x - f.hero[40].x == 15,
        other="speed 30",
        keys=BACK,
    ),
    Scene(
        "self.model_default = other.model",
        lambda f: f.hero[70].x - f.hero[80].x == 15,
        other="speed 30",
        ticks=80,
        hero=SHOOTER.format("weaponframe 1 0"),
        keys={**PUNCH, 50: Button.LEFT},
    ),
    Scene("self.move_time = 500", lambda f: f.hero.keeps("x"), keys=BACK),
    Scene("foe.move_x = 7.5", lambda f: f.foe.last.x == 137.5),
    Scene("foe.move_z = 7.5", lambda f: f.foe.last.depth == 197.5),
    Scene("self.mp = 0", never("hero", "special"), **COSTLY),
    Scene(
        "foe.mp_charge_time = 500",
        lambda f: not f.foe.last.mp,
        "foe.mp = 0; foe.charge_state = 1",
        dummy="mp 50; chargerate 7",
    ),
    Scene("self.mp_old = 40", lambda f: f.hero[12].shown_mp == 43, hero="mp 50"),
    Scene("foe.mp_time = now", lambda f: f.foe.last.mp == 4, "foe.mp = 0", dummy="mp 50; mprate 4"),
    Scene('foe.name = "Mr Big"', lambda f: f.foe.last.label == "Mr Big"),
    Scene(
        "foe.next_attack_time = 9000",
        never("foe", "attack1"),
        at=3,
        ticks=300,
        dummy="aimove nomove",
        active=True,
    ),
    Scene("foe.next_hit_time = 500", unhurt, keys=PUNCH),
    Scene("foe.nograb = 1", never("hero", "grab"), keys=ONWARD, ticks=100),
    Scene("foe.nograb_default = 1", never("hero", "grab"), keys={**PUNCH, 80: Button.RIGHT}, ticks=180),
    Scene(
        "foe.obstructed = 1",
        never("foe", "hitwall"),
        at=26,
        dummy="anim hitwall; frame",
        level="wall 150 240 0 0 50 50 100 500",
        **{**FELLED, "ticks": 100},
    ),
    Scene(
        "self.obstruction_overhead = other",
        lambda f: f.hero[60].height > 30,
        at=range(12, 60),
        keys=LEAP,
        hero="height 60",
        other=PLATFORM,
        other_entry="coords 100 190 70",
        entry=AWAY,
    ),
    Scene(
        "self.offense_collection = other.offense_collection", hit_twice, other="offense normal 2", keys=PUNCH
    ),
    Scene("foe.opponent = self", lambda f: f.seats[60].score == 500, "foe.lifespan = 5", dummy="score 500 0"),
    Scene("foe.owner = self", unhurt, keys=PUNCH),
    Scene("foe.parent = other", dead, {20: "other.exists = 0"}, other="summonkill 2"),
    Scene(
        "foe.path_obstructed_wait = 41",
        lambda f: not f.foe.keeps("depth"),
        {5: f"{STAY}; foe.destination_x = 300"},
        at=range(20, 22),
        **ROAMER,
    ),
    Scene(
        "self.pause_time = 500",
        lambda f: f.hero.last.animation == "idle",
        {40: "foe.position_x = 130"},
        at=39,
        ticks=110,
        hero=blow("0 0 0 100", ticks=30),
        keys=PUNCH,
        entry=AWAY,
    ),
    Scene(
        "foe.platform_land = other",
        lambda f: f.foe[10].height == 20,
        "foe.position_x = 280; foe.position_y = 60",
        other=PLATFORM,
    ),
    Scene("self.player_index = 1", lambda f: f.hero.keeps("x"), keys=BACK),
    Scene("foe.position_base = 30", lambda f: f.foe.last.height == 30, dummy="no_adjust_base 1"),
    Scene(
        "foe.position_base_alternate = 20",
        lambda f: f.foe[20].height == 30,
        level="wall 120 240 0 0 50 50 100 10",
    ),
    Scene("self.position_direction = DIRECTION_LEFT", lambda f: not f.hero.last.facing_right),
    Scene("foe.position_x = 200.5", lambda f: f.foe.last.x == 200.5),
    Scene("foe.position_y = 50", lambda f: f.foe[10].height == about(50)),
    Scene("foe.position_z = 220.25", lambda f: f.foe.last.depth == 220.25),
    Scene(
        "other.projectile_prime = PROJECTILE_PRIME_LAUNCH_STATIONARY",
        lambda f: 60 not in f.other,
        at=30,
        keys=PUNCH,
        hero=f"knife Other; {SHOOTER.format('throwframe 1 30')}",
        other="type none; anim idle; frame",
        other_entry="",
    ),
    Scene(
        "foe.recursive_damage = NULL()",
        lambda f: f.foe.keeps("health", 30),
        at=30,
        ticks=100,
        hero=blow(lines="dot 0 500 4 2 10"),
        keys=PUNCH,
    ),
    Scene(
        "self.release_time = now",
        lambda f: f.hero[99].animation == "grab" != f.hero[120].animation,
        at=110,
        ticks=120,
        keys={**ONWARD, 100: Button.LEFT},
    ),
    Scene("foe.rise_attack_delay = 1000", never("foe", "riseattack"), at=30, **AMBUSHER),
    Scene("foe.rise_attack_time = 1000", never("foe", "riseattack"), at=range(30, 420), **AMBUSHER),
    Scene("foe.rise_delay = 400", never("foe", "rise"), at=30, **FELLED),
    Scene("foe.rise_state = RISING_RISE", lambda f: f.foe[200].animation == "rise", at=200, **FELLED),
    Scene(
        "self.run_state = 1",
        plays("hero", "run"),
        hero="running 30 4 2; anim run; frame",
        keys=ONWARD,
        entry=AWAY,
    ),
    Scene(
        "self.rush = other.rush",
        lambda f: f.seats[12].streak == 9,
        "other.rush.count = 9",
        other="",
        other_entry="",
        players=("Hero", "Other"),
    ),
    Scene(
        "foe.script_collection = other.script_collection",
        lambda f: f.foe.last.x == 250,
        other="thinkscript {self.position_x = 250}",
    ),
    Scene("self.seal_energy = 5", never("hero", "special"), "self.seal_time = 500", **COSTLY),
    Scene("self.seal_time = 500", never("hero", "special"), "self.seal_energy = 5", **COSTLY),
    Scene("foe.shadow_config_flags = SHADOW_CONFIG_GRAPHIC_REPLICA_GROUND"),
    Scene("self.sleep_time = now", plays("hero", "sleep"), hero="anim sleep; frame"),
    Scene("foe.sort_id = self.sort_id - 1", entry="coords 105 190"),
    Scene("self.speed_multiplier = 2.5", lambda f: f.hero[30].x - f.hero[40].x == 12.5, keys=BACK),
    Scene("foe.stall_time = now", lambda f: f.foe[202].animation == "rise", at=200, **FELLED),
    Scene("self.think_time = 500", never("hero", "attack1"), keys=PUNCH),
    Scene("foe.timestamp = now", lambda f: f.foe.keeps("frame"), at=range(10, 61)),
    Scene(
        "self.to_cost = 1",
        lambda f: f.hero.last.health == 90,
        at=16,
        hero=blow(lines="energycost 10"),
        keys=PUNCH,
    ),
    Scene("foe.toss_time = 500", lambda f: f.foe.last.height == 50, "foe.position_y = 50"),
    Scene(
        "self.turn_state = 1",
        lambda f: f.hero.played("turn") and not f.hero.last.facing_right,
        hero="anim turn; frame",
    ),
    Scene(
        "self.turn_time = 30",
        lambda f: f.hero[29].facing_right and not f.hero[32].facing_right,
        at=20,
        hero="turndelay 200",
        keys=BACK,
    ),
    Scene(
        "self.update_mark = UPDATE_MARK_CHECK_MOVE", lambda f: f.hero.keeps("x"), at=range(10, 61), keys=BACK
    ),
    Scene(
        "foe.update_mark = UPDATE_MARK_CHECK_GRAVITY",
        lambda f: f.foe.last.height == 50,
        "foe.position_y = 50",
        at=range(10, 61),
    ),
    Scene("foe.update_mark = UPDATE_MARK_UPDATE_ANIMATION", lambda f: f.foe.keeps("frame"), at=range(10, 61)),
    Scene("foe.velocity_x = 2", lambda f: f.foe[30].x - f.foe[20].x == 10),
    Scene("foe.velocity_y = 2", lambda f: f.foe[30].height > 10),
    Scene("foe.velocity_z = 1", lambda f: f.foe[30].depth - f.foe[20].depth == 5),
    Scene("foe.walk_state = 1", plays("foe", "walk")),
    Scene(
        "foe.waypoint_collection = self.waypoint_collection",
        passes(260, 220),
        f"{route('self')}; self.waypoint_count = 1",
        ticks=200,
        **ROAMER,
    ),
    Scene("foe.waypoint_count = 1", passes(260, 220), route("foe"), ticks=200, **ROAMER),
    Scene(
        "self.weapon_item = other",
        plays("hero", "throwattack"),
        hero="anim throwattack; frame",
        keys=PUNCH,
        other="type item; subtype project; anim idle; frame",
    ),
    Scene("foe.weapon_state = WEAPON_STATE_ANIMAL", plays("foe", "fall"), keys=PUNCH),
]


def property_of(scene):
    return scene.write.partition(" ")[0].partition(".")[2]


@pytest.mark.parametrize("scene", SCENES, ids=property_of)
def test_writing_it_changes_the_game(kit, scene):
    scene.check(kit)
