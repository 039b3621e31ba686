"""What the commands print."""

import io
import json
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, field
from types import TracebackType

import click

from engine import Diagnostic, LogLine, World
from engine.content.structs import struct

FAILURE = 1
"""The exit status for a fault in content or a script. Click uses 2 for wrong usage."""

_COLOURS = {"error": "red", "warning": "yellow"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""With the marks that reorder a line, and the surrogates that stand for raw bytes of a file's name."""


def plain(text: str) -> str:
    """Mods choose names and messages, and must not be able to steer the terminal with them."""
    return _CONTROL.sub("?", text)


def _tell(text: str) -> None:
    with suppress(OSError):  # a desktop sends this to a log, whose disk may be full
        click.echo(text, err=True)


def complain(text: str) -> None:
    _tell(plain(text))


def _show_crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    import traceback

    complain("".join(traceback.format_exception(kind, error, trace)).rstrip())


def guard_terminal() -> None:
    """A name that the terminal's encoding lacks is no error, and even a traceback is plain."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.excepthook = _show_crash


def styled(fault: Diagnostic) -> str:
    """Click drops the colours unless they go to a terminal."""
    place = click.style(plain(f"{fault.file}:{fault.line}:"), bold=True)
    severity = click.style(f"{fault.severity}:", fg=_COLOURS[fault.severity], bold=True)
    return f"{place} {severity} {plain(fault.message)}"


def complain_of(faults: Iterable[Diagnostic]) -> None:
    for fault in faults:
        _tell(styled(fault))


def show_log_line(line: LogLine) -> None:
    kind = click.style(f"{line.kind}:", fg=_COLOURS.get(line.kind), bold=True)
    _tell(plain(line.text) if line.kind == "print" else f"{kind} {plain(line.text)}")


def show_log(world: World) -> None:
    for line in world.read_log():
        show_log_line(line)


class Losses:
    """Tells of each file that could not be written. The run goes on, and fails at its end."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, text: str) -> None:
        self.count += 1
        show_log_line(LogLine("warning", text))


@struct
class Summary:
    """The result of `run` and `replay`. Counts add up over levels; the rest is of the last one."""

    ticks: int = 0
    outcome: str | None = None
    checksum: int = 0
    hits: int = 0
    kills: int = 0
    script_calls: int = 0
    script_errors: list[str] = field(default_factory=list)

    def add(self, world: World) -> None:
        self.ticks += world.tick
        self.outcome = world.outcome
        self.checksum = world.checksum()
        self.hits += world.hits
        self.kills += world.kills
        self.script_calls += world.script_calls
        self.script_errors += [error for error in world.script_errors if error not in self.script_errors]

    def show_and_exit(self, as_json: bool, losses: Losses) -> None:
        if as_json:
            click.echo(json.dumps(asdict(self)))
        else:
            ending = (self.outcome or "stopped").replace("_", " ")
            click.echo(
                f"{ending} after {self.ticks} ticks: {self.hits} hits, {self.kills} kills, "
                f"{self.script_calls} script calls, {len(self.script_errors)} script errors, "
                f"checksum {self.checksum}"
            )
        click.get_current_context().exit(FAILURE if self.script_errors or losses.count else 0)
