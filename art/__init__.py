"""Generates the art and sound of the bundled packs. Not part of the wheel."""
