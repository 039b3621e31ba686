"""Says why a file is not in a game, where "check the path" would puzzle someone who can see it there."""

import re
from dataclasses import replace
from functools import partial

from engine.content.diagnostics import Diagnostic, Place, Report
from engine.content.files import Files
from engine.content.listing import LEADS_OUT
from engine.content.paths import climbs_out, is_clutter, key_of

MOST_WARNINGS = 20
LONGEST_PATH = 512

_ABSOLUTE = re.compile(r"[\\/]|[A-Za-z]:")
_MISSING = re.compile(
    r"""there\ is\ no\ (?:(?:picture|sound|music|script|animation|(?:\w+\ )?file)\ )?'(.+?)'(?=[;,\ ]|$)
    | (?:there\ is\ no|has\ no|cannot\ find)\ ([^\s']*[/\\.].*?)(?=[;,]|\ to\ \w+$)""",
    re.VERBOSE,
)
"""The ways in which the loaders name a file that they lack."""


def why_missing(files: Files, path: str) -> str | None:
    """A clause with the cause and the remedy. None if the file simply is not there."""
    path = path[:LONGEST_PATH].strip('"')
    key = key_of(path)
    is_at_home = files.home and key.lstrip("/").startswith(f"{files.home}/")
    if _ABSOLUTE.match(path) and not is_at_home:
        return "a path is never absolute, but starts in the game's folder; copy the file into the game"
    if climbs_out(key):
        return f"it {LEADS_OUT}"
    parts = key.lstrip("/").split("/")
    for count in range(len(parts), 0, -1):
        if skipped := files.skipped.get("/".join(parts[:count])):
            return f"'{skipped.path}' {skipped.cause}"
    if key != "." and is_clutter(key):
        return "hidden files and folders are no part of a game; rename it"
    if files.has_guessed_names and not key.isascii():
        return "the zip does not say what code page its names are in; unpack it, or zip it with UTF-8 names"
    return None


def _explained(files: Files, fault: Diagnostic) -> Diagnostic:
    found = _MISSING.search(fault.message[: 2 * LONGEST_PATH])
    if not (found and (cause := why_missing(files, found[1] or found[2]))):
        return fault
    consequence = fault.message[found.end() :].partition(";")[0]
    return replace(fault, message=f"{fault.message[: found.end()]}{consequence}: {cause}")


def is_gap(fault: Diagnostic) -> bool:
    """Whether `report_gaps` gave it."""
    return bool(re.search(r"' is left out[ ,].*since it ", fault.message))


def report_gaps(files: Files, report: Report) -> None:
    """Warns of what `files` leaves out. The first to be given to a report explains its missing files."""
    report.explain = report.explain or partial(_explained, files)
    # Beside a module's own folders there is often a copy of OpenBOR.
    own = (files.home, "tests", "..") if files.home else ("",)
    gaps = [each for each in (*files.skipped.values(), *files.shadowed) if each.path.lower().startswith(own)]
    for number, each in enumerate(gaps[:MOST_WARNINGS], 1):
        rest = len(gaps) - number if number == MOST_WARNINGS else 0
        others = f" (and so are {rest} more)" if rest else ""
        report.warning(Place(each.location), f"'{each.path}' is left out{others}, since it {each.cause}")
