"""Bounds the work of translating one module."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter

from scripting.openbor.contracts import Place, ScriptError
from scripting.openbor.tokens import Token

MAX_MODULE_WORDS = 4_000_000
MAX_SCRIPT_SECONDS, MAX_MODULE_SECONDS = 10, 60
"""Of CPU. They are for code whose shape makes the work grow faster than its words."""
WORD_LENGTH = 32
"""Text counts as a word more for each of so many characters."""

_text_of = attrgetter("text")


def words_in(tokens: Sequence[Token]) -> int:
    return len(tokens) + sum(map(len, map(_text_of, tokens))) // WORD_LENGTH


class Work:
    """Its methods raise ScriptError once there has been too much."""

    def __init__(self) -> None:
        self.words = 0
        self._seconds = 0.0
        """Spent on earlier scripts."""
        self._began = time.thread_time()
        self._next_look = 0.0
        """By the wall clock, which is cheaper to read, and never behind."""

    @contextmanager
    def on_script(self) -> Iterator[None]:
        self._began, self._next_look = time.thread_time(), 0
        try:
            yield
        finally:
            self._seconds += time.thread_time() - self._began

    def spend(self, words: int, place: Place) -> None:
        self.words += words
        if self.words > MAX_MODULE_WORDS:
            raise ScriptError(
                place,
                f"with their includes and macros, the module's scripts have over {MAX_MODULE_WORDS} words; "
                "#import shared functions rather than #include them",
            )
        self.mind_time(place)

    def mind_time(self, place: Place) -> None:
        if time.monotonic() < self._next_look:
            return
        spent = time.thread_time() - self._began
        if spent > MAX_SCRIPT_SECONDS:
            raise ScriptError(place, f"this script takes over {MAX_SCRIPT_SECONDS} s to translate; split it")
        if spent + self._seconds > MAX_MODULE_SECONDS:
            raise ScriptError(place, f"the module's scripts take over {MAX_MODULE_SECONDS} s to translate")
        left = min(MAX_SCRIPT_SECONDS, MAX_MODULE_SECONDS - self._seconds) - spent
        self._next_look = time.monotonic() + left
