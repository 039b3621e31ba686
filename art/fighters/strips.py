"""Draws each animation of the exported entities as an enlarged strip, with its hit boxes.

It reads the exported files and places sprites as the engine does, so it checks pivots and timing too.
"""

import json
from pathlib import Path
from typing import Any

import click
from PIL import Image, ImageDraw

from art.fighters import ENTITIES

ZOOM = 3
MARGIN = 3
BACKGROUND, FLOOR, PIVOT, HIT_BOX = "#4a5070", "#3e4260", "#ffffff", "#ff4060"


def draw_strip(entity: Path, slot: int) -> Image.Image:
    pivots = _read(entity, "spriteSettings")["pivots"]
    frames = _read(entity, "animations")["animations"][slot]["frames"]
    hits = _read(entity, "logic")["animationsLogic"][slot].get("hitboxes", [])
    placed = [
        (Image.open(entity / f"{f['imageId']}.png").convert("RGBA"), pivots[f["imageId"]]) for f in frames
    ]
    floor = max(image.height - pivot["y"] for image, pivot in placed) + MARGIN
    height = floor + max(0, *(pivot["y"] for _, pivot in placed)) + MARGIN
    width = sum(image.width + MARGIN for image, _ in placed) + MARGIN
    strip = Image.new("RGBA", (width * ZOOM, height * ZOOM), BACKGROUND)
    pen = ImageDraw.Draw(strip)
    pen.rectangle((0, floor * ZOOM, *strip.size), FLOOR)
    left, tick = MARGIN, 0
    for frame, (image, pivot) in zip(frames, placed, strict=True):
        x, top = left + pivot["x"], floor + pivot["y"] - image.height
        enlarged = image.resize((image.width * ZOOM, image.height * ZOOM), Image.Resampling.NEAREST)
        strip.alpha_composite(enlarged, (left * ZOOM, top * ZOOM))
        pen.line((x * ZOOM, floor * ZOOM, x * ZOOM, strip.height), PIVOT)
        for hit in hits:
            if 0 <= tick - hit["frame"] < hit["duration"]:
                box = hit["combatBounds"]
                edges = (x + box["xMin"], floor - box["heightMax"], x + box["xMax"], floor - box["heightMin"])
                pen.rectangle([edge * ZOOM for edge in edges], outline=HIT_BOX)
        left, tick = left + image.width + MARGIN, tick + frame["duration"]
    return strip


def _read(entity: Path, name: str) -> Any:
    return json.loads((entity / f"{name}.json").read_text())


@click.command(help="Write an enlarged strip of every animation to FOLDER.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for entity in sorted(file.parent for file in ENTITIES.glob("*/animations.json")):
        for slot, animation in enumerate(_read(entity, "animations")["animations"]):
            if animation:
                draw_strip(entity, slot).save(folder / f"{entity.name}-{slot:02}.png")


if __name__ == "__main__":
    main()
