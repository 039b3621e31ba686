"""What OpenBOR Script reaches: its part of the property table."""

DECLARING_MODULES = (
    "event_locals",
    "animating",
)
"""Each adds its members to the table when it is imported, in this order."""
