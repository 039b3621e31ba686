"""Stage backdrops: a drawing toolkit, and one subpackage per stage.

Surfaces are drawn in daylight colours, then multiplied by an ambient colour plus banded coloured lamps.
Things that glow skip that step, neon also gets a halo, and wet ground mirrors the result.
One unit is one pixel and nothing is anti-aliased.
"""

from art.paths import CLASSIC
from art.stages import foundry, harbour, neon_row, title, tower
from art.stages.layers import Layer, save_layers

STAGES = {
    "NeonRow": neon_row.layers,
    "Harbour": harbour.layers,
    "Foundry": foundry.layers,
    "Tower": tower.layers,
    "Title": title.layers,
}


def render() -> dict[str, list[Layer]]:
    """Every stage's layers, back to front, by folder name."""
    return {name: layers() for name, layers in STAGES.items()}


def build() -> None:
    """Write every stage's layers as PNG files."""
    for name, layers in render().items():
        save_layers(layers, CLASSIC / "Backdrops" / name)
