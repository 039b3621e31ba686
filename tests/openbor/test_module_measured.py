"""Figures measured in OpenBOR 4.0 (commit 19e2edeb) with Beats of Rage, met within 2 ticks and 2 px.

The player is Max. His target is Ralf, changed only to have 500 health and neither move nor attack.
"""

import re
from itertools import groupby, pairwise

import pytest

import engine

from module_kit import shared_module
from module_traces import PIXELS_ALLOWED, TICKS_ALLOWED, play

START_X, START_Z = 100, 196
# Where Ralf spawns in each level: ahead of Max, nearer the camera, above the floor. At height 0 he would
# drop in from above the screen.
PLACES = [(60, 0, 1), (60, 13, 1), (60, 14, 1), (150, 30, 1), (150, 0, 0), (150, 0, 241)]
PLACES += [(32, 0, 1), (33, 0, 1), (25, 11, 1), (25, 12, 1)]
IN_REACH, OUT_OF_THE_WAY = (60, 0, 1), (150, 30, 1)

PRESSES = (50, 120, 190, 290)
CHAIN = " ".join(f"attack:{tick}" for tick in PRESSES)
# Max starts at the back of the floor, so Up moves him nowhere, but lets a grab begin at random.
SEIZE = "right:50-55 up:60-259"


def ticks(count):
    return pytest.approx(count, abs=TICKS_ALLOWED)


def px(length):
    return pytest.approx(length, abs=PIXELS_ALLOWED)


def write_overlay(folder, module, *, pause=False):
    def write(path, text):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "latin-1")

    ralf = (module / "data/chars/ralf/ralf.txt").read_text("latin-1")
    passive = "health 500\naimove nomove\naiattack noattack"
    write("data/chars/ralf/ralf.txt", re.sub(r"(?m)^health\s+\d+", passive, ralf))
    if pause:
        hero = (module / "data/chars/maxima/maxima.txt").read_text("latin-1")
        hero, changed = re.subn(r"attack\s+76 21 42 39 7.*", "attack 76 21 42 39 7 0 0 0 20", hero)
        assert changed
        write("data/chars/maxima/maxima.txt", hero)
    campaign = f"set Measured\nz {START_Z} 240\n"
    for number, (ahead, nearer, height) in enumerate(PLACES):
        campaign += f"file data/measured/{number}.txt\n"
        write(
            f"data/measured/{number}.txt",
            "background data/bgs/street/back.gif\npanel data/bgs/street/n03.gif\norder aaaaaaaaaa\n"
            f"spawn1 {START_X} -1\nwait\nat 0\n"
            f"spawn Ralf\ncoords {START_X + ahead} {START_Z + nearer} {height}\nat 0\n",
        )
    write("data/levels.txt", campaign)
    return folder


class Track(list):
    """One entity's state after each tick."""

    def first(self, test, after=0):
        found = [tick for tick, state in enumerate(self) if tick > after and state and test(state)]
        assert found, f"it did not happen after tick {after}; the animations were {self.animations()}"
        return found[0]

    def begins(self, animation, after=0):
        return self.first(lambda state: state.animation == animation, after)

    def lands(self, after):
        return self.first(lambda state: state.y <= 0, after)

    def lasts(self, animation):
        start = self.begins(animation)
        return self.first(lambda state: state.animation != animation, start) - start

    def touches_down(self, takeoff):
        """A body that bounces is off the floor again by the end of the tick."""
        return self.first(lambda state: state.y < 1, takeoff + 5)

    def apex(self, start, end):
        return max(range(start, end), key=lambda tick: self[tick].y)

    def animations(self, *ignored):
        names = [name for name, _ in groupby(state.animation for state in self if state)]
        return [name for name in names if name not in ignored]

    def frame_ticks(self, animation):
        """How long each frame of the animation was shown, in order."""
        runs = groupby((state.animation, state.frame) for state in self if state)
        return [len(list(run)) for (name, _), run in runs if name == animation]

    def wounds(self):
        """The damage taken, by tick."""
        steps = enumerate(pairwise(self), start=1)
        return {tick: a.health - b.health for tick, (a, b) in steps if a and a.health != b.health}


class Street:
    def __init__(self, folder, *, pause=False):
        module = shared_module("beats-of-rage")
        self.game = engine.load(module, overlay=write_overlay(folder, module, pause=pause))

    def play(self, place, buttons, length):
        """The tracks of Max and Ralf."""
        world = self.game.start(level=PLACES.index(place) + 1, players=["Max"], seed=0)
        moments = play(world, [buttons], length)
        return [Track(moment.get(name) for moment in moments) for name in ("Max", "Ralf")]


@pytest.fixture(scope="module")
def street(tmp_path_factory):
    return Street(tmp_path_factory.mktemp("overlay"))


def test_a_second_is_200_ticks(street):
    assert street.game.tick_rate == 200


@pytest.mark.parametrize(("held", "x", "z"), [("right", 70, 0), ("down", 0, 35), ("right+down", 70, 35)])
def test_a_second_of_walking(street, held, x, z):
    hero, _ = street.play(OUT_OF_THE_WAY, f"{held}:50-249", 300)
    assert (hero[-1].x - START_X, hero[-1].z - START_Z) == (px(x), px(z))


def test_walking_starts_at_full_speed(street):
    hero, _ = street.play(OUT_OF_THE_WAY, "right:50-99", 100)
    start = hero.first(lambda state: state.x > START_X)
    assert start == ticks(50)
    assert hero[start].x - START_X == pytest.approx(0.35, abs=0.01)


def test_jump(street):
    hero, _ = street.play(OUT_OF_THE_WAY, "jump:50", 250)
    takeoff = hero.begins("jump")
    apex = hero.apex(takeoff, 250)
    assert [state.y for state in hero[takeoff:][:4]] == pytest.approx([0.5, 2.5, 4.475, 6.425], abs=0.01)
    assert (apex - takeoff, hero[apex].y) == (ticks(80), px(81.5))
    assert hero.lands(takeoff) - takeoff == ticks(162)
    assert hero.lasts("jump") == ticks(164)


def test_forward_jump(street):
    hero, _ = street.play(OUT_OF_THE_WAY, "right:30-59 jump:50", 250)
    takeoff = hero.begins("jump")
    assert hero[hero.lands(takeoff)].x - hero[takeoff].x == px(81)
    assert hero[-1].x - hero[takeoff].x == px(81.5)
    assert (hero[takeoff + 100].x - hero[takeoff].x) * 2 == px(100)


def test_a_unit_of_delay_is_two_ticks(street):
    hero, _ = street.play(OUT_OF_THE_WAY, "right:100-199", 200)
    assert hero.frame_ticks("idle")[1] == 32
    assert hero.frame_ticks("walk")[1] == 28
    hero, _ = street.play(IN_REACH, CHAIN, 450)
    # A last frame shows for 2 more ticks before idle.
    assert hero.frame_ticks("attack1")[:5] == [10, 10, 10, 10, 10 + 2]
    assert hero.frame_ticks("attack2")[1] == 12
    _, ralf = street.play(IN_REACH, "attack:50", 250)
    assert ralf.frame_ticks("pain") == [ticks(24), 100, ticks(24 + 2)]


def test_lengths_of_animations(street):
    hero, _ = street.play(IN_REACH, CHAIN, 450)
    lengths = [hero.lasts(animation) for animation in ("attack1", "attack2", "attack3")]
    assert lengths == [ticks(52), ticks(86), ticks(110)]
    _, ralf = street.play(IN_REACH, "attack:50", 250)
    assert ralf.lasts("pain") == ticks(150)


def test_a_hit_has_no_pause_by_default(street):
    hitting, ralf = street.play(IN_REACH, "attack:50", 150)
    missing, _ = street.play(OUT_OF_THE_WAY, "attack:50", 150)
    assert ralf.wounds()
    assert hitting.lasts("attack1") == missing.lasts("attack1")


def test_a_pause_holds_both_fighters(tmp_path):
    hero, ralf = Street(tmp_path, pause=True).play(IN_REACH, "attack:50", 280)
    assert hero.lasts("attack1") == ticks(52 + 20)
    assert ralf.lasts("pain") == ticks(150 + 20)


def test_chain(street):
    hero, ralf = street.play(IN_REACH, CHAIN, 450)
    wounds = ralf.wounds()
    assert hero.animations("idle") == ["attack1", "attack1", "attack2", "attack3"]
    assert list(wounds.values()) == [7, 7, 14, 20]
    starts = [hero.begins(hero[hit].animation, press - 1) for hit, press in zip(wounds, PRESSES, strict=True)]
    delays = [hit - start for hit, start in zip(wounds, starts, strict=True)]
    assert delays == [ticks(20), ticks(20), ticks(36), ticks(58)]
    assert [ralf[hit].animation for hit in wounds] == ["pain", "pain", "pain", "fall"]
    assert ralf[max(wounds) - 1].x == px(START_X + 60)
    assert hero[starts[3] - 1].x - hero[starts[2] - 1].x == px(10)


@pytest.mark.parametrize(("nearer", "damage"), [(13, [7]), (14, [])])
def test_depth_of_a_hit(street, nearer, damage):
    _, ralf = street.play((60, nearer, 1), "attack:50", 120)
    assert list(ralf.wounds().values()) == damage


def flight(ralf, start):
    """Ticks count from `start`, and distances from where Ralf stood before it."""
    contact = ralf.touches_down(start)
    rest = ralf.lands(contact + 5)
    apex = ralf.apex(start, contact)
    idle = ralf.begins("idle", start)
    return {
        "apex": (apex - start, ralf[apex].y),
        "contact": (contact - start, ralf[contact].x - ralf[start - 1].x),
        "bounce": ralf[ralf.apex(contact, rest)].y,
        "rest": (rest - start, ralf[rest].x - ralf[start - 1].x),
        "rise": ralf.begins("rise", start) - start,
        "idle": (idle - start, ralf[idle].x - ralf[start - 1].x),
    }


def test_knockdown(street):
    _, ralf = street.play(IN_REACH, CHAIN, 850)
    assert flight(ralf, ralf.begins("fall")) == {
        "apex": (ticks(60), px(46.25)),
        "contact": (ticks(122), px(73.8)),
        "bounce": px(3.7),
        "rest": (ticks(155), px(78.75)),
        "rise": ticks(356),
        "idle": (ticks(448), px(58.75)),
    }


def test_walking_into_an_enemy_grabs_him(street):
    hero, ralf = street.play(IN_REACH, "right:50-299", 300)
    before = hero.begins("grab") - 1
    assert abs(ralf[before].x - hero[before].x) < 30.25
    assert ralf[-1].x - hero[-1].x == px(36)


@pytest.mark.parametrize(
    ("place", "approach", "grabs"),
    [
        pytest.param((32, 0, 1), "right:50-55", True, id="29.9 px ahead"),
        pytest.param((33, 0, 1), "right:50-57", False, id="30.2 px ahead"),
        pytest.param((25, 11, 1), "", True, id="11 px nearer"),
        pytest.param((25, 12, 1), "", False, id="12 px nearer"),
    ],
)
def test_reach_of_a_grab(street, place, approach, grabs):
    hero, _ = street.play(place, f"{approach} up:60-259", 260)
    assert ("grab" in hero.animations()) == grabs


def test_attacks_in_a_grab(street):
    hero, ralf = street.play((32, 0, 1), f"{SEIZE} attack:300 attack:450 attack:600", 750)
    assert hero.animations("idle", "walk", "grab") == ["grabattack", "grabattack", "attack3"]
    assert list(ralf.wounds().values()) == [10, 10, 20]


def test_throw(street):
    hero, ralf = street.play((32, 0, 1), f"{SEIZE} left+attack:300", 850)
    release = ralf.begins("fall")
    figures = flight(ralf, release)
    assert figures["apex"][1] == px(81.5)
    assert figures["contact"] == (ticks(162), px(-203.75))
    assert figures["bounce"] == px(6.01)
    assert figures["rest"] == (ticks(205), px(-217.19))
    assert (figures["rise"], figures["idle"][0]) == (ticks(406), ticks(498))
    assert list(ralf.wounds().items()) == [(ticks(ralf.touches_down(release)), 21)]
    assert hero.begins("idle", release) - release == ticks(114)


def test_an_enemy_placed_on_screen_drops_in(street):
    _, ralf = street.play((150, 0, 0), "", 10)
    # The measured 241.3 px was one draw of the screen's height plus up to 40.
    assert 240 - PIXELS_ALLOWED <= ralf[ralf.first(bool)].y <= 280


def test_a_drop_of_241_px_takes_140_ticks(street):
    _, ralf = street.play((150, 0, 241), "", 200)
    spawned = ralf.first(bool)
    assert ralf.lands(spawned) - spawned == ticks(140)
