"""Neon, light boxes, bulbs, posters and graffiti."""

from collections.abc import Sequence

from art.stages.canvas import Point, Scene
from art.stages.lettering import small_print, small_print_width, strokes, write
from art.stages.pixels import rgb

_POSTER_MOTIFS = (
    "....00. ...00.. ..00... .00000. ...00.. ..00... .0.....",
    "...0... ..000.. 0000000 .00000. ..000.. .00.00. .0...0.",
    ".00000. 0000000 0..0..0 0..0..0 000.000 .00000. .0.0.0.",
    "..000.. .00000. .00000. ..000.. ...0... .00000. 0000000",
)


def _blend(colour: str, other: str, share: float) -> str:
    return bytes(int(channel) for channel in rgb(colour) * (1 - share) + rgb(other) * share).hex()


def tubes(scene: Scene, lines: Sequence[Sequence[Point]], colour: str) -> None:
    """Neon: a 3 px stroke round a pale 1 px core."""
    for line in lines:
        scene.neon.line(line, colour, 0.8, width=3)
    for line in lines:
        scene.neon.line(line, _blend(colour, "fff4f0", 0.72))


def neon_text(
    scene: Scene, centre: int, top: int, text: str, colour: str, scale: float = 2, slant: float = 0
) -> None:
    """Neon lettering, and its light on the wall."""
    tubes(scene, strokes(centre, top, text, scale, slant), colour)
    reach = round(len(text) * scale * 4) + 36
    scene.lamp(centre, top + round(3 * scale), reach, 52, _blend(colour, "000000", 0.25))


def board(scene: Scene, x: int, y: int, width: int, height: int, colour: str = "282038") -> None:
    """A bolted backing board with its shadow."""
    scene.matte.shade(x + 1, y + height, width - 1, 2)
    scene.matte.bevel(x, y, width, height, colour)
    for u in (x + 2, x + width - 3):
        for v in (y + 2, y + height - 3):
            scene.matte.dot(u, v, colour, 2.2)


def blade_sign(scene: Scene, x: int, y: int, text: str, colour: str, wall_x: int) -> None:
    """An upright sign, 17 px wide, on brackets that reach to `wall_x`."""
    height = len(text) * 10 + 8
    for row in (y + 4, y + height - 7):
        scene.matte.line([(wall_x, row), (x + 8, row)], "383048", width=2)
    scene.matte.bevel(x, y, 17, height, "282038")
    scene.neon.outline(x + 1, y + 1, 15, height - 2, _blend(colour, "000000", 0.2), 2)
    for index, letter in enumerate(text):
        write(scene.neon, x + 8, y + 5 + index * 10, letter, _blend(colour, "ffffff", 0.5))
    scene.lamp(x + 8, y + height // 2, 38, height, _blend(colour, "000000", 0.45))


def bulbs(scene: Scene, x: int, y: int, width: int, colour: str = "f0c070") -> None:
    for index, u in enumerate(range(x, x + width - 1, 5)):
        scene.neon.box(u, y, 2, 2, colour, 1 if index % 3 else 0.62)


def plate(scene: Scene, centre: int, top: int, text: str, paper: str, ink: str) -> None:
    """A small enamel notice."""
    width = small_print_width(text) + 6
    scene.matte.bevel(centre - width // 2, top, width, 9, paper)
    small_print(scene.matte, centre, top + 2, text, ink)


def poster(scene: Scene, x: int, y: int) -> None:
    """A 15 x 21 fly poster with a torn corner."""
    pen, paper = scene.matte, scene.pick("d8c8a0 c87060 90b8b0 d8b058 c0a0c0")
    pen.shade(x + 1, y + 1, 15, 21, 0.7)
    pen.box(x, y, 15, 21, paper)
    pen.stamp(x + 4, y + 3, scene.random.choice(_POSTER_MOTIFS), scene.pick("802848 283060 302030"))
    for row in (13, 15, 17):
        pen.box(x + 2, y + row, scene.random.randint(6, 11), 1, "504060")
    pen.polygon([(x + 14, y + 16), (x + 14, y + 20), (x + 10, y + 20)], paper, 0.55)


def graffiti(scene: Scene, centre: int, top: int, text: str, colour: str, scale: float = 2.5) -> None:
    pen = scene.matte
    write(pen, centre + 1, top + 1, text, "282040", scale, 6, 0.3)
    write(pen, centre, top, text, colour, scale, 4, 0.3)
    write(pen, centre, top - 1, text, _blend(colour, "ffffff", 0.45), scale, 1, 0.3)
    for line in strokes(centre, top, text, scale, 0.3):
        x, y = max(line, key=lambda point: point[1])
        pen.box(int(x), int(y) + 2, 1, scene.random.randint(0, 7), colour, 0.8)
