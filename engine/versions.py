"""The versions that replays name. docs/saves.md says when to raise one, and what goes with that."""

VERSION = "0.1.0"
"""Of Beltline, as in pyproject.toml."""

RULE_VERSIONS = {"classic": 1, "openbor": 1}
"""By rule set: that of packs, and that of modules."""
