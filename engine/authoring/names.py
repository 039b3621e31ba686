"""The names that an author may give, which must serve as file names on every system."""

import re
from collections.abc import Iterable

from engine.authoring import AuthoringError
from engine.content.paths import is_reserved

LONGEST = 40


def check_name(name: str, what: str, in_module: bool = False) -> None:
    """A module's text files split their lines at spaces, and are read a byte to a character."""
    if in_module:
        pattern, advice = r"[A-Za-z0-9][A-Za-z0-9_-]*", "in a module, use only A to Z, digits, - and _"
    else:
        pattern, advice = r"[^\W_](?:[\w -]*[\w-])?", "use only letters, digits, inner spaces, - and _"
    if not re.fullmatch(pattern, name):
        advice += ", and begin with a letter or digit"
    elif len(name) > LONGEST:
        advice = f"keep it to {LONGEST} characters"
    elif is_reserved(name):
        advice = "Windows allows no file of that name"
    else:
        return
    raise AuthoringError(f"'{name}' cannot be the name of {what}; {advice}")


def namesake(name: str, known: Iterable[str]) -> str | None:
    return next((each for each in known if each.lower() == name.lower()), None)
