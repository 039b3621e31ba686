"""Who can be seized, how the two then stand, and how a throw ends."""

import pytest
from module_bout import COLOURS, SECOND, Bout, punch

from engine import Button

BLUE = "palette data/chars/2.act"


def seizes(bout):
    return "grab" in bout.animations(bout.hero, SECOND, Button.RIGHT)


def holding(kit, hero="", dummy=None, **more):
    bout = Bout(kit, f"speed 5; {hero}", dummy, **more)
    bout.until(lambda: bout.hero.animation == "grab", Button.RIGHT)
    return bout


@pytest.mark.parametrize(
    ("hero", "dummy", "seized"),
    [
        ("", "", True),
        ("", "notgrab 1", False),
        ("", "subtype notgrab", False),
        ("cantgrab 2", "", False),
        ("grabforce 2", "antigrab 3", False),
        ("grabforce 3", "antigrab 3", True),
        ("", "paingrab 1", False),
    ],
)
def test_who_can_be_seized(kit, hero, dummy, seized):
    assert seizes(Bout(kit, f"speed 5; {hero}", dummy)) == seized


def test_paingrab_lets_one_be_seized_in_pain(kit):
    assert seizes(Bout(kit, f"speed 5; {punch()}", "paingrab 1; anim pain; delay 200; frame").strike())


@pytest.mark.parametrize(("header", "faces_right"), [("", False), ("grabflip 1", True)])
def test_grabflip_can_leave_the_victim_facing_away(kit, header, faces_right):
    bout = Bout(kit, f"speed 5; {header}")
    bout.foe.set("is_passive", True)
    bout.foe.set("is_facing_right", True)
    bout.until(lambda: bout.hero.animation == "grab", Button.RIGHT)
    assert bout.foe.facing_right == faces_right


@pytest.mark.parametrize(("header", "animation"), [("", "grabattack"), ("grabfinish 1", "grab")])
def test_grabfinish_waits_for_the_grab_to_play_out(kit, header, animation):
    bout = holding(kit, f"{header}; anim grab; delay 40; frame")
    assert bout.tap(Button.ATTACK).hero.animation == animation


@pytest.mark.parametrize(("header", "in_front"), [("", 0), ("grabback 1", 2)])
def test_grabback_draws_the_holder_behind(kit, header, in_front):
    bout = holding(kit, f"{header}; grabdistance 8", BLUE)
    assert bout.run(2).colour(bout.hero) == COLOURS[in_front]


@pytest.mark.parametrize(
    ("rules", "buttons", "health"),
    [
        ("", 0, 70),
        ("", Button.UP | Button.JUMP, 100),
        ("autoland 1", 0, 100),
        ("autoland 2", Button.UP | Button.JUMP, 70),
    ],
)
def test_landing_from_a_throw(kit, rules, buttons, health):
    bout = holding(kit.rules(f"versusdamage 1; {rules}"), "throwdamage 30", rival="")
    assert bout.tap(Button.LEFT | Button.ATTACK).run(SECOND, 0, buttons).foe.health == health
