"""The module's files, as script streams read them."""

from engine.content.files import UnreadableError
from engine.formats.openbor.source import Source

LARGEST_FILE = 8 << 20


def read_file(source: Source, path: bytes) -> bytes | None:
    """None if it is missing, unreadable or too large."""
    asset = source.find(path.decode("latin-1"))
    try:
        content = asset.read() if asset else None
    except UnreadableError:
        return None
    return content if content is None or len(content) <= LARGEST_FILE else None
