"""Lets one reading of a game reuse the work of the last, wherever the work would go the same way."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

Result = TypeVar("Result")

Step = tuple[Callable[..., object], tuple[object, ...], object]
"""A function, its arguments after the context, and what it returned."""


class _Entry(NamedTuple):
    givens: object
    steps: list[Step]
    result: Any


class Memo:
    """Work depends on its key, its givens and its steps: all that it asks of, or does to, its context.

    To reuse work, its steps are taken again in order, in the new context. At the first that gives another
    answer the work is done afresh, so taking a step twice must do no harm. Results are shared between
    readings: they are never changed, and like the steps they hold no context.
    """

    def __init__(self, earlier: "Memo | None" = None) -> None:
        self._earlier: dict[Hashable, _Entry] = earlier._entries if earlier else {}
        self._entries: dict[Hashable, _Entry] = {}
        self._steps: list[Step] | None = None
        """Of the work in hand."""

    def recall(
        self, key: Hashable, context: object, work: Callable[[], Result], givens: object = None
    ) -> Result:
        outer, self._steps = self._steps, None
        try:
            entry = self._earlier.get(key)
            if entry is None or entry.givens != givens or not _goes_alike(entry.steps, context):
                steps = self._steps = []
                entry = _Entry(givens, steps, work())
        finally:
            self._steps = outer
        self._entries[key] = entry
        result: Result = entry.result
        return result

    def ask(self, function: Callable[..., Result], context: object, *arguments: object) -> Result:
        """Takes a step. Those that it takes in turn are its own affair."""
        outer, self._steps = self._steps, None
        try:
            answer = function(context, *arguments)
        finally:
            self._steps = outer
        if outer is not None:
            outer.append((function, arguments, answer))
        return answer

    def asker(self, function: Callable[..., Result], context: object) -> Callable[..., Result]:
        """For one piece of work: asks each distinct question once."""
        return cache(partial(self.ask, function, context))

    def note(self, function: Callable[..., object], answer: object, *arguments: object) -> None:
        """Records a step that the caller has taken itself."""
        if self._steps is not None:
            self._steps.append((function, arguments, answer))

    def forget_earlier(self) -> None:
        self._earlier = {}


def _goes_alike(steps: list[Step], context: object) -> bool:
    for function, arguments, expected in steps:
        answer = function(context, *arguments)
        if answer is not expected and answer != expected:
            return False
    return True
