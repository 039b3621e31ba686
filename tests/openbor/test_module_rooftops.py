"""The bundled module shows in play each thing that the manual says it does."""

import pytest
from click.testing import CliRunner
from module_arcade import module_arcades

import engine
from engine import Button
from engine.cli import main
from engine.content.files import bundled_folder
from engine.sync import SyncTest

LANE = 190
TAP = 4
UNITS_A_PIXEL = 65.536
SYNC_PERIOD, SYNCED_TICKS = 500, range(1, 21)  # rolling back every tick of a level is too slow


@pytest.fixture(scope="module")
def game():
    return engine.load("Rooftops")


def duel(game, foe, gap, fighter="Dex", passive=True):
    world = game.arena(seed=1)
    hero = world.spawn(fighter, x=200, depth=LANE, player=0)
    other = world.spawn(foe, x=200 + gap, depth=LANE, facing_right=False, passive=passive)
    world.step(0, ticks=TAP)
    return world, hero, other


def watch(world, read, buttons=0, ticks=200):
    seen = []
    for _ in range(ticks):
        world.step(buttons)
        seen.append(read())
    return seen


def punch(world, read=lambda: None, ticks=100):
    return watch(world, read, Button.ATTACK, TAP) + watch(world, read, 0, ticks)


def with_pipe(game, foe, gap):
    world, hero, other = duel(game, foe, gap)
    world.spawn("Pipe", x=hero.x, depth=LANE)
    world.step(0, ticks=TAP)
    punch(world)
    assert hero.get("model_name") == "DexPipe"
    return world, other


def enemies(world):
    return [entity for entity in world.entities if entity.get("is_enemy")]


def walk_to(world, x):
    """Takes away whoever turns up, so that nothing holds back the screen."""
    hero = world.players[0]
    for _ in range(2000):
        for enemy in enemies(world):
            enemy.set("health", 0)
        if hero.x >= x:
            return hero
        world.step(Button.RIGHT, ticks=2)
    raise AssertionError(f"stuck at x {hero.x}")


def start(game, level, fighter="Dex"):
    world = game.start(level=game.levels[level - 1], players=[fighter], seed=1, invincible=True)
    world.step(0, ticks=400)
    return world


def reach_hoist(world):
    for x in (600, 770, 790, 800):  # the pauses let each beaten wave leave
        walk_to(world, x)
        world.step(0, ticks=1000)
    return next(entity for entity in world.entities if entity.name == "Hoist")


def leap(world, buttons=Button.RIGHT):
    world.step(buttons | Button.JUMP, ticks=TAP)
    while world.players[0].get("is_jumping") and world.players[0].height >= 0:
        world.step(buttons | Button.JUMP)


def test_check_is_clean():
    result = CliRunner().invoke(main, ["check", "Rooftops", "--strict"])
    assert result.exit_code == 0, result.output
    assert "0 errors, 0 warnings" in result.output


def test_the_front_end_leads_from_logo_to_ending(tmp_path):
    """An overlay leaves the levels with nothing to fight."""
    for name in ("dusk", "night"):
        level = tmp_path / "empty/data/levels" / f"{name}.txt"
        level.parent.mkdir(parents=True, exist_ok=True)
        level.write_text(f"panel data/bgs/{name}/a.png\norder a\n")
    with module_arcades(tmp_path / "home") as switch_on:
        arcade = switch_on(engine.load("Rooftops", overlay=tmp_path / "empty"))
        while "HallOfFame" not in arcade.visited:
            screen = arcade.screen
            arcade.run(10)
            assert screen.draw().shape == (240, 400, 3)
            key = "Escape" if arcade.showing == "FadeOut" else "Z"
            arcade.until(lambda screen=screen: arcade.screen is not screen, mashing=key)
        counts = {"Logo": 1, "TitleScreen": 1, "PlayerSelect": 1, "Cutscene": 2, "LevelScreen": 2}
        assert {name: arcade.visited.count(name) for name in counts} == counts
        assert arcade.log == []


def test_it_stays_small():
    files = [file for file in (bundled_folder() / "Rooftops").rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files) < 1_500_000


@pytest.mark.parametrize(("gap", "damage", "reaction"), [(50, 8, "pain"), (95, 22, "fall")])
def test_the_tip_of_the_pipe_is_a_sweet_spot(game, gap, damage, reaction):
    world, foe = with_pipe(game, "Rivet", gap)
    assert reaction in punch(world, lambda: foe.animation)
    assert foe.get("max_health") - foe.health == damage


def test_a_dropped_pipe_can_be_taken_again(game):
    world, _ = with_pipe(game, "Rivet", 600)
    hero = world.players[0]
    thug = world.spawn("Rivet", x=hero.x + 40, depth=LANE, facing_right=False)
    while hero.get("model_name") == "DexPipe" and world.tick < 3000:
        world.step(0)
    thug.set("health", 0)
    world.step(0, ticks=600)
    pipe = next(entity for entity in world.entities if entity.name == "Pipe")
    hero.set("position_x", pipe.get("position_x"))
    punch(world)
    assert hero.get("model_name") == "DexPipe"


def test_the_lid_blocks_two_punches_and_then_gives_way(game):
    world, _, bollard = duel(game, "Bollard", 50)
    for _ in range(2):
        assert "block" in punch(world, lambda: bollard.animation, 80)
    assert bollard.health == bollard.get("max_health")
    assert "guardbreak" in punch(world, lambda: bollard.animation)


@pytest.mark.parametrize(("gap", "damage"), [(50, 0), (95, 22)])
def test_only_the_tip_of_the_pipe_gets_past_the_lid(game, gap, damage):
    world, bollard = with_pipe(game, "Bollard", gap)
    assert "block" in punch(world, lambda: bollard.animation)
    assert bollard.get("max_health") - bollard.health == damage


@pytest.mark.parametrize(("fighter", "turns"), [("Dex", False), ("Wren", True)])
def test_only_wren_can_turn_a_standing_jump(game, fighter, turns):
    world, hero, _ = duel(game, "Rivet", 600, fighter)
    world.step(Button.JUMP, ticks=20)
    world.step(Button.JUMP | Button.LEFT, ticks=80)
    assert (hero.x < 160, not hero.facing_right) == (turns, turns)


def test_wren_rises_only_while_jump_is_held(game):
    world, hero, _ = duel(game, "Rivet", 600, "Wren")
    held = max(watch(world, lambda: hero.height, Button.JUMP, 300))
    world.step(0, ticks=TAP)
    world.step(Button.JUMP, ticks=16)
    assert 0 < max(watch(world, lambda: hero.height)) < held - 30


def test_a_wall_must_be_jumped_and_a_ramp_leads_down_and_back(game):
    world = start(game, 1)
    hero = walk_to(world, 560)
    world.step(Button.RIGHT, ticks=100)
    assert (hero.x < 584, hero.height) == (True, 0)
    leap(world)
    assert hero.height == 36
    assert walk_to(world, 920).height == pytest.approx(18, abs=1)
    world.step(Button.LEFT, ticks=200)
    assert (hero.x < 850, hero.height) == (True, 36)


@pytest.mark.parametrize("fighter", ["Dex", "Wren"])
def test_the_first_gap_swallows_a_walker_but_not_a_jumper(game, fighter):
    world = start(game, 1, fighter)
    walk_to(world, 560)
    leap(world)
    hero = walk_to(world, 1238)
    edge = world.snapshot()
    leap(world)
    assert (hero.x > 1320, hero.height) == (True, 0)
    world.restore(edge)
    assert min(watch(world, lambda: hero.height, Button.RIGHT, 150)) < -20


def test_thugs_jump_onto_the_wall_and_over_the_gap(game):
    world = start(game, 1)
    walk_to(world, 560)
    leap(world)
    walk_to(world, 700)
    thug = world.spawn("Rivet", x=500, depth=LANE)
    assert ("jump", True) in watch(world, lambda: (thug.animation, thug.height > 36), ticks=1500)
    walk_to(world, 1150)
    thug = world.spawn("Rivet", x=1400, depth=LANE, facing_right=False)
    assert any(watch(world, lambda: thug.x < 1240 and thug.height == 0, ticks=2000))


def test_the_hoist_carries_a_rider_over_the_wide_gap(game):
    world = start(game, 2)
    hoist = reach_hoist(world)
    hero = walk_to(world, 925)
    for is_docked in (False, True):
        while (hoist.x < 983) != is_docked:
            world.step(0)
    leap(world)
    assert hero.height == 8
    boarded = hero.x
    assert max(watch(world, lambda: hero.x, ticks=500)) == pytest.approx(boarded + 100, abs=3)
    assert walk_to(world, 1220).height == 0


@pytest.mark.parametrize("fighter", ["Dex", "Wren"])
@pytest.mark.parametrize("runs", [False, True])
def test_only_a_running_jump_clears_the_wide_gap(game, fighter, runs):
    world = start(game, 2, fighter)
    reach_hoist(world).set("custom_value_1", 1)  # its script now takes it far away
    hero = walk_to(world, 900)
    for buttons in (0, Button.RIGHT, 0) if runs else ():
        world.step(buttons, ticks=10)
    while hero.x < 975:
        world.step(Button.RIGHT)
    assert hero.get("is_running") == runs
    leap(world)
    assert (hero.height == 0) == runs


def test_a_crate_blocks_the_way_and_holds_loot(game):
    world = start(game, 2)
    hero = world.players[0]
    world.step(Button.UP, ticks=50)
    world.step(Button.RIGHT, ticks=260)
    assert hero.x < 220
    for _ in range(3):
        punch(world, ticks=60)
    pipes = [entity for entity in world.entities if entity.name == "Pipe"]
    assert [pipe.get("can_be_taken") for pipe in pipes] == [True]


def test_remaps_change_the_picture(game):
    pictures = set()
    for palette in range(3):
        world = game.start(level=game.levels[0], players=[None], seed=1)
        world.join(0, "Dex", palette=palette)
        world.step(0, ticks=700)
        pictures.add(world.render().tobytes())
    assert len(pictures) == 3


def test_slip_hops_away_and_kicks_back(game):
    world, hero, slip = duel(game, "Slip", 50)
    seen = punch(world, lambda: slip.animation, 400)
    assert seen.index("follow1") < seen.index("follow2")
    assert slip.health == slip.get("max_health")
    assert hero.health == 100 - 9


def test_slip_keeps_his_native_ai(game):
    world, _, slip = duel(game, "Slip", 150, passive=False)
    assert {"walk", "attack1"} <= set(watch(world, lambda: slip.animation, ticks=3000))
    assert world.script_errors == []


def test_ram_charges_then_pants_with_his_head_in_reach(game):
    world = game.arena(seed=1)
    hero = world.spawn("Dex", x=200, depth=LANE, player=0)
    ram = world.spawn("Ram", x=250, depth=LANE, facing_right=False)
    world.step(0, ticks=TAP)
    punch(world, ticks=30)
    assert ram.get("max_health") - ram.health == 5
    seen = []
    while "follow3" not in seen and world.tick < 5000:
        hero.set("health", 100)
        seen += watch(world, lambda: ram.animation, ticks=1)
    assert seen.index("attack1") < seen.index("follow1") < seen.index("follow2") < seen.index("follow3")
    hero.set("health", 0)
    second = world.spawn("Dex", x=ram.x + 60 * ram.get("direction_signal"), depth=ram.depth, player=1)
    second.set("direction_signal", -ram.get("direction_signal"))
    before = ram.health
    world.step(0, 0, ticks=TAP)
    world.step(0, Button.ATTACK, ticks=40)
    assert before - ram.health == 2 * 5


def test_ram_calls_for_help_once(game):
    world, _, ram = duel(game, "Ram", 150)
    ram.set("health", 100)
    world.step(0, ticks=100)
    assert sorted(enemy.name for enemy in enemies(world)) == ["Ram", "Rivet", "Rivet"]


@pytest.mark.parametrize(("level", "fighter"), [(1, "Wren"), (2, "Dex")])
def test_the_bot_clears_it_in_sync_and_without_script_errors(game, level, fighter):
    world = game.start(level=game.levels[level - 1], players=[fighter], seed=1, invincible=True)
    bot, sync = engine.Bot(), SyncTest(world)
    while not world.outcome and world.tick < 30_000:
        if world.tick % SYNC_PERIOD == 0:
            sync = SyncTest(world)
        buttons = bot.buttons(world)
        world.step(buttons)
        if world.tick % SYNC_PERIOD in SYNCED_TICKS:
            sync.verify([buttons])
    assert (world.outcome, world.script_errors) == ("cleared", [])
