"""A module's HUD and fonts. Positions and colours are OpenBOR's."""

import io

import numpy as np
import pytest
from module_arcade import lettering
from PIL import Image

from engine import Button
from engine.shell.module.presenter import ModulePresenter

from module_kit import PALETTE, ModuleKit
from workshop import beltline

WHITE, BLACK, YELLOW, MAGIC = (255, 255, 255), (0, 0, 0), (248, 184, 64), (98, 180, 255)
SKY = PALETTE[4]
FOE = "spawn Dummy; coords 140 190; at 0"


@pytest.fixture
def kit(tmp_path):
    kit = ModuleKit(tmp_path)
    for colour in range(10, 15):
        kit.picture(f"data/{colour}.png", 16, 16, colour)
    return kit


class View:
    def __init__(self, kit, ticks=300):
        self.world = kit.start()
        self.presenter = ModulePresenter(self.world.game)
        self.step(ticks=ticks)

    def step(self, buttons=0, ticks=1):
        for _ in range(ticks):
            self.world.step(buttons)
            self.presenter.observe(self.world)
        with lettering() as self.written:
            self.frame = self.presenter.frame(self.world)
        return self

    def strike(self, ticks=16):
        return self.step(Button.ATTACK, 4).step(ticks=ticks)

    def at(self, x, y):
        return tuple(self.frame[y, x].tolist())

    def count(self, colour, row):
        return int((self.frame[row] == colour).all(axis=1).sum())


def test_the_stock_layout(kit):
    view = View(kit.hero("icon data/10.png").level("settime 50"))
    assert set(view.written) == {
        ("Hero - 0", 21, 2),
        ("x", 124, 9),
        ("3", 131, 2),
        ("49", 151, 6),
        ("Press Start", 201, 2),
    }
    assert [view.at(x, 12) for x in (19, 20, 21, 120, 121, 122)] == [SKY, WHITE, YELLOW, YELLOW, WHITE, BLACK]
    assert (view.at(2, 2), view.at(30, 20)) == (PALETTE[10], SKY)
    assert ("Credit 4", 201, 2) in view.step(ticks=100).written


@pytest.mark.parametrize(
    ("health", "colour", "length", "behind"),
    [
        (25, (255, 0, 0), 25, None),
        (50, YELLOW, 50, None),
        (100, (1, 2, 3), 100, None),
        (130, (0, 0, 255), 30, (1, 2, 3)),
        (250, (255, 150, 0), 50, (0, 0, 255)),
    ],
)
def test_lifebar_txt_grades_the_bar_and_stacks_what_does_not_fit(kit, health, colour, length, behind):
    view = View(kit.write("data/lifebar.txt", "color100 1 2 3").hero("health 300"), 1)
    view.world.players[0].set("health", health)
    assert view.step(ticks=400).count(colour, 12) == length
    assert behind is None or view.count(behind, 12) == 100 - length


def test_a_bar_can_be_an_upright_ratio_with_no_border(kit):
    view = View(kit.hero("health 200").campaign("lbarsize 4 40 1 1 1; p1life 9 99"), 1)
    view.world.players[0].set("health", 50)
    view.step(ticks=300)
    assert np.flatnonzero((view.frame[:, 10] == YELLOW).all(axis=1)).tolist() == list(range(130, 140))
    assert view.at(13, 99) == SKY


@pytest.mark.parametrize("hidden", [0, 1])
def test_the_foe_shows_with_its_alias_and_pain_unless_nolife(kit, hidden):
    kit.dummy(f"icon data/10.png; iconpain data/11.png; nolife {hidden}")
    view = View(kit.level("spawn Dummy; alias Bob; coords 140 190; at 0")).strike()
    assert (("Bob", 21, 19) in view.written, view.at(2, 19)) == (not hidden, SKY if hidden else PALETTE[11])
    assert (view.step(ticks=100).count(YELLOW, 29), view.at(2, 19)) == (
        (0, SKY) if hidden else (95, PALETTE[10])
    )


def test_mp_has_a_bar_and_an_icon_for_its_level(kit):
    kit.hero("mp 80; mprate 0; iconmplow data/10.png; iconmphigh data/11.png; iconmpmax data/12.png")
    view, shown = View(kit.campaign("typemp 2; mp1icon 50 50")), []
    for mp in 80, 40, 10:
        view.world.players[0].set("mp", mp)
        shown.append((view.step(ticks=100).count(MAGIC, 20), PALETTE.index(view.at(50, 50))))
    assert shown == [(80, 12), (40, 11), (10, 10)]


def test_food_is_named_and_its_bar_drains(kit):
    kit.model("Pie", "type item; health 40; icon data/10.png; anim idle; bbox 40 80 20 20; frame")
    view = View(kit.level("spawn Pie; coords 100 190; at 0")).strike(10)
    assert (("Pie", 21, 19) in view.written, view.at(2, 19)) == (True, PALETTE[10])
    assert view.count(YELLOW, 29) - 10 == view.step(ticks=10).count(YELLOW, 29)


def test_a_weapon_shows_its_icon_and_ammunition(kit):
    gun = "type item; subtype weapon; weapnum 1; typeshot 1; shootnum 7; iconw data/12.png"
    kit.model("Gun", f"{gun}; anim idle; bbox 40 80 20 20; frame").model(
        "Armed", "type none; anim idle; frame"
    )
    kit.hero("weapons Armed").campaign("p1iconw 60 60; p1shoot 80 60")
    view = View(kit.level("spawn Gun; coords 100 190; at 0")).strike(60)
    assert (view.at(60, 60), ("7", 80, 60) in view.written) == (PALETTE[12], True)


def test_a_rush_shows_from_its_second_hit_until_its_time_is_up(kit):
    view = View(kit.level(FOE).campaign("rush 1 1 Rush 0 0 Best 0 0; p1rush 1 50 2 60 3 70 4 80"))
    rush = {("Rush", 1, 50), ("2", 2, 60), ("Best", 3, 70), ("2", 4, 80)}
    assert not rush & set(view.strike(46).written)
    assert rush <= set(view.strike().written)
    assert not rush & set(view.step(ticks=201).written)


def test_ornaments_lie_under_and_over_the_bars(kit):
    view = View(kit.campaign("bgicon data/10.png 30 8; olicon data/11.png 60 8; scoreformat 1"))
    assert [view.at(35, 12), view.at(35, 20), view.at(65, 12)] == [YELLOW, PALETTE[10], PALETTE[11]]
    assert ("Hero - 000000000", 21, 2) in view.written


def test_a_boss_with_its_own_bar_shows_it_unhit(kit):
    view = View(kit.dummy("lifebarstatus 60 4 0 1; lifeposition 200 220; nameposition 200 210").level(FOE))
    assert (view.count(YELLOW, 222), ("Dummy", 200, 210) in view.written) == (60, True)


def test_notime_hides_the_clock_and_type_2_the_whole_hud(kit):
    assert (View(kit).at(148, 3), View(kit.level("notime 1")).at(148, 3)) == (WHITE, SKY)
    view = View(kit.level("type 2"))
    assert np.array_equal(view.frame, view.world.render())


def test_the_arrow_blinks_once_a_second_after_a_wait(kit):
    kit.picture("data/sprites/arrow.png", 70, 46, 12)
    view = View(kit.level("wait; at 0; spawn Dummy; health 1; coords 140 190; at 0")).strike()
    while not view.world.go_timer:
        view.step(ticks=10)
    shown = [view.step(ticks=10).at(245, 37) == PALETTE[12] for _ in range(40)]
    assert (sum(shown), shown[:20]) == (20, shown[20:])


def test_time_over_is_announced(kit):
    assert ("TIME OVER", 113, 110) in View(kit.level("settime 1"), 420).written


def sheet(kit, name, cell, index, glyphs):
    """`glyphs` has the first column and the width of each character."""
    image, buffer = Image.new("P", (16 * cell, 16 * cell)), io.BytesIO()
    image.putpalette([channel for colour in PALETTE for channel in colour])
    for character, (left, width) in glyphs.items():
        x, y = ord(character) % 16 * cell + left, ord(character) // 16 * cell
        image.paste(index, (x, y, x + width, y + 1))
    image.save(buffer, "PNG")
    return kit.write(f"data/sprites/{name}.png", buffer.getvalue())


def first_row(kit, text, font=0):
    frame = np.full((30, 60, 3), 100, np.uint8)
    ModulePresenter(kit.load()).art.font(font).draw(frame, 0, 0, text)
    return frame[0, :, 0]


@pytest.mark.parametrize(("flags", "columns"), [("", [1, 2, 3, 8, 9, 10]), ("1", [1, 2, 3, 21, 22, 23])])
def test_a_glyph_advances_by_its_width_and_a_tenth_of_a_cell_unless_monospaced(kit, flags, columns):
    sheet(kit, "font", 10, 1, {"\xe9": (1, 3)}).write("data/menu.txt", f"fontmonospace {flags}")
    assert np.flatnonzero(first_row(kit, "\xe9 \xe9") == 255).tolist() == columns


def test_a_mask_blends_its_font(kit):
    sheet(sheet(kit, "font2", 8, 1, {"A": (0, 2)}), "fontmask2", 8, 128, {"A": (0, 2)})
    assert first_row(kit, "A", 1)[:3].tolist() == [177, 177, 100]


def test_a_multibyte_font_takes_a_sheet_from_the_lead_byte(kit):
    sheet(sheet(kit, "font/00", 8, 1, {"A": (0, 2)}), "font/b0", 8, 2, {"A": (0, 3)})
    assert first_row(kit.write("data/menu.txt", "fontmbs 1"), "\xb0AA")[:6].tolist() == [200] * 3 + [
        255,
        255,
        100,
    ]


def test_a_missing_or_damaged_font_is_stood_in_for(kit):
    art = ModulePresenter(kit.write("data/sprites/font.png", b"junk").load()).art
    for font in 0, 7:
        frame = np.zeros((30, 60, 3), np.uint8)
        art.font(font).draw(frame, 5, 5, "Go")
        assert frame.any()


def test_a_screenshot_and_a_gif_have_the_hud(kit, tmp_path):
    kit.write("data/video.txt", "video 1")
    shot, gif = tmp_path / "shot.png", tmp_path / "run.gif"
    assert beltline("run", kit.folder, "--ticks", 200, "--screenshot", shot, "--gif", gif).returncode == 0
    with Image.open(shot) as picture, Image.open(gif) as animation:
        assert (picture.size, picture.getpixel((30, 12)), animation.n_frames) == ((480, 272), YELLOW, 20)
