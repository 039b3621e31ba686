"""Generates the fighters and hit sparks of the Classic pack.

Bodies are modelled in 3D and shaded like pixel art; heads and hands are typed as text. A pose is solved into
a skeleton (`rig`), dressed (`wardrobe`), rasterised (`canvas`), shaded (`shading`) and saved with boxes taken
from the same joints (`export`).

To add a character, type its head in `grids/`, describe its body and moves in `characters/` and list it in
`characters.CAST`. `python -m art.fighters.strips FOLDER` draws every animation enlarged, for inspection.
"""

from art.fighters.characters import CAST
from art.fighters.export import export_character
from art.fighters.sparks import SPARKS, export_spark
from art.paths import CLASSIC

ENTITIES = CLASSIC / "Entities"


def build() -> None:
    for character in CAST:
        export_character(character, ENTITIES)
    for spark in SPARKS:
        export_spark(spark, ENTITIES)
