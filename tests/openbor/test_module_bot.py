"""The bot on small modules, one for each kind of ground and foe."""

import pytest

import engine
from engine import Button
from engine.bot.module.steering import DECISION_TICKS

from module_kit import ModuleKit

TICK_RATE = 200
BOX = "anim idle; bbox 40 60 20 40; frame"
GUARD = "spawn Dummy; health 10; coords 250 200; at 700"
"""The level cannot end until the bot has come this far and beaten it."""
BIKE = """
type enemy; subtype biker; health 10; rider Dummy
anim idle; loop 1; bbox 30 10 30 40; attack 80 60 40 40 10 1; frame
anim pain; frame
"""


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path)


def play(kit, level, players=("Hero",), seconds=60, watch=lambda world: None):
    """Plays mortal until the level is cleared, and checks that no life was lost."""
    world = kit.level(level, endless=False).start(players)
    lives = [seat.lives for seat in world.seats]
    bots = [engine.Bot(seat.number) for seat in world.seats]
    while world.outcome is None and world.tick < seconds * TICK_RATE:
        world.step(*(bot.buttons(world) for bot in bots), ticks=DECISION_TICKS)
        watch(world)
    assert world.outcome == "cleared", world.entities
    assert [seat.lives for seat in world.seats] == lives
    return world


def heights_stood_at(kit, level):
    heights = set()
    play(
        kit,
        level,
        watch=lambda world: world.players[0].get("is_idle") and heights.add(world.players[0].height),
    )
    return heights


@pytest.mark.parametrize(
    "terrain",
    [
        pytest.param("", id="open floor"),
        pytest.param("wall 400 215 0 0 80 80 70 1000", id="round the near side of a wall"),
        pytest.param("wall 400 240 0 0 30 30 60 1000; wall 500 210 0 0 30 30 70 1000", id="a slalom"),
        pytest.param("wall 400 225 200 0 300 300 80 1000", id="along a slanting wall"),
        pytest.param("wall 400 215 0 0 2 2 70 1000", id="round a thin wall"),
        pytest.param(
            "wall 300 175 0 0 160 160 30 1000; wall 300 215 0 0 160 160 8 1000; "
            "wall 440 215 0 0 20 20 70 1000",
            id="out of a blind alley",
        ),
        pytest.param("hole 400 215 0 0 300 300 70", id="round a pit"),
        pytest.param("hole 400 240 0 0 50 50 100", id="over a pit"),
        pytest.param("hole 400 240 0 0 150 150 100; wall 450 240 0 0 50 50 100 20", id="by a stepping stone"),
    ],
)
def test_it_finds_its_way(kit, terrain):
    assert play(kit, f"{terrain}; {GUARD}").kills == 1


def test_it_climbs_by_a_step_what_is_too_high_to_jump(kit):
    stairs = "wall 400 240 0 0 60 60 100 60; wall 460 240 0 0 100 100 100 120"
    assert heights_stood_at(kit, f"{stairs}; {GUARD}") >= {0, 60, 120}


@pytest.mark.parametrize("width", range(100, 108))
def test_it_steps_off_a_ledge_wherever_that_ends(kit, width):
    assert heights_stood_at(kit, f"wall 300 240 0 0 {width} {width} 100 36; {GUARD}") >= {0, 36}


def test_it_walks_up_a_slope(kit):
    kit.hero(without=["jump"])
    assert 40 in heights_stood_at(
        kit, f"basemap 300 240 100 100 0 40; wall 399 240 0 0 90 90 100 38; {GUARD}"
    )


def test_it_crosses_a_wide_pit_by_a_platform(kit):
    kit.model("Raft", "type none; anim idle; platform 0 140 0 0 100 100 100 30; frame")
    assert 30 in heights_stood_at(
        kit, f"hole 300 240 0 0 180 180 100; spawn Raft; coords 390 200; at 0; {GUARD}"
    )


def test_it_breaks_through_a_row_of_obstacles(kit):
    kit.model("Crate", f"type obstacle; health 70; {BOX}")
    row = "; ".join(f"spawn Crate; coords 400 {depth}; at 0" for depth in range(160, 240, 15))
    assert play(kit, f"{row}; {GUARD}").kills == 1


def test_it_walks_round_an_obstacle_that_will_not_break(kit):
    kit.model("Rock", f"type obstacle; health 30000; {BOX}")
    assert play(kit, f"spawn Rock; coords 300 190; at 0; {GUARD}", seconds=20).kills == 1


def test_it_leaves_by_an_exit(kit):
    kit.model("Door", f"type endlevel; branch cellar; {BOX}")
    assert play(kit, "spawn Door; coords 280 225; at 500").branch == "cellar"


@pytest.mark.parametrize("direction", ["left", "both", "leftright", "up", "down"])
def test_it_follows_the_level_whichever_way_it_leads(kit, direction):
    assert play(kit, f"direction {direction}; spawn Dummy; health 10; coords 150 200; at 700").kills == 1


@pytest.mark.parametrize(("direction", "depth"), [("in", 100), ("out", 200)])
def test_it_follows_a_level_that_leads_in_depth(kit, direction, depth):
    kit.picture("data/bgs/tall.png", 320, 720).campaign("z 40 700")
    level = f"panel data/bgs/tall.png; order a; direction {direction}; spawn1 100 120"
    assert play(kit, f"{level}; spawn Dummy; health 10; coords 150 {depth}; at 400").kills == 1


def test_it_fights_in_the_arena(kit):
    world, bot = kit.load().arena(), engine.Bot()
    world.spawn("Hero", 600, 190, player=0)
    world.spawn("Dummy", 1100, 220)
    while not world.kills and world.tick < 60 * TICK_RATE:
        world.step(bot.buttons(world))
    assert world.kills == 1


def test_it_goes_back_for_a_foe_where_the_screen_will_follow(kit):
    assert play(kit, "direction both; spawn Dummy; health 10; coords -400 200; at 700").kills == 1


def test_it_jumps_onto_a_ledge_to_reach_a_foe(kit):
    level = "wall 160 200 0 0 160 160 60 70; wait; at 0; spawn Dummy; health 10; coords 280 170; at 0"
    assert 70 in heights_stood_at(kit, level)


def test_it_kicks_a_foe_on_a_pillar(kit):
    assert play(
        kit, "wall 240 205 0 0 20 20 10 90; wait; at 0; spawn Dummy; health 8; coords 250 200; at 0"
    ).kills


def test_it_draws_a_foe_down_from_a_roof(kit):
    kit.dummy("aimove chase", passive=False)
    assert play(
        kit, "wall 0 170 0 0 400 400 40 150; wait; at 0; spawn Dummy; health 10; coords 250 165; at 0"
    ).kills


def test_it_hits_a_foe_that_stays_just_off_the_screen(kit):
    assert play(kit, "wait; at 0; spawn Dummy; health 10; coords 345 220; at 0").kills == 1


def test_it_kicks_a_foe_too_low_to_punch(kit):
    low = "bbox 40 85 20 15; frame"
    kit.dummy(f"anim idle; {low}; anim pain; {low}")
    assert play(kit, "wait; at 0; spawn Dummy; health 8; coords 250 200; at 0").kills == 1


def test_it_unseats_a_biker_that_outreaches_its_punch(kit):
    kit.model("Bike", BIKE)
    assert play(kit, "wait; at 0; spawn Bike; coords 420 200; at 0").kills >= 1


def test_it_fights_with_a_jump_if_that_is_all_it_has(kit):
    moves = ["attack1", "attack2", "attack3", "jumpattack", "jumpattack2", "special", "grab", "throw"]
    kit.hero("anim jump; attack 35 70 30 30 15 1; frame", without=moves)
    assert play(kit, GUARD).kills == 1


def test_it_opens_a_crate_and_takes_the_weapon(kit):
    kit.hero("weapons Armed")
    kit.hero("type none; anim attack1; frame; attack 60 50 80 20 50 1; frame", name="Armed")
    kit.model("Pipe", f"type item; subtype weapon; weapnum 1; {BOX}")
    kit.model("Crate", f"type obstacle; health 5; {BOX}")
    world = play(kit, f"spawn Crate; item Pipe; coords 250 220; at 0; {GUARD}")
    assert world.players[0].get("model_name") == "Armed"


def test_it_eats_when_hurt(kit):
    kit.model("Pie", f"type item; health 30; {BOX}")

    def hurt_at_first(world):
        if world.tick == DECISION_TICKS:
            world.players[0].set("health", 20)

    world = play(kit, f"spawn Pie; coords 250 225; at 0; {GUARD}", watch=hurt_at_first)
    assert world.players[0].health == 50


def test_it_skips_a_text_box(kit):
    kit.model("Speech", "type text; anim idle; delay 30000; frame")
    assert play(kit, f"spawn Speech; coords 100 200; at 0; {GUARD}", seconds=20).kills == 1


def test_it_smashes_everything_in_a_bonus_level(kit):
    kit.model("Car", f"type obstacle; health 200; {BOX}")
    play(kit, "type 1; spawn Car; coords 250 220; at 0")


def test_two_players_share_the_work_and_spare_each_other(kit):
    foes = "; ".join(f"spawn Dummy; health 40; coords {x} 200; at 300" for x in (60, 160, 260))
    world = play(
        kit.campaign("maxplayers 2"), f"wall 200 215 0 0 40 40 70 1000; wait; at 300; {foes}", ["Hero"] * 2
    )
    assert [hero.health for hero in world.players] == [100, 100]
    assert all(seat.score for seat in world.seats)


def test_it_beats_a_gang_that_fights_back(kit):
    kit.dummy(passive=False)
    gang = "; ".join(f"spawn Dummy; health 50; coords {x} 200; at 0" for x in (-40, 250, 360))
    assert play(kit, f"wait; at 0; {gang}").kills == 3


def test_a_new_bot_gives_the_same_buttons_as_one_that_has_played(kit):
    kit.dummy(passive=False)
    world = kit.level(
        f"wall 200 215 0 0 40 40 70 1000; hole 400 240 0 0 50 50 100; {GUARD}", endless=False
    ).start()
    veteran = engine.Bot()
    while world.outcome is None and world.tick < 30 * TICK_RATE:
        buttons, before = veteran.buttons(world), world.checksum()
        if world.tick % 45 == 0:
            assert engine.Bot().buttons(world) == buttons
        assert world.checksum() == before
        world.step(buttons, ticks=3)
    assert world.outcome == "cleared"


@pytest.mark.parametrize("seat", [1, 9])
def test_an_empty_seat_presses_nothing(kit, seat):
    world = kit.start()
    for _ in range(7):
        assert engine.Bot(seat).buttons(world) == Button.NONE
        world.step()
