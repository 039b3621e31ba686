"""What must be known of a config.json before the rest of its pack can be read."""

import json
from typing import Any

from engine.content.diagnostics import ContentError, Place
from engine.content.files import Asset, UnreadableError, decode_text
from engine.content.json_outline import Outline
from engine.content.lenient_json import JsonError, parse_json
from engine.content.text import composed
from engine.formats.pack.respelling import member, respelt
from engine.formats.pack.schema import FORMAT_VERSION

VERSION_KEY = "formatVersion"


class FormatError(ContentError):
    """The pack is in a format that this Beltline does not know, so nothing else is said of it."""


def _peek(config: Asset, key: str) -> Any:
    try:
        return member(parse_json(decode_text(config.read())), key)
    except (UnreadableError, JsonError):
        return None  # for whoever reads all of it to report


def name_in(config: Asset) -> str | None:
    name = _peek(config, "name")
    return composed(name) if isinstance(name, str) else None


def check_format(config: Asset) -> None:
    """Raises FormatError."""
    written = _peek(config, VERSION_KEY)
    version = respelt(written, int)
    if written is None or (type(version) is int and 1 <= version <= FORMAT_VERSION):
        return
    if type(version) is int and 0 < version < 10**6:
        message = (
            f"this pack has format version {version}, and this Beltline reads up to {FORMAT_VERSION}; "
            "update Beltline"
        )
    else:
        message = (
            f"'{VERSION_KEY}' is {json.dumps(written)[:40]}, which is no version of the pack format; "
            f"write {FORMAT_VERSION}, and keep the pack's own version in a comment"
        )
    line = Outline(decode_text(config.read())).nearest([VERSION_KEY]).line
    raise FormatError.at(Place(config.location, line), message)
