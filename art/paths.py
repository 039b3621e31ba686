"""Where generated files go."""

from pathlib import Path

CLASSIC = Path(__file__).resolve().parent.parent / "mods" / "Classic"
ROOFTOPS = CLASSIC.parent / "Rooftops" / "data"
