"""How an attack's properties move its victim: falls, pauses, freezing, turning and pulling."""

import pytest
from module_bout import DEPTH, FELLS, SECOND, Bout, about, punch

from engine import Button


@pytest.mark.parametrize("lines", ["attack.reaction.fall.force {}", "attack 60 50 40 20 10 {}"])
@pytest.mark.parametrize(
    ("force", "count", "reactions"),
    [
        (0, 0, ["pain", "pain"]),
        (1, 0, ["fall"]),
        (1, 1, ["fall"]),
        (2, 4, ["pain", "fall"]),
        (5, 4, ["fall"]),
    ],
)
def test_the_victim_falls_when_its_knockdown_count_is_used_up(kit, lines, force, count, reactions):
    bout = Bout(kit, punch(lines.format(force)), f"knockdowncount {count}")
    assert [bout.strike_again().foe.animation for _ in reactions] == reactions


@pytest.mark.parametrize(
    ("lines", "x", "up", "z"),
    [
        ("", 1.2, 3, 0),
        ("attack.reaction.fall.velocity.x 2", 2, 3, 0),
        ("attack.reaction.fall.velocity.x -0.5", -0.5, 3, 0),
        ("attack.reaction.fall.velocity.y 5", 1.2, 5, 0),
        ("attack.reaction.fall.velocity.z 0.5", 1.2, 3, 0.5),
        ("dropv 4 0.6 -0.5", 0.6, 4, -0.5),
        ("blast 60 50 40 20 10", 2.5, 3, 0),
    ],
)
def test_the_velocity_of_a_fall(kit, lines, x, up, z):
    """Speeds are pixels in two ticks, in which gravity takes 0.1 from the speed upward."""
    bout = Bout(kit, punch(f"{FELLS}; {lines}")).strike().run(40)
    assert (bout.foe.x, bout.foe.depth) == (about(140 + 20 * x), about(DEPTH + 20 * z))
    assert max(bout.film(lambda: bout.foe.height, 100)) == about(up * up / 0.2)


def time_on_the_floor(bout, until, *buttons):
    bout.strike().until(lambda: bout.foe.height == 0)
    ticks = 0
    while bout.foe.animation != until and ticks < 10 * SECOND:
        bout.run(2, 0, Button.UP).run(2, 0, *buttons)
        ticks += 4
    return ticks


@pytest.mark.parametrize("lines", ["attack.staydown.rise.time 120", "staydown 120 0"])
def test_staying_down(kit, lines):
    usual, longer = (time_on_the_floor(Bout(kit, punch(f"{FELLS}; {more}")), "rise") for more in ("", lines))
    assert longer - usual == 120


@pytest.mark.parametrize("lines", ["attack.staydown.attack.time 120", "staydown 0 120"])
def test_putting_off_a_rise_attack(kit, lines):
    rival = "bounce 0; risetime -400; anim riseattack; frame"
    usual, longer = (
        time_on_the_floor(
            Bout(kit, punch(f"{FELLS}; {more}"), rival=rival), "riseattack", Button.UP | Button.ATTACK
        )
        for more in ("", lines)
    )
    assert (usual, longer) == (pytest.approx(0, abs=8), pytest.approx(120, abs=8))


@pytest.mark.parametrize(
    "lines",
    [
        "attack.reaction.freeze.mode 1; attack.reaction.freeze.time 150",
        "stun 1; attack.reaction.freeze.time 150",
        "freeze 60 50 40 20 10 75",
    ],
)
def test_freezing_holds_the_victim_still(kit, lines):
    bout = Bout(kit, punch(lines), rival="").strike()
    assert bout.foe.get("is_frozen")
    assert bout.until(lambda: bout.foe.x > 140, 0, Button.RIGHT) == pytest.approx(150, abs=4)


def test_a_freeze_time_alone_freezes_nobody(kit):
    assert Bout(kit, punch("attack.reaction.freeze.time 150")).strike().foe.animation == "pain"


@pytest.mark.parametrize("lines", ["attack.reaction.pain.disable 1", "noreflect 1"])
def test_a_painless_hit(kit, lines):
    bout = Bout(kit, punch(lines)).strike()
    assert (bout.foe.health, bout.animations(bout.foe, 50)) == (90, ["idle"])


@pytest.mark.parametrize(
    "lines",
    [
        "attack.reaction.pause.time 30",
        "attack 60 50 40 20 10 0 0 0 30",
        "burn 60 50 40 20 10 0 0 0 30",
        "shock 60 50 40 20 10 0 0 0 30",
        "steal 60 50 40 20 10 0 0 0 30",
    ],
)
def test_a_pause_holds_both(kit, lines):
    bout = Bout(kit, punch(lines)).strike()
    attacker = bout.until(lambda: bout.hero.frame == 2)
    victim = attacker + bout.until(lambda: bout.foe.frame == 1)
    assert (attacker, victim) == (about(10 + 30), about(20 + 30))


def test_an_attacker_pauses_once_for_a_crowd(kit):
    bout = Bout(kit, punch("attack.reaction.pause.time 30"))
    crowd = [bout.spawn("Dummy", 130 + step) for step in range(4)]
    assert bout.strike().until(lambda: bout.hero.frame == 2) == about(10 + 30)
    assert {dummy.health for dummy in crowd} == {90}


@pytest.mark.parametrize(
    "command", ["attack.reaction.reposition.direction", "attack.reposition.direction", "forcedirection"]
)
@pytest.mark.parametrize(
    ("direction", "ahead", "behind"),
    [
        ("None", "left", "right"),
        ("Left", "left", "left"),
        ("Right", "right", "right"),
        ("Same", "right", "right"),
        ("Opposite", "left", "left"),
        ("Toward", "left", "right"),
        ("Away", "right", "left"),
    ],
)
def test_turning_the_victim(kit, command, direction, ahead, behind):
    bout = Bout(kit, punch(f"attack.coordinates 0 50 100 20; {command} {direction}"))
    victims = [bout.spawn("Dummy", x, facing_right=way, passive=True) for x in (140, 60) for way in (0, 1)]
    bout.strike()
    assert ["right" if each.facing_right else "left" for each in victims] == [ahead, ahead, behind, behind]


@pytest.mark.parametrize(
    "lines",
    [
        "attack.reaction.reposition.mode {}; attack.reaction.reposition.distance 20",
        "attack.reposition.mode {}; attack.reposition.distance 20",
        "grabin {} 20",
    ],
)
@pytest.mark.parametrize(("mode", "places"), [(0, (100, 150)), (1, (100, 120)), (2, (115, 135))])
def test_pulling_the_victim_in(kit, lines, mode, places):
    bout = Bout(kit, punch(lines.format(mode)), x=150).strike()
    assert (bout.hero.x, bout.foe.x) == places


def test_a_knockdown_pulls_nobody_in(kit):
    bout = Bout(kit, punch(f"{FELLS}; grabin 2 20"), x=150).strike()
    assert (bout.hero.x, bout.foe.x) == (100, about(150))
