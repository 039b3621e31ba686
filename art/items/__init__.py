"""Generates the pick-ups, weapons, containers and hazards of the Classic pack.

Things are painted from flat shapes (`drawing`) in the fighters' colour ramps and light, so that they match.
"""

from art.items import containers, effects, goodies, hazards, weapons
from art.items.export import export_item
from art.paths import CLASSIC


def build() -> None:
    for family in (goodies, weapons, containers, effects, hazards):
        for item in family.items():
            export_item(item, CLASSIC / "Entities")
