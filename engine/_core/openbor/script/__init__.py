"""What OpenBOR Script reaches: its part of the property table, which `declared` adds."""
