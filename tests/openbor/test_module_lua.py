"""`aiscript` on a module's models, on both Lua adapters, and overlays that add it."""

import re
from pathlib import Path

import pytest

import engine
from engine import Button
from engine._core.properties import PROPERTIES
from engine.sync import SyncTest

from module_kit import ModuleKit, pak

pytestmark = pytest.mark.usefixtures("adapter")

SCRIPT = "data/scripts/mind.lua"


@pytest.fixture
def duel(tmp_path):
    """Hero at x 100, and at x 200 an active enemy whose `update` has the given body."""

    def start(body, model="", x=200):
        kit = ModuleKit(tmp_path).write(
            SCRIPT, f"function update()\nlocal me = game.this_entity\n{body}\nend"
        )
        world = kit.dummy(f"aiscript {SCRIPT}; {model}", passive=False).load().arena(seed=1)
        hero = world.spawn("Hero", x=100, depth=190, player=0)
        return world, hero, world.spawn("Dummy", x=x, depth=190, facing_right=False)

    return start


def test_update_runs_on_every_tick_after_the_first(duel):
    world, _, foe = duel("me.custom_value_1 = me.custom_value_1 + 1")
    world.step(ticks=201)
    assert foe.get("custom_value_1") == world.script_calls == 200


@pytest.mark.parametrize("verdict", ["return true", ""])
def test_true_or_nothing_leaves_the_native_ai_to_fight(duel, verdict):
    world, hero, _ = duel(verdict)
    world.step(ticks=6000)
    assert not hero.alive or hero.health < 100


def test_false_stops_the_native_ai(duel):
    world, hero, foe = duel("return false")
    world.step(ticks=6000)
    assert (hero.health, foe.x, foe.animation) == (100, 200, "idle")


def test_hits_and_falls_apply_although_the_script_returns_false(duel):
    world, _, foe = duel("return false", x=130)
    world.step(Button.SPECIAL, ticks=40)
    assert (foe.health, foe.animation) == (88, "fall")
    world.step(ticks=500)
    assert (foe.animation, foe.height) == ("idle", 0)
    assert foe.x > 190


def test_a_replacing_script_walks_at_the_models_speed(duel):
    world, _, foe = duel("me.set_animation('walk'); me.impulse_x = me.walk_speed; return false")
    world.step(ticks=201)
    assert foe.x == 300
    assert (foe.animation, foe.get("is_idle")) == ("walk", True)
    assert foe.get("current_animation_frame") > 100, "a walk that is playing is not restarted"


def test_an_attack_is_played_out_and_hits(duel):
    world, hero, foe = duel("if game.tick == 5 then me.set_animation('ATTACK1') end return false", x=140)
    world.step(ticks=20)
    assert (foe.animation, foe.get("is_idle"), hero.health) == ("attack1", False, 95)
    world.step(ticks=30)
    assert (foe.animation, foe.x) == ("idle", 140)


def test_a_script_jumps_and_attacks_in_the_air(duel):
    body = (
        "if game.tick == 5 then me.jump(true) elseif game.tick == 50 then me.set_animation('jumpattack') end"
    )
    world, _, foe = duel(f"{body} return false", "anim jump; frame; anim jumpattack; frame", x=400)
    world.step(ticks=86)
    assert (foe.animation, foe.height) == ("jumpattack", pytest.approx(81.5, abs=2))
    world.step(ticks=100)
    assert foe.animation == "idle"
    assert foe.x == pytest.approx(400 - 81, abs=2)


def test_a_script_grabs_and_throws(duel):
    body = "if me.grab_partner then me.set_animation('throw') else me.try_grab() end return false"
    world, hero, _ = duel(body, "anim grab; frame; anim throw; frame", x=120)
    world.step(ticks=200)
    assert hero.health == 100 - 21


def test_a_script_throws_a_model_as_a_knife(duel, tmp_path):
    body = "if game.tick == 1 then me.try_spawn_item('dart', 0, 40 * 65.536, 2 * 65.536, 0) end return false"
    duel(body)
    kit = ModuleKit(tmp_path).dummy(f"aiscript {SCRIPT}")
    world = kit.model("Dart", "type none; anim idle; loop 1; attack 45 95 10 10 9; frame").load().arena()
    hero = world.spawn("Hero", x=100, depth=190, player=0)
    world.spawn("Dummy", x=300, depth=190, facing_right=False)
    world.step(ticks=150)
    assert hero.health == 100
    world.step(ticks=50)
    assert hero.health == 91


def test_the_script_can_name_the_native_ais_target(duel):
    world, _, foe = duel("if game.tick == 1 then me.homing_target_id = game.get_player(2).id end", x=1000)
    far = world.spawn("Hero", x=1600, depth=190, player=1)
    world.step(ticks=1500)
    assert abs(foe.x - far.x) < 200


def test_questions_about_others(duel):
    body = """local foe = me.get_nearest_opponent()
    print(foe.name, foe.type, me.is_hostile_to(foe), me.can_damage(foe), me.is_in_range(foe, "attack1"),
      me.has_animation("upper"), me.get_nearest_opponent(false, false, true), game.floor_at(0, 190) == 0)"""
    world, _, _ = duel(body, x=170)
    world.step(ticks=2)
    assert world.read_log()[0].text.split() == [
        "Hero",
        "player",
        "true",
        "true",
        "true",
        "false",
        "nil",
        "true",
    ]


def test_setting_health_to_0_kills(duel):
    world, _, foe = duel("me.health = 0")
    world.step(ticks=700)
    assert (foe.alive, world.kills) == (False, 1)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("me.set_animation('kick')", "'set_animation' needs the name of one of its animations"),
        ("me.object_mode = 1", "'object_mode' exists only in a pack"),
        ("game.spawn('Nobody', 0, 0)", "'spawn' needs the name of a model of this module"),
    ],
)
def test_a_fault_is_named_once_and_the_native_ai_goes_on(duel, statement, message):
    world, _, foe = duel(statement)
    world.step(ticks=400)
    assert [error.startswith(f"{SCRIPT}:3: {message}") for error in world.script_errors] == [True]
    assert foe.x != 200


def test_a_modules_members_are_refused_in_a_pack(classic):
    hero = classic.arena().spawn("Axel", x=100, depth=190)
    with pytest.raises(ValueError, match="'mp' exists only in an OpenBOR module"):
        hero.get("mp")


def test_script_state_rewinds(duel):
    world, _, _ = duel(
        "steps = (steps or 0) + math.random(3); me.velocity_x = steps % 7; return steps % 5 > 0"
    )
    sync = SyncTest(world)
    for _ in range(150):
        world.step(Button.RIGHT)
        sync.verify([Button.RIGHT])
    assert world.script_calls == 149


def test_any_number_in_any_member_leaves_the_world_running(duel):
    offered = [each for each in PROPERTIES if each.owner == "entity" and each.only != "pack"]
    fields = ", ".join(repr(each.name) for each in offered if each.writable)
    methods = ", ".join(repr(each.name) for each in offered if each.parameters and each.name != "remove")
    world, _, _ = duel(f"""
        local values = {{ 0, -1, 1, 5, 12, 0.5, 1e30, -1e30, math.maxinteger, math.mininteger, true,
            "attack1",          "Dummy", "fall", me, game.next_entity(), game.next_entity(me) }}
        local function any(list) return list[math.random(#list)] end
        pcall(function() me[any({{ {fields} }})] = any(values) end)
        pcall(me[any({{ {methods} }})], any(values), any(values), any(values), any(values), any(values))""")
    for _ in range(40):
        world.spawn("Dummy", x=130, depth=190)
        world.step(Button.ATTACK, ticks=25)
        world.render()
    assert world.script_errors == []
    assert world.script_calls > 1000


def test_the_manuals_overlay_gives_a_pak_new_ai(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/modules.md").read_text()
    kit = ModuleKit(tmp_path / "game")
    files = {path.relative_to(kit.folder).as_posix(): path for path in kit.folder.rglob("*.*")}
    archive = tmp_path / "game.pak"
    archive.write_bytes(pak({name: path.read_bytes() for name, path in files.items()}))
    model = next(kit.folder.rglob("[Dd]ummy.txt"))
    overlay = tmp_path / "overlay"
    for path, text in {
        model.relative_to(kit.folder): "aiscript data/scripts/eager.lua\n" + model.read_text(),
        "data/scripts/eager.lua": re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1],
    }.items():
        (overlay / path).parent.mkdir(parents=True, exist_ok=True)
        (overlay / path).write_text(text)

    def health_after_a_while(**options):
        world = engine.load(archive, **options).arena()
        hero = world.spawn("Hero", x=100, depth=190, player=0)
        world.spawn("Dummy", x=140, depth=190, facing_right=False)
        world.step(ticks=30)
        return hero.health

    assert (health_after_a_while(), health_after_a_while(overlay=overlay)) == (100, 95)
