"""What OpenBOR Script reaches: its part of the property table."""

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
)
"""Each adds its members to the table when it is imported, in this order."""
