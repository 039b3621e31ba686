"""The property table with OpenBOR Script's part in it. A game without scripts never waits for this import."""

from importlib import import_module

from engine._core.openbor.script.declaring import sure_reads
from engine._core.properties import PROPERTIES
from engine._core.table import CONSTANTS, FAMILIES

__all__ = ["CONSTANTS", "FAMILIES", "PROPERTIES", "sure_reads"]

DECLARING_MODULES = (
    "event_locals",
    "animating",
    "entity_animation",
    "entity_motion",
    "entity_states",
    "entity_combat",
    "entity_ties",
    "entity_records",
    "entity_lists",
    "model_data",
    "bonds",
    "summoning",
    "fighting",
    "surveying",
    "players",
    "variants",
    "levels",
    "reshaping",
    "endings",
    "drawing",
    "drawmethods",
    "artwork",
    "layers",
    "sounding",
    "legacy_aliases",
    "legacy_motion",
    "legacy_animation",
    "legacy_vitals",
    "legacy_defense",
    "legacy_conduct",
    "legacy_fighting",
    "legacy_looks",
    "legacy_models",
    "attack_properties",
)
"""Each adds its members to the table when it is imported, in this order."""

for name in DECLARING_MODULES:
    import_module(f"{__package__}.{name}")
