"""Generates the fighters and hit sparks of the Classic pack.

Bodies are modelled in 3D and shaded like pixel art; heads and hands are typed as text. A pose is solved into
a skeleton (`rig`), dressed (`wardrobe`), rasterised (`canvas`), shaded (`shading`) and saved with boxes taken
from the same joints (`export`).

To add a character, type its head in `grids/` and describe its body and moves in `characters/`.
`python -m art.fighters NAME` exports it, and `python -m art.fighters.strips OUT NAME` draws it enlarged.
"""

from collections.abc import Sequence

from art.fighters.characters import find_character, folder_names
from art.fighters.export import export_character
from art.fighters.sparks import SPARKS, export_spark
from art.paths import CLASSIC

ENTITIES = CLASSIC / "Entities"


def build(names: Sequence[str] = ()) -> None:
    """Export the named entity folders, or all of them."""
    sparks = {spark.folder: spark for spark in SPARKS}
    for name in names or [*folder_names(), *sparks]:
        if name in sparks:
            export_spark(sparks[name], ENTITIES)
        else:
            export_character(find_character(name), ENTITIES)
