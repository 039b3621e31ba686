"""The built-ins that act on the world: what they do, and that nothing given to them does harm."""

import numpy as np
import pytest
from module_script_kit import error_of, hook, logged, stage
from module_world_cases import CASES, HELPERS, WALL, furnished

from engine import Button
from engine._core.openbor.script.declared import FAMILIES, PROPERTIES


def said(world):
    return " ".join(line.removeprefix("@") for line in logged(world))


def after(kit, body, ticks=6, *buttons, **options):
    world = furnished(kit, {6: body}, **options)
    world.step(*buttons, ticks=ticks)
    assert not world.script_errors
    return world


@pytest.mark.parametrize("name", CASES)
def test_a_script_says_what_it_does_in_openbor_and_again_after_a_rewind(kit, name):
    case = CASES[name]
    world = furnished(kit, case.scripts, case.hero, case.dummy, case.level)
    world.step(ticks=9)
    saved, rest = world.snapshot(), max(*case.scripts, 9) - 8
    world.step(case.held, ticks=rest)
    assert said(world) == case.says
    checksum = world.checksum()
    world.restore(saved)
    world.step(case.held, ticks=rest)
    assert world.checksum() == checksum


def test_an_entry_gives_an_alias_colours_and_a_weapon(kit):
    kit.write("data/blue.act", bytes([0, 0, 255]) * 256)
    settings = ('"alias", "Bob"', '"map", 1', '"weapon", "Club"')
    body = 'entry("Dummy", 200);' + "".join(f"setspawnentry({each});" for each in settings) + "spawn();"
    world = after(kit, body, dummy="alternatepal data/blue.act", level="")
    bob = world.entities[1]
    assert (bob.display_name, bob.get("palette"), bob.get("weapon").name) == ("Bob", 1, "Club")


def test_checkwallindex_counts_walls(kit):
    body = "say(checkwallindex(450, 200)); say(checkwallindex(450, 165));"
    assert said(after(kit, body, level=f"{WALL.replace('400', '900')}; {WALL}")) == "1 -1"


def test_variable_counts_are_those_of_script_txt(kit):
    kit.write("data/script.txt", "maxentityvars 20")
    assert said(after(kit, 'say(V("maxentityvars")); say(V("maxindexedvars"));')) == "20 0"


def test_a_text_box_that_is_killed_as_it_appears_stops_nothing(kit):
    kit.model("Note", 'type text; anim spawn; @cmd killentity getlocalvar("self"); frame')
    world = after(kit, 'entry("Note", 0); spawn();', 50, Button.LEFT)
    assert world.players[0].x < 80


def test_a_player_comes_back_as_a_script_has_said(kit):
    changes = ('"name", "clubber"', '"lives", 9', '"spawnhealth", 20')
    body = "".join(f"changeplayerproperty(0, {each});" for each in changes) + "damageentity(self, self, 999);"
    world = after(kit, body, 1200)
    assert (world.players[0].name, world.players[0].health, world.seats[0].lives) == ("Clubber", 25, 8)


def test_lives_bring_in_nobody_who_has_not_joined_and_end_no_life(kit):
    world = after(kit, 'changeplayerproperty(1, "lives", 3); changeplayerproperty(0, "lives", 0);', 20)
    assert ([seat.lives for seat in world.seats], world.outcome) == ([1], None)


@pytest.mark.parametrize("tick", range(10, 14))
def test_a_script_that_runs_once_a_picture_sees_each_press_and_release_once(kit, tick):
    body = 'if (playerkeys(0, 1, "jump")) { log("down"); } if (playerkeys(0, 2, "jump")) { log("up"); }'
    world = kit.level(hook(kit, "updatescript", body)).start()
    world.step(ticks=tick)
    world.step(Button.JUMP, ticks=9)
    world.step(ticks=9)
    assert logged(world) == ["down", "up"]


def test_clearing_lasthitc_calls_a_hit_off(kit):
    world = stage(kit, {}, dummy=hook(kit, "ondoattackscript", 'changeopenborvariant("lasthitc", 0);'))
    world.step(ticks=9)
    world.step(Button.ATTACK, ticks=40)
    assert (logged(world), world.entities[1].health) == ([], 100)


def test_a_wall_is_changed_whole_as_before_openbor_4_and_only_in_its_own_world(kit):
    body = 'say(checkwall(450, 200)); changelevelproperty("wall", 0, 120, 230, 0, 0, 50, 50, 60, 500);'
    world = after(kit, body, 100, Button.RIGHT, level=WALL)
    assert (said(world), world.floor_at(450, 200), world.floor_at(150, 200)) == ("40.000000", 0, 500)
    assert world.players[0].x < 120
    assert world.game.start(players=["Hero"]).floor_at(450, 200) == 40


def test_a_rewind_undoes_what_scripts_changed(kit):
    body = 'changelevelproperty("wall", 0, "height", 9); changeopenborvariant("nojoin", 1); gameover();'
    world = after(kit, body, 5, level=WALL)
    saved = world.snapshot()
    world.step()
    assert (world.floor_at(450, 200), world.joining_barred, world.credits(0)) == (9, True, 0)
    world.restore(saved)
    assert (world.floor_at(450, 200), world.joining_barred, world.credits(0)) == (40, False, 4)


@pytest.mark.parametrize(
    ("command", "name", "value"),
    [("bgspeed", "bgspeed", 15), ("vbgspeed", "vbgspeed", 15), ("rock", "rocking", 1)],
)
def test_scenery_set_by_a_script_moves_as_if_the_level_said_so(kit, command, name, value):
    def picture(lines):
        world = kit.level(f"background data/bgs/street.png; {lines}").start()
        world.step(ticks=104)
        return world.render().copy()

    by_script = picture(hook(kit, "levelscript", f'changelevelproperty("{name}", {value});'))
    assert not np.array_equal(by_script, picture(""))
    # The script's speed already holds in the first tick, so the level's own needs one more.
    world = kit.level(f"background data/bgs/street.png; {command} {value}").start()
    world.step(ticks=105)
    assert np.array_equal(by_script, world.render())


def test_a_level_is_changed_by_constant(kit):
    body = 'set_level_property(NULL(), C("LEVEL_PROP_DAMAGE_FROM_ENEMY"), 1); damageentity(self, foe, 9);'
    assert after(kit, body).players[0].health == 100


@pytest.mark.parametrize(
    ("body", "outcome", "branch"),
    [
        ("finishlevel();", "cleared", None),
        ('jumptobranch("Cave");', None, "Cave"),
        ('jumptobranch("Cave", 1);', "cleared", "Cave"),
        ("gameover(); finishlevel();", "game_over", None),
    ],
)
def test_a_script_ends_the_level(kit, body, outcome, branch):
    world = after(kit, body)
    assert (world.outcome, world.branch) == (outcome, branch)


def test_shutdown_with_a_fault_names_the_line_and_ends_the_game(kit):
    world = stage(kit, {6: 'shutdown(1, "No hero.\\n"); log("never");'})
    world.step(ticks=9)
    (message,) = world.script_errors
    assert ".c:2:" in message
    assert "No hero." in message
    assert (world.outcome, world.is_shut_down) == ("game_over", True)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ('getlevelproperty("wall", 3, "x");', "one that the level has"),
        ('changelevelproperty("hole", 64, "x", 0);', "from 0 to 63"),
        ('changelevelproperty("hole", 0, "girth", 0);', "upperleft"),
        ('changeopenborvariant("elapsed_time", 0);', "read-only"),
        ('changeplayerproperty(0, "name", "Dummy");', "player's model"),
        ('setspawnentry("type", 6);', "TYPE_"),
        ('get_set_property(foe, openborconstant("SET_PROP_NAME"));', "get_set_handle()"),
    ],
)
def test_a_mistake_is_explained(kit, body, complaint):
    assert complaint in error_of(kit, body)


MAYHEM = {
    "kills both": "killentity(foe); killentity(self);",
    "spawns": 'if (V("ent_max") < 12) { entry("Dummy", 0); setspawnentry("coords", 125, 190); spawn(); }',
    "hurts both": "if (HP(foe)) { damageentity(foe, self, 60, 1); } dograb(self, foe); dograb(foe, self);",
}
EVENTS = "didhit takedamage ondoattack onpain onfall ondeath onkill onspawn onmovex think"


@pytest.mark.parametrize("deed", MAYHEM)
def test_any_event_may_spawn_hurt_or_kill(kit, deed):
    for event in EVENTS.split():
        script = hook(kit, f"{event}script", f'if (V("elapsed_time") > 9) {{ {MAYHEM[deed]} }}', HELPERS)
        world = stage(kit, {}, script, script if event != "onspawn" else "")
        for _ in range(12):
            world.step(Button.RIGHT, ticks=9)
            world.step(Button.ATTACK, ticks=9)
        saved = world.snapshot()
        world.step(ticks=50)
        checksum = world.checksum()
        world.restore(saved)
        world.step(ticks=50)
        assert world.checksum() == checksum, event
        assert all("never ends" in error for error in world.script_errors), event


OWNERS = {"spawn_entry", "player", "variant", "level", "level_property", "set_property"}
FUNCTIONS = """
    spawn projectile killentity getentity damageentity getcomputeddamage tossentity bindentity dograb pickup
    finditem findtarget checkrange checkwall checkwallindex checkhole checkholeindex checkbase checkbasemap
    checkbasemapindex checkplatformbelow checkplatformabove checkplatformbetween playerkeys get_set_handle
    jumptobranch
"""
HOSTILE = """
local calls = {%s}
local stale
function update()
  stale = stale or openbor.projectile("Dart")
  openbor.killentity(stale)
  local values = table.pack(
    nil, 0, 1, 2, 63, -1, 0.5, 0/0, 1/0, -1e300, 2^31, math.mininteger, 32767, -32768, true, {}, "", "x",
    "Dummy", "Dart", "Apple", string.rep("\\u{e9}", 300), stale, openbor.get_set_handle(0),
    openbor.getentity(0), openbor.getentity(1), openbor.getentity(2), openbor.getentity(3)
  )
  local turn = openbor.openborvariant("elapsed_time") %% #calls
  local call = calls[turn + 1]
  for _ = 1, 60 do
    local given = {}
    for index = 1, 9 do given[index] = values[math.random(values.n)] end
    if call.key then given[call.position] = call.key end
    pcall(openbor[call.name], table.unpack(given, 1, math.random(call.position or 0, 9)))
  end
  print(turn)
end
"""


@pytest.mark.parametrize("seed", range(3))
def test_hostile_values_leave_a_world_that_plays_and_draws(kit, seed):
    calls = [f'{{name = "{name}"}}' for name in FUNCTIONS.split()]
    calls += [
        f'{{name = "{function}", position = {family.position + 1}, key = "{member.name}"}}'
        for family in FAMILIES
        for function in filter(None, (family.reader, family.writer))
        for member in PROPERTIES
        if member.owner == family.owner in OWNERS
    ]
    kit.write("data/scripts/hostile.lua", HOSTILE % ",".join(calls))
    kit.model(
        "Imp",
        "type none; aiscript data/scripts/hostile.lua; anim idle; frame",
    )
    world = furnished(kit, {}, level=f"{WALL}; spawn Dummy; coords 130 190; at 0", seed=seed)
    imp, tried = None, set()
    for _ in range(3 * len(calls) // 20):
        for _ in range(20):
            if imp is None or not imp.alive:
                imp = world.spawn("Imp", world.camera + 100, min(world.camera_y + 200, 32767))
            world.step(Button.RIGHT)
        assert world.render().shape == (240, 320, 3)
        tried.update(logged(world))
    assert len(tried) > 0.95 * len(calls)
