"""Fills in the files under `templates`."""

import re
from pathlib import Path

_FOLDER = Path(__file__).parent / "templates"


def fill(template: str, /, **values: object) -> str:
    """Each `{{key}}` becomes its value."""
    text = (_FOLDER / template).read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda match: str(values[match[1]]), text)
