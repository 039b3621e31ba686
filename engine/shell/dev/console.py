"""What developer play has to say: faults, which stay until they are mended, and a log."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine import Diagnostic, Game, LogLine
from engine.content.excerpts import line_at, lines_of, split_place
from engine.shell.cabinet import OnLog

KEPT_LINES = 100
MOST_TOLD = 20
"""Faults of one save that reach the terminal."""
FEW_WARNINGS = 3
"""A game that starts with more has them counted, not shown."""


class Fault(NamedTuple):
    diagnostic: Diagnostic
    source: str
    """The line at fault, if it could be read."""


@dataclass
class Entry:
    kind: str
    """A LogLine's, or "note"."""
    text: str
    tick: int | None
    count: int = 1


def _quote(diagnostic: Diagnostic) -> Fault:
    return Fault(diagnostic, line_at(lines_of(diagnostic.file), diagnostic.line))


def _identity(warning: Diagnostic) -> tuple[str, str]:
    """Lines shift as a file is edited."""
    return warning.file, warning.message


class Console:
    """Everything also goes to `terminal`."""

    def __init__(self, terminal: OnLog, game: Game) -> None:
        """The terminal has had the game's warnings of loading."""
        self.game = game
        self._terminal = terminal
        self.clock: Callable[[], int | None] = lambda: None
        self.entries: deque[Entry] = deque(maxlen=KEPT_LINES)
        self.refusals: list[Fault] = []
        """Why the files as they are now are not what is playing."""
        self.script_errors: dict[str, Fault] = {}
        """By a world's words for it."""
        self.warnings: list[Fault] = []
        self._told = set(map(_identity, game.diagnostics))
        self._old_warnings: set[tuple[str, str]] | None = None

    @property
    def errors(self) -> list[Fault]:
        return [*self.refusals, *self.script_errors.values()]

    def add(self, line: LogLine) -> None:
        self._terminal(line)
        if line.kind == "error":
            self.script_errors[line.text] = self._place(line.text)
        elif self.entries and (self.entries[-1].kind, self.entries[-1].text) == line:
            self.entries[-1].count += 1
            self.entries[-1].tick = self.clock()
        else:
            self.entries.append(Entry(*line, self.clock()))

    def note(self, text: str) -> None:
        self.add(LogLine("note", text))

    def _tell(self, faults: list[Diagnostic]) -> None:
        for fault in faults[:MOST_TOLD]:
            self._terminal(LogLine("print", str(fault)))
        if len(faults) > MOST_TOLD:
            self._terminal(
                LogLine("note", f"{len(faults) - MOST_TOLD} more; `beltline check` lists them all")
            )

    def refuse(self, faults: list[Diagnostic]) -> None:
        if faults != [each.diagnostic for each in self.refusals]:
            self._tell(faults)
        self.refusals = list(map(_quote, faults[:MOST_TOLD]))

    def _place(self, script_error: str) -> Fault:
        """A script is known by its path within the game, or else from the folder of its pack's neighbours."""
        place, message = split_place(script_error)
        label, line = place or (self.game.name, 1)
        asset, neighbour = self.game.asset(label), self.game.path.parent / label
        file = asset.location if asset else str(neighbour)
        return _quote(Diagnostic("error", file, line, message))

    def keep_script_errors(self, standing: Iterable[str]) -> None:
        self.script_errors = {text: self.script_errors.get(text) or self._place(text) for text in standing}

    def review(self, warnings: list[Diagnostic]) -> None:
        """Takes all that the game has now."""
        if self._old_warnings is None:
            self._old_warnings = set(map(_identity, warnings)) if len(warnings) > FEW_WARNINGS else set()
            if self._old_warnings:
                self.note(
                    f"the game has {len(warnings)} warnings, which 'beltline check' lists; new ones show here"
                )
        fresh = [each for each in warnings if _identity(each) not in self._old_warnings]
        self._tell([each for each in fresh if _identity(each) not in self._told])
        self._told = set(map(_identity, warnings))
        self.warnings = list(map(_quote, fresh[:MOST_TOLD]))
