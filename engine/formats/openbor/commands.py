"""The commands that one kind of file takes. `check` and the compatibility page both go by these tables."""

from collections.abc import Callable
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from engine.formats.openbor.text import Line

Reader = TypeVar("Reader")
Handler = Callable[[Reader, Line], None]


class Support(Enum):
    WORKS = "works"
    INERT = "inert"
    """Rightly changes nothing: OpenBOR ignores it too, or it sets a limit that Beltline does not have."""
    MISSING = "missing"


class Command(NamedTuple, Generic[Reader]):
    support: Support
    handler: Handler[Reader] | None = None
    note: str = ""
    """Why it is inert, what is missing, or how it differs from OpenBOR on purpose."""


class CommandTable(Generic[Reader]):
    """`reader` is whatever gathers the file's content; each handler is given it and the line."""

    def __init__(self, title: str) -> None:
        self.title = title
        """Completes "a command of ..."."""
        self.commands: dict[str, Command[Reader]] = {}

    def add(self, names: str, handler: Handler[Reader], note: str = "") -> None:
        """`names` are apart by spaces. A name that ends in `#` takes any number there."""
        self._enter(names, Command(Support.WORKS, handler, note))

    def on(self, names: str, note: str = "") -> Callable[[Handler[Reader]], Handler[Reader]]:
        def decorate(handler: Handler[Reader]) -> Handler[Reader]:
            self.add(names, handler, note)
            return handler

        return decorate

    def inert(self, names: str, reason: str) -> None:
        self._enter(names, Command(Support.INERT, note=reason))

    def missing(self, names: str, note: str = "") -> None:
        self._enter(names, Command(Support.MISSING, note=note))

    def _enter(self, names: str, command: Command[Reader]) -> None:
        for name in names.split():
            assert name not in self.commands, name
            self.commands[name] = command

    def find(self, name: str) -> Command[Reader] | None:
        return self.commands.get(name) or self.commands.get(name.rstrip("0123456789") + "#")

    def run(self, reader: Reader, line: Line) -> None:
        """Never silent: a command that should act and does not is a warning."""
        command = self.find(line.command)
        if command is None:
            advice = line.suggest(line.command, self.commands, "remove it")
            line.warn(f"'{line.words[0]}' is no command of {self.title}, and is skipped; {advice}")
        elif command.handler:
            command.handler(reader, line)
        elif command.support is Support.MISSING:
            line.warn(f"'{line.command}' is unsupported and has no effect")
