"""A script may write the largest or the least number to a field. The rules then saturate, and never wrap."""

from module_bout import FELLS, Bout, punch
from module_script_kit import NAME_FOE, hook, logged, stage

from engine import Button

LEAST, MOST = "(-2147483647 - 1)", "2147483647"


def put(who, name, value):
    return f'changeentityproperty({who}, "{name}", {value});'


def test_a_full_escape_count_stays_full_after_a_hit(kit):
    fill = f'if (getentityproperty(foe, "health") == 100) {{ {put("foe", "escapecount", MOST)} }}'
    hero = hook(kit, "script", f'if (foe) {{ {fill} log(getentityproperty(foe, "escapecount")); }}')
    dummy = hook(kit, "onspawnscript", NAME_FOE)
    bout = Bout(kit, f"{hero}; {punch()}", f"{dummy}; escapehits 3").strike().run(1)
    assert (bout.foe.health, logged(bout.world)[-1]) == (90, MOST)


def test_the_most_negative_speed_walks_backward_whichever_way_it_faces(kit):
    for button, sign in ((Button.RIGHT, -1), (Button.LEFT, 1)):
        world = stage(kit, {2: put("self", "speed", -32768)}, level="")
        world.step(ticks=4)
        world.step(button, ticks=4)
        assert (world.players[0].x - 100) * sign > 50


def test_a_hold_keeps_the_victim_behind_the_hindmost_holder(kit):
    sink = f'set_entity_property(self, openborconstant("ENTITY_PROPERTY_SORT_ID"), {LEAST});'
    report = 'log(get_entity_property(foe, openborconstant("ENTITY_PROPERTY_SORT_ID")));'
    world = stage(kit, {6: f"{sink} dograb(self, foe, 1); {report}"})
    world.step(ticks=6)
    assert logged(world) == [str(-(2**31))]


def test_the_count_of_bosses_does_not_wrap_when_one_dies(kit):
    kill = f'changeopenborvariant("bossescount", {LEAST}); damageentity(foe, self, 500, 1);'
    level = "spawn Dummy; boss 1; coords 130 190; at 0"
    world = stage(kit, {6: f'{kill} log(openborvariant("bossescount"));'}, level=level)
    world.step(ticks=6)
    assert logged(world) == [str(-(2**31))]


def test_a_wall_that_its_script_takes_away_is_still_bumped_into(kit):
    level = hook(kit, "onblockwscript", 'changelevelproperty("wall", 0, "height", 0);')
    kit.level("wall 170 230 0 0 50 50 70 500")
    bout = Bout(kit, punch(FELLS), f"{level}; hitwalltype 0; anim hitwall; frame").strike()
    assert "hitwall" in bout.animations(bout.foe, 100)
