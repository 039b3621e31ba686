"""The front end: fonts, shadows, arrows, the still screens and the scenes."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from art.fighters.canvas import ORIGIN_X, ORIGIN_Y
from art.fighters.characters import dex, ram, wren
from art.fighters.export import render
from art.fighters.moves import Character
from art.fighters.palette import COLOURS
from art.interface import fonts, logo, pictures
from art.interface.pixels import OUTLINE, Mask, colours, outlined
from art.rooftops import fixtures, roofs
from art.rooftops.files import HEIGHT, WIDTH, save, save_clip
from art.rooftops.terrain import draw_roof
from art.stages import signs
from art.stages.canvas import Plot, Scene

GRID = 16  # a font is this many cells each way, one for each byte
SHADOW_CENTRES = ((9, 3), (14, 5), (19, 6), (24, 8), (29, 9), (34, 11))  # fixed by the engine
CAPTION_TOP = 204
HINTS = (
    "Attack to fight, and to pick things up.",
    "Tap forward twice to run, then attack or jump.",
    "Special clears a crowd, and costs health.",
    "Walk into a foe to grab. Back and Attack throws.",
    "The tip of the pipe goes through any guard.",
    "Ram has a soft head. Wait until he pants.",
)


def _glyph(mask: Mask, ink: str) -> Image.Image:
    ramp = colours(pictures.INKS[ink])
    rows = np.arange(len(mask)) * fonts.ROWS_PER_GLYPH // len(mask)
    return Image.fromarray(outlined(mask, ramp[rows.clip(0, len(ramp) - 1)]))


def _font(glyphs: fonts.Glyphs, ink: str) -> Image.Image:
    cells = {code: _glyph(glyphs[chr(code)], ink) for code in range(33, 127)}
    cells[0] = _glyph(glyphs[fonts.FALLBACK], ink)  # OpenBOR takes the font's palette from this one
    width, height = (max(cell.size[axis] for cell in cells.values()) for axis in (0, 1))
    sheet = Image.new("RGBA", (width * GRID, height * GRID))
    for code, cell in cells.items():
        sheet.paste(cell, (code % GRID * width, code // GRID * height))
    return sheet


def _write(picture: Image.Image, top: int, text: str, glyphs: fonts.Glyphs, ink: str) -> None:
    """Centred."""
    advances = [4 if letter == " " else glyphs[letter].shape[1] + 1 for letter in text]
    x = (WIDTH - sum(advances)) // 2
    for letter, advance in zip(text, advances, strict=True):
        if letter != " ":
            picture.alpha_composite(_glyph(glyphs[letter], ink), (x, top))
        x += advance


def _shadow(centre_x: int, centre_y: int) -> Image.Image:
    """The engine multiplies the floor by it."""
    picture = Image.new("RGBA", (centre_x * 2, centre_y * 2))
    ImageDraw.Draw(picture).ellipse((0, 1, picture.width - 1, picture.height - 2), "#8880a0")
    return picture


def _view(hour: roofs.Hour, *plots: Plot) -> Image.Image:
    scene = Scene.blank(WIDTH, "view", HEIGHT)
    draw_roof(scene)
    scene.draw_plots(plots)
    picture = Image.new("RGBA", (WIDTH, HEIGHT))
    for layer in (roofs.heavens(hour), roofs.city(hour.far), roofs.city(hour.near), roofs.lit(scene, hour)):
        picture.alpha_composite(layer)
    return picture


def _title_sign(scene: Scene, width: int) -> None:
    for x in (30, width - 42):
        scene.matte.cylinder(x, 80, 4, fixtures.FOOT - 80, fixtures.IRON)
    signs.board(scene, 0, 26, width, 56)
    signs.neon_text(scene, width // 2, 39, "ROOFTOPS", "f858a0", 5, 0.2)
    signs.bulbs(scene, 4, 29, width - 8)
    signs.bulbs(scene, 4, 77, width - 8)
    scene.lamp(width // 2, 120, width, 110, "582038")


def _with_cast(picture: Image.Image, *cast: tuple[Character, int, int]) -> Image.Image:
    """Each stands at an x and faces a way."""
    picture = picture.copy()
    for character, x, facing in cast:
        standing = character.moves[0]
        assert standing is not None
        sprite = render(character.body, standing.frames[0])[:, ::facing]
        figure = Image.fromarray(np.dstack([COLOURS[sprite], (sprite > 0) * np.uint8(255)]))
        picture.paste(figure, (x - ORIGIN_X, CAPTION_TOP - 12 - ORIGIN_Y), figure)
    return picture


def _captioned(picture: Image.Image, lines: Sequence[str]) -> Image.Image:
    picture = picture.copy()
    picture.paste(f"#{OUTLINE}", (0, CAPTION_TOP, WIDTH, HEIGHT))
    for row, line in enumerate(lines):
        _write(picture, CAPTION_TOP + 6 + row * 13, line, fonts.small(), "plain")
    return picture


def _scenes() -> None:
    on, off = (_view(roofs.NIGHT, (sign, 110, 180)) for sign in (fixtures.live_sign, fixtures.dead_sign))
    heroes = (dex.CHARACTER, 50, 1), (wren.CHARACTER, 350, -1)
    every_night = ["Every night, the whole block dances to Owl FM."]
    tonight = ["Tonight Ram has pulled the plug, and his crew holds the stairs."]
    shots = [
        (on, every_night, 2600),
        (off, every_night, 120),
        (on, every_night, 200),
        (_with_cast(off, (ram.CHARACTER, 70, 1)), tonight, 2800),
        (_with_cast(off, (ram.CHARACTER, 70, 1)), [*tonight, "That leaves the roofs."], 2200),
    ]
    save_clip("scenes/story", [(_captioned(view, lines), delay) for view, lines, delay in shots])
    on, off = _with_cast(on, *heroes), _with_cast(off, *heroes)
    back = ["Owl FM is back on the air."]
    shots = [(off, [], 1200), (on, [], 100), (off, [], 300), (on, back, 2400), (on, [*back, "THE END"], 3000)]
    save_clip("scenes/ending", [(_captioned(view, lines), delay) for view, lines, delay in shots])


def _logo() -> Image.Image:
    picture, mark = Image.new("RGBA", (WIDTH, HEIGHT), f"#{OUTLINE}"), Image.fromarray(logo.logo())
    picture.alpha_composite(mark, ((WIDTH - mark.width) // 2, 76))
    _write(picture, 150, "presents", fonts.small(), "ice")
    return picture


def _how_to() -> Image.Image:
    picture = Image.new("RGBA", (WIDTH, HEIGHT), f"#{OUTLINE}")
    _write(picture, 34, "HOW TO PLAY", fonts.large(), "gold")
    for row, hint in enumerate(HINTS):
        _write(picture, 80 + row * 20, hint, fonts.small(), "plain")
    return picture


def _select() -> Image.Image:
    picture = _view(roofs.DUSK, (fixtures.water_tank, 14, 64), (fixtures.chimneys, 340, 44))
    _write(picture, 14, "WHO GOES UP?", fonts.large(), "gold")
    _write(picture, 38, "Left and right: fighter.  Up and down: colours.", fonts.small(), "plain")
    return picture


def build() -> None:
    faces = (fonts.small(), "plain"), (fonts.small(), "gold"), (fonts.bold(), "ice"), (fonts.large(), "fire")
    for suffix, (glyphs, ink) in zip(("", "2", "3", "4"), faces, strict=True):
        save(f"sprites/font{suffix}", _font(glyphs, ink))
    for number, centre in enumerate(SHADOW_CENTRES, 1):
        save(f"sprites/shadow{number}", _shadow(*centre))
    save("sprites/arrow", Image.fromarray(pictures.go_arrow()))
    save("bgs/logo", _logo())
    title = _view(roofs.NIGHT, (_title_sign, 56, 288))
    save("bgs/title", _with_cast(title, (dex.CHARACTER, 60, 1), (wren.CHARACTER, 340, -1)))
    save("bgs/titleb", Image.eval(_view(roofs.NIGHT).convert("RGB"), lambda level: level * 2 // 3))
    save("bgs/select", _select())
    save_clip("scenes/howto", [(_how_to(), 20_000)])
    _scenes()
