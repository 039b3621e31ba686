"""What the presenter draws, read back from its pixels."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from engine import Bot, Button, ContentError, LogLine
from engine.shell.font import Ink
from engine.shell.hud import SEAT_INKS
from engine.shell.log_panel import LogPanel
from engine.shell.presenter import Presenter
from engine.shell.skin import Fill, Skin

from shell_support import count, lettering


@pytest.fixture(scope="module")
def skin(classic):
    return Skin(classic)


@pytest.fixture
def bars(pack):
    """Replaces bar.png with flat colours. Returns a world, its presenter, and a reader of bar lengths."""
    cells = np.array([[(1, 254, fill, 255) for fill in Fill]], np.uint8)
    Image.fromarray(cells.repeat(4, 0).repeat(4, 1)).save(pack.write("Interface/bar.png", b""), "PNG")
    world = pack.arena()
    presenter = Presenter(world.game)

    def lengths(ticks=1, buttons=Button.NONE):
        for _ in range(ticks):
            world.step(buttons)
            presenter.observe(world)
        frame = presenter.frame(world)
        found = {fill: (frame == (1, 254, fill)).all(axis=2).sum() // 4 for fill in Fill if fill}
        return {fill: length for fill, length in found.items() if length}

    return world, lengths


def test_a_bar_is_26_tiles_and_lost_health_trails_in_red(bars):
    world, lengths = bars
    hero = world.spawn("Axel", 100, 190, player=0)
    assert lengths() == {Fill.PLAYER: 26 * 4}
    hero.set("health", 64)
    assert lengths(10) == {Fill.PLAYER: 16 * 4, Fill.LOST: 10 * 4}
    assert lengths(120) == {Fill.PLAYER: 16 * 4, Fill.EMPTY: 10 * 4}


def test_the_opponent_appears_when_hit_in_the_colour_of_its_spare_bars(bars):
    world, lengths = bars
    world.spawn("Axel", 100, 190, player=0)
    foe = world.spawn("Galsia", 140, 190, facing_right=False, passive=True)
    assert Fill.FOE not in lengths()
    shown = lengths(15, Button.ATTACK)
    assert foe.health < 96
    assert (shown[Fill.FOE], shown[Fill.LOST]) == (foe.health, 96 - foe.health)
    foe.set("lives", 1)
    assert lengths()[Fill.ONE_SPARE] == foe.health


def test_a_container_that_is_hit_is_no_opponent(bars):
    world, lengths = bars
    world.spawn("Axel", 100, 190, player=0)
    world.spawn("Crate", 140, 190)
    before = world.entities[1].animation
    assert all(set(lengths(1, Button.ATTACK)) == {Fill.PLAYER} for _ in range(20))
    assert not any(each.name == "Crate" and each.animation == before for each in world.entities)


def test_only_players_who_share_a_fighter_are_marked(classic, skin):
    world = classic.arena()
    for seat, name in enumerate(("Axel", "Max", "Axel")):
        world.spawn(name, 60 + 100 * seat, 190, player=seat)
    world.step(ticks=200)
    frame = Presenter(classic).frame(world)
    tags = [lettering(skin.bold, f"{seat + 1}P", SEAT_INKS[seat]) for seat in range(3)]
    assert [count(frame[40:120, 100 * seat :][:, 40:80], tags[seat]) for seat in range(3)] == [1, 0, 1]


def test_a_portrait_takes_its_owners_colours(pack, skin):
    pack.image("face.png", (16, 16), (1, 2, 3, 255))
    frame = np.zeros((20, 20, 3), np.uint8)
    skin.portrait(pack.load().asset("face.png"), ((0x010203, 0x040506), (0x040506, 0))).draw(frame, 0, 0)
    assert (frame == (4, 5, 6)).all(axis=2).sum() == 16 * 16


def test_a_boss_has_a_bar_before_it_is_hit(bars):
    world, lengths = bars
    boss = world.spawn("Galsia", 140, 190, passive=True)
    assert lengths() == {}
    boss.set("is_boss", True)
    boss.set("health", 48)
    shown = lengths(200)
    assert shown[Fill.FOE] == shown[Fill.EMPTY] > 0


@pytest.mark.parametrize("width", [320, 400])
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_every_seat_is_shown_whole(classic, skin, width, seats):
    carry = {"players": [{"name": "Axel", "lives": 5 + each, "score": 1234 + each} for each in range(seats)]}
    world = classic.start(width=width, carry=carry)
    frame = Presenter(classic).frame(world)
    font = skin.bold if seats <= 2 else skin.small
    assert count(frame, lettering(font, "DEX", Ink.ICE)) == seats
    for each in range(seats):
        assert count(frame, lettering(font, f"00{1234 + each}", Ink.GOLD)) == 1
        assert count(frame, lettering(font, f"x{5 + each}", Ink.ICE)) == 1
    assert count(frame, lettering(skin.large, "99", Ink.FIRE)) == 1


def test_title_streak_and_go_come_and_go_and_the_world_is_untouched(classic, skin):
    world, unwatched, presenter = classic.start(seed=1), classic.start(seed=1), Presenter(classic)
    arrow = np.zeros((skin.go.height, skin.go.width, 3), np.uint8)
    skin.go.draw(arrow, 0, 0)

    def shows(picture, when):
        while not when():
            assert world.tick < 10000
            buttons = Bot().buttons(world)
            world.step(buttons)
            unwatched.step(buttons)
            presenter.observe(world)
        return count(presenter.frame(world), picture)

    title, hits = lettering(skin.large, "NEON ROW", Ink.ICE), lettering(skin.bold, "HITS!", Ink.GOLD)
    assert [shows(each, lambda: world.tick == 30) for each in (title, hits, arrow)] == [1, 0, 0]
    assert shows(hits, lambda: world.seats[0].streak == 2)
    assert not shows(title, lambda: world.tick > 300)
    assert shows(arrow, lambda: world.go_timer)
    began = world.tick
    assert {shows(arrow, lambda wait=wait: world.tick == began + wait) for wait in range(0, 40, 5)} == {0, 1}
    assert world.checksum() == unwatched.checksum()


def test_a_shake_moves_the_scene_and_then_ends(pack):
    pack.entity("Heavy", knockedDownQuakeEffect=1)
    world = pack.arena()
    presenter = Presenter(world.game)
    world.spawn("Axel", 100, 190, player=0)
    world.spawn("Heavy", 140, 190, facing_right=False, passive=True).set("health", 1)
    shakes, moved = [], []
    for _ in range(200):
        world.step(Button.ATTACK)
        presenter.observe(world)
        shakes += [range(world.tick, world.tick + e.ticks) for e in world.events if e.kind == "shake"]
        if not np.array_equal(presenter.frame(world)[110:], world.render()[110:]):
            moved.append(world.tick)
    assert moved
    assert moved == sorted(set().union(*shakes))


def test_every_printable_character_has_a_glyph_of_its_own(skin):
    for font in (skin.small, skin.bold, skin.large):
        glyphs = {lettering(font, each, Ink.PLAIN).tobytes() for each in [*map(chr, range(32, 127)), "€"]}
        assert len(glyphs) == 96
        assert np.array_equal(lettering(font, "€", Ink.PLAIN), lettering(font, "\x1b", Ink.PLAIN))


def test_wrapping_loses_nothing(skin):
    text = "Scripts/" + "long" * 30 + ".lua:3: attempt to call a nil value\nin update"
    lines = list(skin.small.wrap(text, 100))
    assert max(map(skin.small.measure, lines)) <= 100
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert lines[-1] == "in update"


def test_an_error_outlasts_a_flood_of_prints_and_then_expires(skin):
    panel = LogPanel(skin, 320)
    panel.add(LogLine("error", "a.lua:1: slip"), now=0)
    for number in range(100):
        panel.add(LogLine("print", f"line {number}"), now=1)
    frame = np.zeros((224, 320, 3), np.uint8)
    assert panel.draw(frame, now=2)
    assert count(frame, lettering(skin.small, "a.lua:1: slip", Ink.ALARM)) == 1
    assert count(frame, lettering(skin.small, "line 99", Ink.PLAIN)) == 1
    panel.add(LogLine("log", "for the terminal alone"), now=20)
    assert not panel.draw(frame, now=20)


@pytest.mark.parametrize(
    "name", ["font", "font_small", "font_large", "inks", "bar", "portrait_frame", "go", "arrows"]
)
def test_a_replaced_picture_is_used_or_refused_by_name(pack, name):
    path = f"Interface/{name}.png"
    pack.write(path, b"not a picture")
    game = pack.load()
    with pytest.raises(ContentError, match=rf"{name}\.png:1: error"):
        Presenter(game)
    for size, alpha in (((1, 1), 255), ((17, 5), 255), ((336, 18), 0), ((672, 600), 255)):
        pack.image(path, size, (255, 255, 255, alpha))
        try:
            result = Presenter(game).frame(game.start()).shape
        except ContentError as error:
            result = error.diagnostics[0].file
        assert result in ((224, 400, 3), str(pack.root / path))


def test_a_large_portrait_and_a_long_name_stay_in_their_places(pack, skin):
    pack.entity("Hero", base="Axel", displayName="Maximilian the Unabridged")
    pack.image("Entities/Hero/portrait.png", (50, 50), (1, 2, 3, 255))
    game = pack.load()
    frame = Presenter(game).frame(game.start(players=["Hero"]))
    assert (frame == (1, 2, 3)).all(axis=2).sum() == 16 * 16
    assert count(frame, lettering(skin.bold, "MAXI", Ink.ICE)) == 1
    assert count(frame, lettering(skin.bold, "..", Ink.ICE)) == 1


def test_the_presenter_does_not_import_sdl():
    check = "import sys, engine.shell.presenter; sys.exit('sdl2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], timeout=60).returncode == 0
