"""The bundled packs; installed as `engine.mods`."""
