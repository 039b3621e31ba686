"""Reads a game again, on a thread of its own, whenever one of its files is saved."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

import watchfiles

from engine import ContentError, Diagnostic, Game

QUIET_MILLISECONDS = 25
"""A burst of changes is over after so long without one."""
LONGEST_BURST_MILLISECONDS = 1000
HEARTBEAT_MILLISECONDS = 50
POLL_MILLISECONDS = 100
PATIENCE_SECONDS = 0.15
"""For the rest of a save, where a file is empty or missing or the game does not load."""
REVIEW_DELAY_SECONDS = 0.1
"""Lets the new content reach the screen before the search for traps takes the interpreter."""

_SCRATCH = re.compile(
    r"^[.#]|~$|^\d{4}$|\.(sw.|tmp|temp|bak|part|kate-swp)$|___jb_\w+___$|\.tmp\.", re.IGNORECASE
)
"""The names of editors' swap, backup and trial files."""


class Reloaded(NamedTuple):
    game: Game
    files: list[Path]
    noticed_at: float
    """By `time.perf_counter`."""


class Refused(NamedTuple):
    faults: list[Diagnostic]


class Reviewed(NamedTuple):
    warnings: list[Diagnostic]
    """All that the game has now."""


News = Reloaded | Refused | Reviewed


def _is_unfinished(file: Path) -> bool:
    try:
        return file.stat().st_size == 0 and not file.is_dir()
    except OSError:
        return True


def _lasting(burst: set[tuple[watchfiles.Change, str]]) -> set[Path]:
    """Leaves out a file that came and went beside one that stays: an atomic save's, whatever its name."""
    files = {Path(name) for _, name in burst}
    passing = {Path(name) for change, name in burst if change == watchfiles.Change.added}
    return files - {file for file in passing if not file.exists()} or files


class _Lookout:
    """Reports changes within some folders, or else to some files."""

    def __init__(self, places: list[Path], are_folders: bool, changes: SimpleQueue[set[Path]]) -> None:
        self._places = places
        self._are_folders = are_folders
        self._changes = changes
        self._stop, self.is_ready = Event(), Event()
        self._thread = Thread(target=self._run, name="watch", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _matters(self, _: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        inner = (path.relative_to(place).parts for place in self._places if path.is_relative_to(place))
        return any(not any(map(_SCRATCH.search, parts)) for parts in inner)

    def _watch(self, polls: bool | None) -> None:
        # A file is watched through its folder, or replacing it would end the watch.
        roots = {place if self._are_folders else place.parent for place in self._places}
        for burst in watchfiles.watch(
            *filter(Path.exists, roots),
            watch_filter=self._matters,
            debounce=LONGEST_BURST_MILLISECONDS,
            step=QUIET_MILLISECONDS,
            stop_event=self._stop,
            rust_timeout=HEARTBEAT_MILLISECONDS,
            yield_on_timeout=True,
            force_polling=polls,
            poll_delay_ms=POLL_MILLISECONDS,
            recursive=self._are_folders,
            ignore_permission_denied=True,
        ):
            self.is_ready.set()
            if files := _lasting(burst):
                self._changes.put(files)

    def _run(self) -> None:
        try:
            self._watch(None)
        except (OSError, RuntimeError):  # the system has run out of watches
            self._watch(True)
        finally:
            self.is_ready.set()


class Watcher:
    """A save made after it has been constructed is not missed."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._changes: SimpleQueue[set[Path]] = SimpleQueue()
        self._news: SimpleQueue[News] = SimpleQueue()
        self.is_idle = Event()
        """Clear while it reads the game."""
        self.is_idle.set()
        self._closing = Event()
        self._reviewer = ThreadPoolExecutor(1, "review")
        """A large module takes a second, which must not hold up the next save."""
        self._watched: set[Path] = set()
        self._lookouts: list[_Lookout] = []
        self._widen_watch()
        self._thread = Thread(target=self._run, name="reload", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._changes.put(set())
        self._thread.join()
        self._reviewer.shutdown()
        for lookout in self._lookouts:
            lookout.close()

    def take_news(self) -> list[News]:
        return [self._news.get() for _ in range(self._news.qsize())]

    def _widen_watch(self) -> None:
        """An edit, even a bad one, may have begun to inherit from another pack."""
        fresh = {place.resolve() for place in self._game.watched} - self._watched
        self._watched |= fresh
        for are_folders in True, False:
            if places := [place for place in fresh if place.is_dir() == are_folders]:
                self._lookouts.append(_Lookout(places, are_folders, self._changes))
        for lookout in self._lookouts:
            lookout.is_ready.wait()

    def _gather(self, seconds: float | None) -> set[Path]:
        """Waits for the first change, and adds any others that are in."""
        files: set[Path] = set()
        with suppress(Empty):
            files |= self._changes.get(timeout=seconds)
            while True:
                files |= self._changes.get_nowait()
        return files

    def _run(self) -> None:
        files: set[Path] = set()
        self._reviewer.submit(self._review, self._game)
        while not self._closing.is_set():
            if fresh := self._gather(None):
                files |= fresh
                if self._reload(files):
                    files = set()
                    self._reviewer.submit(self._review, self._game)

    def _reload(self, files: set[Path]) -> bool:
        noticed_at = time.perf_counter()
        if any(map(_is_unfinished, files)):
            files |= self._gather(PATIENCE_SECONDS)
        while faults := self._read():
            if not (more := self._gather(PATIENCE_SECONDS)):
                self._news.put(Refused(faults))
                return False
            files |= more
        self._news.put(Reloaded(self._game, sorted(file for file in files if not file.is_dir()), noticed_at))
        return True

    def _read(self) -> list[Diagnostic]:
        """Returns the errors that kept it from loading."""
        self.is_idle.clear()
        try:
            self._game = self._game.reloaded()
        except ContentError as error:
            return [fault for fault in error.diagnostics if fault.severity == "error"]
        except Exception as error:  # whatever went wrong, the next save must still be seen
            return [Diagnostic("error", str(self._game.path), 1, f"it cannot be read again: {error!r}")]
        finally:
            self._widen_watch()
            self.is_idle.set()
        return []

    def _review(self, game: Game) -> None:
        if self._closing.wait(REVIEW_DELAY_SECONDS) or game is not self._game:
            return
        from engine.lint import review

        try:
            traps = review(game)
        except Exception as error:  # an executor would swallow it
            traps = [Diagnostic("warning", str(game.path), 1, f"it cannot be checked for traps: {error!r}")]
        self._news.put(Reviewed([*game.diagnostics, *traps]))
