"""Draws the animations of exported entities as enlarged contact sheets, with hit boxes, weapons and victims.

It reads the exported files and places sprites as the engine does, so it checks pivots and timing too.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import cos, radians, sin
from pathlib import Path
from typing import Any

import click
from PIL import Image, ImageDraw, ImageOps

from art.fighters import ENTITIES

SHEET_WIDTH, SHEET_HEIGHT = 1800, 1300  # after enlarging
CELL, PIVOT_X, FLOOR_Y = (400, 320), 200, 260
MARGIN, LABEL_HEIGHT, WEAPON_LENGTH = 3, 5, 20
BACKGROUND, FLOOR, PIVOT, HIT_BOX, WEAPON = "#4a5070", "#3e4260", "#ffffff", "#ff4060", "#60ffc0"


class Exported:
    def __init__(self, name: str) -> None:
        self.path = ENTITIES / name
        if not self.path.is_dir():
            raise click.UsageError(f"{self.path} does not exist")
        self.logic = self._read("logic")
        self.pivots = self._read("spriteSettings")["pivots"]
        self.animations = self._read("animations")["animations"]

    def starts(self, slot: int) -> list[int]:
        return [0, *accumulate(frame["duration"] for frame in self.animations[slot]["frames"])][:-1]

    def draw(self, cell: Image.Image, slot: int, tick: int, at: tuple[int, int], facing: int = 1) -> None:
        frame = self.animations[slot]["frames"][sum(start <= tick for start in self.starts(slot)) - 1]
        image, pivot = Image.open(self.path / f"{frame['imageId']}.png"), self.pivots[frame["imageId"]]
        x, y = PIVOT_X + at[0], FLOOR_Y + at[1]
        left = x - (pivot["x"] if facing > 0 else image.width - pivot["x"])
        picture = image.convert("RGBA") if facing > 0 else ImageOps.mirror(image.convert("RGBA"))
        cell.alpha_composite(picture, (left, y + pivot["y"] - image.height))
        if weapon := frame.get("weapon"):
            x, y = x - weapon["position"]["x"], y + weapon["position"]["y"]
            angle = radians(weapon["direction"] * 45)
            tip = x - sin(angle) * WEAPON_LENGTH, y - cos(angle) * WEAPON_LENGTH
            ImageDraw.Draw(cell).line((x, y, *tip), WEAPON)

    def _read(self, name: str) -> Any:
        return json.loads((self.path / f"{name}.json").read_text())


def draw_cells(entity: Exported, slot: int, victim: Exported) -> Iterator[Image.Image]:
    """One picture for each frame, all cropped to the same rows."""
    cells = [_draw_cell(entity, slot, tick, victim) for tick in entity.starts(slot)]
    bounds = [cell.getbbox() or (0, 0, *CELL) for cell in cells]
    top, bottom = min(box[1] for box in bounds) - LABEL_HEIGHT, max(box[3] for box in bounds) + MARGIN
    for cell, (left, _, right, _) in zip(cells, bounds, strict=True):
        backed = Image.new("RGBA", CELL, BACKGROUND)
        ImageDraw.Draw(backed).rectangle((0, FLOOR_Y, *CELL), FLOOR)
        yield Image.alpha_composite(backed, cell).crop((left - 1, top, right + 1, bottom))


def _draw_cell(entity: Exported, slot: int, tick: int, victim: Exported) -> Image.Image:
    cell, logic = Image.new("RGBA", CELL), entity.logic["animationsLogic"][slot]
    if throw := logic.get("throwLogic"):
        key = [key for key in throw["offsets"] if key["frame"] <= tick][-1]
        facing = 1 if throw["opponentFacesSameDirection"] else -1
        anchor = entity.logic["backGrabOffset" if facing > 0 else "frontGrabOffset"]
        at = anchor - facing * key["offset"]["x"], key["offset"]["y"]
        victim.draw(cell, key["opponentAnimation"], tick, at, facing)
    entity.draw(cell, slot, tick, (0, 0))
    pen = ImageDraw.Draw(cell)
    pen.line((PIVOT_X, FLOOR_Y, PIVOT_X, FLOOR_Y + 2), PIVOT)
    for hit in logic.get("hitboxes", []):
        if 0 <= tick - hit["frame"] < hit.get("duration", logic["duration"]):
            box = hit["combatBounds"]
            left, right = PIVOT_X + box["xMin"], PIVOT_X + box["xMax"]
            pen.rectangle(
                (left, FLOOR_Y - box["heightMax"], right, FLOOR_Y - box["heightMin"]), None, HIT_BOX
            )
    return cell


def lay_out(cells: Sequence[tuple[str, Image.Image]], zoom: int) -> Iterator[Image.Image]:
    """Fill sheets row by row with labelled cells."""
    size = SHEET_WIDTH, SHEET_HEIGHT
    sheet, x, y, bottom = Image.new("RGB", size), 0, 0, 0
    for label, cell in cells:
        enlarged = cell.resize((cell.width * zoom, cell.height * zoom), Image.Resampling.NEAREST)
        if x + enlarged.width > SHEET_WIDTH:
            x, y = 0, bottom
        if y + enlarged.height > SHEET_HEIGHT:
            yield sheet.crop((0, 0, SHEET_WIDTH, bottom))
            sheet, x, y, bottom = Image.new("RGB", size), 0, 0, 0
        sheet.paste(enlarged, (x, y))
        ImageDraw.Draw(sheet).text((x + 2, y), label, PIVOT)
        x, bottom = x + enlarged.width, max(bottom, y + enlarged.height)
    yield sheet.crop((0, 0, SHEET_WIDTH, bottom))


@click.command(help="Write contact sheets of the entities NAMES to FOLDER.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, required=True)
@click.option("--slot", "-s", "slots", type=int, multiple=True, help="Only this slot; may be repeated.")
@click.option("--victim", default="Dodger", show_default=True, help="Who is thrown.")
@click.option("--zoom", default=3, show_default=True, type=click.IntRange(1, 4))
def main(folder: Path, names: tuple[str, ...], slots: tuple[int, ...], victim: str, zoom: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    thrown = Exported(victim)
    for name in names:
        entity = Exported(name)
        cells = [
            (f"{slot}.{index}", cell)
            for slot, animation in enumerate(entity.animations)
            if animation and (not slots or slot in slots)
            for index, cell in enumerate(draw_cells(entity, slot, thrown))
        ]
        if not cells:
            raise click.UsageError(f"{name} has none of those slots")
        for page, sheet in enumerate(lay_out(cells, zoom), start=1):
            sheet.save(path := folder / f"{name}-{page}.png")
            click.echo(path)


if __name__ == "__main__":
    main()
