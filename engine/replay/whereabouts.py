"""The ways from a replay to its game: what is written down, and how far a stranger's are followed."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from engine.content.paths import is_clutter, is_reserved
from engine.formats.marks import HOME, MODULE_FILES, PACK_MARKS
from engine.formats.openbor.container import is_module
from engine.formats.pack.locating import is_pack

TILDE = "~/"
_AUTOMOUNTS = ("net", "network", "afs", "smb", "nfs")
"""Top folders in which a mere look at a name may call the host of that name."""
_OVERLAY_MARKS = frozenset(
    (*PACK_MARKS, "backdrops", "interface", "music", HOME, *MODULE_FILES, "bgs", "chars", "scenes", "sprites")
)


def _home() -> Path | None:
    try:
        home = Path.home().resolve()
    except (RuntimeError, OSError):
        return None
    return home if home.name else None


def ways_to(target: Path, replay: Path) -> list[str]:
    """One survives moving the replay with its game, and one moving it alone. Neither names the home."""
    folder, home = replay.resolve().parent, _home()
    if home and target.is_relative_to(home):
        fixed = TILDE + target.relative_to(home).as_posix()
        if not folder.is_relative_to(home):
            return [fixed]
    else:
        fixed = target.as_posix()
    try:
        relative = Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # another drive
        return [fixed]
    return [f"./{relative}" if relative.startswith("~") else relative, fixed]


def _share_of(path: Path) -> tuple[str, ...]:
    """Empty for a local path. It looks at the name alone."""
    parts = tuple(part.lower() for part in path.parts)
    if path.anchor.replace("\\", "/").startswith("//"):
        return parts[:1]
    return parts[:3] if path.anchor == "/" and parts[1:2] and parts[1] in _AUTOMOUNTS else ()


def _candidates(ways: Sequence[str], replay: Path) -> Iterator[Path]:
    """The last is whatever has that name beside the replay, as when both were sent to a friend."""
    folder, home = replay.resolve().parent, _home()
    for way in (*ways, PureWindowsPath(ways[-1]).name):
        is_device = os.name == "nt" and is_reserved(PureWindowsPath(way).name)
        if not way or is_device or "\0" in way or re.match(r"[\\/]\?\?", way):
            continue
        base, rest = (home, way.removeprefix(TILDE)) if way.startswith(TILDE) else (folder, way)
        if base is not None:
            path = Path(os.path.normpath(base / rest))
            if _share_of(path) in ((), _share_of(base)):
                yield path


def _is_narrow(path: Path) -> bool:
    """No game is a whole disk or a whole home."""
    home, real = _home(), path.resolve()
    return real != real.parent and not (home and home.is_relative_to(real))


def _is_game(path: Path) -> bool:
    return (path.is_dir() or path.is_file()) and (is_module(path) or is_pack(path))


def _is_overlay(path: Path) -> bool:
    """A module's scripts can read whatever is laid over it, so not just any folder will do."""
    names = {entry.name.lower() for entry in path.iterdir() if not is_clutter(entry.name)}
    return not names or not names.isdisjoint(_OVERLAY_MARKS)


def follow(ways: Sequence[str], replay: Path, is_overlay: bool) -> Path | None:
    """The first that leads to a game, or to what looks like a part of one, and not over the network."""
    for path in _candidates(ways, replay):
        try:
            if (_is_overlay if is_overlay else _is_game)(path) and _is_narrow(path):
                return path
        except (OSError, ValueError, RuntimeError):
            continue
    return None
