"""An item as data, and its entity folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image

from art.fighters.entity_folder import EntityFolder, crop
from art.fighters.palette import COLOURS, Sprite
from art.items.drawing import outlined

ITEM_TYPE, EFFECT_TYPE = 3, 4
PORTRAIT_SIZE = 16

Frame = tuple[Sprite, int]  # a picture and its ticks
Span = tuple[int, int]


@dataclass(frozen=True)
class Animation:
    name: str
    frames: Sequence[Frame]
    logic: Mapping[str, object] = field(default_factory=dict)  # further fields of its slot


@dataclass(frozen=True)
class Item:
    folder: str
    display_name: str
    icon: Sprite  # without an outline; shrunk to make the portrait
    animations: Sequence[Animation | None]
    entity_type: int = ITEM_TYPE
    logic: Mapping[str, object] = field(default_factory=dict)  # further fields of logic.json


def bounds(x: Span, height: Span, depth: Span) -> dict[str, object]:
    names = ("xMin", "xMax", "heightMin", "heightMax", "depthMin", "depthMax")
    return {"enabled": True, **dict(zip(names, x + height + depth, strict=True))}


def export_item(item: Item, entities: Path) -> None:
    folder = EntityFolder()
    pictures = [_pictures(slot, folder) if slot else None for slot in item.animations]
    folder.add_json("animations.json", {"animations": pictures})
    folder.add_json("spriteSettings.json", {"pivots": folder.pivots})
    folder.add_image("portrait.png", portrait(item.icon))
    logic = {
        "displayName": item.display_name,
        "entityType": item.entity_type,
        **item.logic,
        "animationsLogic": [_logic(slot) if slot else None for slot in item.animations],
    }
    folder.add_json("logic.json", logic)
    folder.save(entities / item.folder)


def _pictures(animation: Animation, folder: EntityFolder) -> dict[str, object]:
    frames = [{"imageId": folder.add_sprite(sprite), "duration": ticks} for sprite, ticks in animation.frames]
    return {"name": animation.name, "frames": frames}


def _logic(animation: Animation) -> dict[str, object]:
    duration = sum(ticks for _, ticks in animation.frames)
    return {"name": animation.name, "duration": duration, **animation.logic}


def portrait(icon: Sprite) -> Sprite:
    small = _shrunk(crop(icon)[0], PORTRAIT_SIZE - 2)
    margins = [((PORTRAIT_SIZE - side) // 2, (PORTRAIT_SIZE - side + 1) // 2) for side in small.shape]
    return outlined(np.pad(small, margins))


def _shrunk(sprite: Sprite, longest_side: int) -> Sprite:
    """Average the colours, then snap them back to the sprite's own."""
    scale = min(1, longest_side / max(sprite.shape))
    size = (round(sprite.shape[1] * scale), round(sprite.shape[0] * scale))
    image = Image.fromarray(np.dstack([COLOURS[sprite], (sprite > 0) * np.uint8(255)]))
    averaged = np.array(image.resize(size, Image.Resampling.BOX), int)
    values = np.unique(sprite[sprite > 0])
    nearest = ((averaged[:, :, None, :3] - COLOURS[values]) ** 2).sum(axis=3).argmin(axis=2)
    return np.where(averaged[:, :, 3] > 127, values[nearest], 0).astype(np.uint8)
