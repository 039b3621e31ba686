"""Knives, stars and bombs: which model is launched, from where, and whose hit it is."""

import pytest
from module_bout import COLOURFUL, DEPTH, SECOND, Bout, about, punch

from engine import Button

DART = "type none; speed 20; anim idle; loop 1; attack 45 95 10 10 10; frame"
BOMB = f"{DART}; anim attack1; attack 0 40 100 60 20; frame; anim attack2; frame"


def launch(kit, lines, header="", dart=DART, x=300, dummy=None):
    """Stops on the tick of the launch."""
    kit.model("Dart", dart)
    return Bout(kit, f"{header}; anim attack1; {lines}; frame; frame", dummy, x=x).strike()


@pytest.mark.parametrize(
    ("header", "lines", "count"),
    [
        *(
            (f"{name} Dart", "throwframe 1", 1)
            for name in ("knife", "fireb", "playshot", "playshotw", "playshotno")
        ),
        *(
            ("", f"{name} Dart; throwframe 1", 1)
            for name in ("custknife", "custpshot", "custpshotw", "custpshotno")
        ),
        *(
            ("knife Dart", f"{name} 1", 1)
            for name in ("shootframe", "pshotframe", "pshotframew", "pshotframeno")
        ),
        ("star Dart", "throwframe 1", 3),
        ("", "custstar Dart; throwframe 1", 3),
        ("bomb Dart", "tossframe 1", 1),
        ("playbomb Dart", "pbombframe 1", 1),
        ("", "custbomb Dart; tossframe 1", 1),
        ("", "custpbomb Dart; tossframe 1", 1),
    ],
)
def test_each_way_to_name_and_launch_one(kit, header, lines, count):
    bout = launch(kit, lines, header)
    assert [dart.get("owner") for dart in bout.all("Dart")] == [bout.hero] * count


@pytest.mark.parametrize(
    ("lines", "start", "step"),
    [
        ("", (100, 70, DEPTH), (20, 0, 0)),
        (
            "projectile_position_x 30; projectile_position_y 25; projectile_position_z -8",
            (130, 25, 182),
            (20, 0, 0),
        ),
        ("projectile_direction_adjust opposite", (100, 70, DEPTH), (-20, 0, 0)),
        ("projectile_velocity_x 3; projectile_velocity_z 1", (100, 70, DEPTH), (30, 0, 10)),
        ("projectile_velocity_x 2; projectile_velocity_y 2", (100, 70, DEPTH), (20, 10, 0)),
    ],
)
def test_where_a_knife_starts_and_how_far_it_goes_in_ten_ticks(kit, lines, start, step):
    bout = launch(kit, f"throwframe 1; {lines}", "knife Dart")
    [dart] = bout.all("Dart")
    assert (dart.x, dart.height, dart.depth) == about(start)
    bout.run(4)
    x, height, depth = dart.x, dart.height, dart.depth
    bout.run(10)
    assert (dart.x - x, dart.height - height, dart.depth - depth) == about(step)


def test_starvelocity(kit):
    bout = launch(kit, "throwframe 1; starvelocity 1 2 4", "star Dart").run(20)
    assert sorted(star.x - 150 for star in bout.all("Dart")) == pytest.approx([20, 40, 80], abs=4)


def test_a_shot_that_stands_still_lasts_for_its_animation(kit):
    bout = launch(kit, "throwframe 1", "playshotno Dart", "type none; nomove 1; anim idle; frame; frame")
    [dart] = bout.all("Dart")
    bout.run(30)
    assert dart.x == 100
    assert not bout.run(20).all("Dart")


@pytest.mark.parametrize(("setting", "palette"), [("none", 0), ("3", 3), ("parent_index", 2)])
def test_the_colours_of_a_projectile(kit, setting, palette):
    throw = f"anim idle; custknife Dart; throwframe 1; projectile_color_set_adjust {setting}; frame; frame"
    kit.model("Dart", f"{COLOURFUL}; {DART}").dummy(f"{COLOURFUL}; {throw}", name="Thrower")
    bout = Bout(kit.level("spawn Thrower; map 2; coords 250 220; at 0")).run(40)
    assert bout.all("Dart")[0].get("palette") == palette


@pytest.mark.parametrize(("lines", "health"), [("", 90), ("projectile_offense parent", 70)])
def test_whose_offense_counts(kit, lines, health):
    assert (
        launch(kit, f"throwframe 1 40; {lines}", "knife Dart; offense all 3").run(SECOND).foe.health == health
    )


def test_the_thrower_is_spared_and_gets_the_credit(kit):
    bout = launch(kit, "throwframe 1 40", "knife Dart", dummy="score 0 7").run(SECOND)
    assert (bout.hero.health, bout.foe.get("opponent"), bout.world.seats[0].score) == (100, bout.hero, 70)


@pytest.mark.parametrize(("header", "healths"), [("", (90, 100)), ("remove 0", (90, 90))])
def test_remove(kit, header, healths):
    bout = launch(kit, "throwframe 1 40", "knife Dart", f"{header}; {DART}", x=200)
    behind = bout.spawn("Dummy", 260)
    assert (bout.run(SECOND).foe.health, behind.health) == healths


@pytest.mark.parametrize(("header", "ally"), [("", 100), ("hitenemy 1", 90), ("hitenemy 2", 100)])
def test_whom_an_arrow_of_the_level_hits(kit, header, ally):
    kit.model("Arrow", f"{DART.replace('type none', f'type enemy; subtype arrow; remove 0; {header}')}")
    bout = Bout(kit.level("spawn Arrow; coords 300 190 40; at 0"), x=200).run(SECOND)
    assert (bout.foe.health, bout.hero.health) == (ally, 90)


def test_a_knife_can_be_punched_out_of_the_air(kit):
    kit.model(
        "Dart",
        "type none; speed 10; anim idle; loop 1; bbox 45 95 10 10; attack 45 95 10 10 10; frame; "
        "anim fall; frame",
    )
    hero = "anim attack1; frame; attack 60 50 40 20 10; delay 150; frame"
    bout = Bout(kit, hero, "anim idle; custknife Dart; throwframe 1 40; frame; frame", x=260).strike()
    [dart] = bout.all("Dart")
    assert bout.animations(dart, 5 * SECOND) == ["idle", "fall", "gone"]
    assert bout.hero.health == 100


@pytest.mark.parametrize(("x", "blast"), [(310, "attack1"), (125, "attack2")])
def test_a_bomb_bursts_one_way_on_the_ground_and_another_on_a_foe(kit, x, blast):
    kit.sound("data/sounds/boom.wav")
    bomb = f"diesound data/sounds/boom.wav; jumpheight 1; {BOMB}"
    bout = launch(kit, "tossframe 1 30", "bomb Dart", bomb, x=x)
    assert bout.animations(bout.all("Dart")[0], SECOND) == ["idle", blast, "gone"]
    assert bout.sounds.count("boom.wav") == 1


def test_a_bomb_that_is_hit_bursts(kit):
    kit.model(
        "Dart",
        "type enemy; health 50; speed 5; jumpheight 1; anim idle; bbox 0 0 100 100; loop 1; frame; "
        "anim attack1; frame; anim attack2; frame",
    )
    bout = Bout(kit, punch(), "anim idle; custbomb Dart; tossframe 1 30; frame; frame", x=190)
    bout.until(lambda: bout.all("Dart"))
    assert "attack2" in bout.animations(bout.all("Dart")[0], 60, Button.ATTACK)


def test_a_homing_knife_changes_depth(kit):
    kit.model("Dart", f"subtype chase; {DART}")
    bout = Bout(kit, "knife Dart; anim attack1; throwframe 1 40; frame; frame", x=250, depth=228).strike()
    assert bout.run(SECOND).foe.health == 90
