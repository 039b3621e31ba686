"""Finished parallax layers and their files."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image


@dataclass(frozen=True)
class Layer:
    """A picture that starts at screen row 0. How it scrolls is the level file's business."""

    name: str
    image: Image.Image


def save_layers(layers: list[Layer], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for layer in layers:
        layer.image.save(folder / f"{layer.name}.png", optimize=True)
