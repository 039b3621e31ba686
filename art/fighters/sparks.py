"""Hit sparks: a white flash swells to a star, hollows out and leaves flying streaks."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.entity_folder import EntityFolder
from art.fighters.moves import EntityType
from art.fighters.palette import Sprite, Tone, pixel

TICKS_PER_FRAME = 2
RED, ORANGE = pixel("red", Tone.BASE), pixel("amber", Tone.BASE)
YELLOW, WHITE = pixel("amber", Tone.LIGHT), pixel("ink", Tone.HIGHLIGHT)


class Spark(NamedTuple):
    folder: str
    display_name: str
    radius: float
    spikes: tuple[float, ...]  # lengths as shares of the radius, evenly spread


class Stage(NamedTuple):
    """Sizes are shares of the spark's radius."""

    size: float
    hollow: float
    layers: tuple[tuple[float, int], ...]  # scale and colour, outermost first


SPARKS = (
    Spark("SmallHit", "Small hit", 12.5, (1, 0.7, 0.95, 0.75, 1, 0.68, 0.9)),
    Spark("BigHit", "Big hit", 22, (1, 0.66, 0.92, 0.7, 1, 0.62, 0.96, 0.72, 0.9, 0.64)),
)
STAGES = (
    Stage(0.7, 0, ((1, YELLOW), (0.82, WHITE))),
    Stage(1.05, 0, ((1, RED), (0.84, YELLOW), (0.6, WHITE))),
    Stage(1.12, 0.27, ((1, RED), (0.86, YELLOW), (0.66, WHITE))),
    Stage(1.18, 0.58, ((1, ORANGE), (0.82, YELLOW))),
    Stage(1.22, 0.76, ((1, RED), (0.88, ORANGE))),
)
CORE = 0.42  # the star's radius between spikes


def export_spark(spark: Spark, entities: Path) -> None:
    folder = EntityFolder()
    frames = [
        {"imageId": folder.add_sprite(draw_spark(spark, stage)), "duration": TICKS_PER_FRAME}
        for stage in STAGES
    ]
    folder.add_json("animations.json", {"animations": [{"name": "Spark", "frames": frames}]})
    folder.add_json("spriteSettings.json", {"pivots": folder.pivots})
    logic = {
        "displayName": spark.display_name,
        "entityType": EntityType.EFFECT,
        "animationsLogic": [{"name": "Spark", "duration": len(STAGES) * TICKS_PER_FRAME}],
    }
    folder.add_json("logic.json", logic)
    folder.save(entities / spark.folder)


def draw_spark(spark: Spark, stage: Stage) -> Sprite:
    distance = np.hypot(X, Y) / spark.radius
    position = (np.arctan2(Y, X) - 0.2) / (2 * np.pi) * len(spark.spikes)
    nearest = np.round(position)
    length = np.array(spark.spikes)[nearest.astype(int) % len(spark.spikes)]
    # Interpolating the inverse radius keeps the sides of a spike straight.
    edge = 1 / (1 / length + (1 / CORE - 1 / length) * abs(position - nearest) * 2)
    sprite = np.zeros(X.shape, np.uint8)
    for scale, colour in stage.layers:
        sprite[distance < edge * stage.size * scale] = colour
    sprite[distance < stage.hollow * np.sqrt(length)] = 0
    return sprite
