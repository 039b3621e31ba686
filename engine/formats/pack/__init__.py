"""Packs: JSON, PNG and Lua, played by the Classic rules."""
