"""What stops or ends a fight for everyone: smart bombs, text boxes, bosses and the clock."""

import pytest
from module_bout import COLOURFUL, SECOND, Bout, about, punch

from engine import Button

SPECIAL = "anim special; delay 50; frame"
COUNT = 400  # ticks of one count on the clock


@pytest.mark.parametrize(
    ("bomb", "reaction"), [("25 0", "fall"), ("25 5", "burn"), ("25 7", "shock"), ("25 6 0 1", "idle")]
)
def test_a_smart_bomb_hits_every_enemy_and_no_friend(kit, bomb, reaction):
    kit.dummy("type npc", name="Friend")
    bout = Bout(kit, f"smartbomb {bomb}; {SPECIAL}", "anim burn; frame; anim shock; frame", x=300)
    others = [bout.foe, bout.spawn("Dummy", 20, 230), bout.spawn("Friend", 120)]
    bout.run(2).tap(Button.SPECIAL)
    assert [(each.health, each.animation) for each in others] == [(75, reaction)] * 2 + [(100, "idle")]


def test_a_freezing_smart_bomb_lasts_for_its_seconds(kit):
    bout = Bout(kit, f"smartbomb 5 6 0 2; {SPECIAL}", f"{COLOURFUL}; fmap 2").tap(Button.SPECIAL)
    assert bout.foe.get("palette") == 2
    assert bout.until(lambda: not bout.foe.get("is_frozen")) == pytest.approx(2 * SECOND, abs=4)
    assert bout.foe.get("palette") == 0


def test_a_smart_bomb_can_stop_time_until_it_goes_off(kit):
    bout = Bout(kit, f"smartbomb 25 0 1; {SPECIAL}").tap(Button.SPECIAL)
    assert len(bout.film(lambda: (bout.foe.frame, bout.foe.health), 90)) == 1
    assert bout.run(15).foe.health == 75


@pytest.mark.parametrize(("header", "skipped"), [("", True), ("subtype noskip", False)])
def test_a_text_box_stops_everyone_until_it_is_over_or_skipped(kit, header, skipped):
    kit.model("Words", f"type text; {header}; anim idle; delay 100; frame; frame")
    bout = Bout(kit.level("spawn Words; coords 160 200; at 0"))
    assert bout.run(50, Button.LEFT).hero.x == 100
    bout.tap(Button.ATTACK).tap(Button.ATTACK).run(4)
    assert bool(bout.all("Words")) != skipped
    assert bout.run(2 * SECOND).run(20, Button.LEFT).hero.x < 100


def boss_fight(kit, level="", hero=""):
    kit.dummy("health 10", name="Boss").level(f"spawn Boss; boss 1; coords 135 190; at 0; {level}")
    return Bout(kit, f"{hero}; {punch()}", x=300)


def test_the_last_boss_takes_every_enemy_along_and_ends_the_level(kit):
    bout = boss_fight(kit, "spawn Boss; boss 1; health 20; coords 145 190; at 0").strike()
    assert (bout.foe.health, bout.world.slow_motion) == (100, False)
    assert (bout.strike_again().foe.health, bout.world.slow_motion) == (0, True)
    assert bout.run(4 * SECOND).world.outcome == "cleared"


def test_noslow(kit):
    assert not boss_fight(kit, "noslow 1").strike().world.slow_motion


def test_the_level_waits_for_a_victory_pose(kit):
    bout = boss_fight(kit, hero="anim victory; delay 50; frame").strike()
    bout.until(lambda: bout.hero.animation == "victory")
    assert bout.until(lambda: bout.world.outcome) == about(100)


def test_a_boss_brings_its_music(kit):
    kit.write("data/music/boss.ogg", b"OggS").level(
        "bossmusic data/music/boss.ogg; spawn Dummy; boss 1; coords 300 220; at 30"
    )
    bout = Bout(kit, depth=230)
    assert bout.world.music is None
    assert bout.run(2 * SECOND, Button.RIGHT).world.music.path.endswith("boss.ogg")


def test_time_over_costs_every_player_a_life_and_winds_the_clock(kit):
    bout = Bout(kit.campaign("lives 3").level("settime 3"), rival="")
    assert bout.until(lambda: bout.world.time_over) + 4 == about(3 * COUNT)
    assert (bout.hero.health, bout.foe.health, bout.sounds.count("timeover.wav")) == (0, 0, 1)
    bout.until(lambda: not bout.hero.alive)
    assert (bout.run(4).world.seats[0].lives, bout.world.clock) == (2, 2)


@pytest.mark.parametrize("header", ["", "falldie 1"])
def test_time_over_plays_lose(kit, header):
    bout = Bout(kit.level("settime 1"), f"{header}; anim death; frame; anim lose; delay 50; frame")
    assert bout.run(COUNT + 2).hero.animation == "lose"


def test_time_over_in_the_air_plays_falllose_first(kit):
    bout = (
        Bout(kit.level("settime 1"), "anim falllose; frame; anim lose; frame")
        .run(COUNT - 50)
        .tap(Button.JUMP)
    )
    assert bout.animations(bout.hero, 2 * SECOND) == ["jump", "falllose", "lose"]


def test_time_over_ends_a_bonus_level_without_harm(kit):
    bout = Bout(kit.level("type 1; settime 1")).run(COUNT + 4)
    assert (bout.world.outcome, bout.hero.health) == ("cleared", 100)


def test_enemies_can_be_harmless(kit):
    bout = Bout(kit.level("type 0 0 1"), dummy="anim idle; loop 1; frame; attack 60 50 40 20 10; frame")
    assert "pain" in bout.animations(bout.hero, 100)
    assert bout.hero.health == 100


def test_supplements_before_the_first_animation_change_the_smart_bomb(kit):
    bout = Bout(kit, f"smartbomb 500 0; nokill 1; {SPECIAL}", x=300).tap(Button.SPECIAL)
    assert bout.foe.health == 1
