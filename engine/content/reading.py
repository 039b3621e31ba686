"""One reading of a game: the files that it opened and the work that it did, for the next to reuse."""

import gc
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from engine.content.diagnostics import Diagnostic, Place, Report
from engine.content.files import Asset, Files, UnreadableError
from engine.content.listing import archive_around
from engine.content.sound import verify_sound
from scripting.memo import Memo

Result = TypeVar("Result")

SOUND_ENDINGS = (".wav", ".ogg", ".oga", ".bor")


class Reporter(Protocol):
    @property
    def report(self) -> Report: ...


def _tell(context: Reporter, fault: Diagnostic) -> None:
    context.report.add(fault)


class Reading:
    """`earlier` is only read, so its game may go on running on another thread."""

    def __init__(self, earlier: "Reading | None" = None, reuses_work: bool = True) -> None:
        self.memo: Memo = Memo(earlier.memo if earlier and reuses_work else None)
        self.roots: dict[Path, None] = {}
        """The folders and archives that it has tried to open."""
        self.mentions: dict[Asset, Place] = {}
        """In a thorough reading of a module, the first line that names each file."""
        self.large_pictures: dict[Hashable, int] = {}
        """The pixels of each that a module keeps outside its album."""
        self._files: dict[Path, Files] = {}
        self._earlier: dict[Path, Files] = earlier._files if earlier else {}

    def open(self, root: Path, marks: Collection[str], overlay: Path | None = None, home: str = "") -> Files:
        """Raises UnreadableError."""
        place = root.resolve()
        on_disk = archive_around(place) or place
        self.roots.update(dict.fromkeys([on_disk, overlay.resolve()] if overlay else [on_disk]))
        files = self._files[place] = Files(
            root, marks, overlay, home, self._earlier.get(place), is_reload=bool(self._earlier)
        )
        return files

    @property
    def opened(self) -> list[Files]:
        return list(self._files.values())

    def files_at(self, root: Path) -> Files:
        return self._files[root.resolve()]

    def start_over(self) -> None:
        """Forgets what it has opened."""
        self.roots.clear()
        self._files.clear()

    def recall(
        self, key: Hashable, context: Reporter, work: Callable[[], Result], givens: object = None
    ) -> Result:
        """As `Memo.recall`, where each diagnostic in the context's report is a step."""
        report = context.report
        outer, report.listener = report.listener, lambda fault: self.memo.note(_tell, None, fault)
        try:
            return self.memo.recall(key, context, work, givens)
        finally:
            report.listener = outer

    def hold(self) -> None:
        for files in self._files.values():
            files.hold()

    def verify_changes(
        self, report: Report, picture_endings: tuple[str, ...], decode: Callable[[Asset], object]
    ) -> None:
        """A picture or sound that was just broken is an error, so that the last good one stays in play."""
        for asset in (asset for files in self._files.values() for asset in files.changed):
            try:
                if asset.path.lower().endswith(picture_endings):
                    decode(asset)
                elif asset.path.lower().endswith(SOUND_ENDINGS):
                    verify_sound(asset)
            except UnreadableError as error:
                report.error(Place(asset.location), f"the file {error}")

    @contextmanager
    def under_way(self) -> Iterator[None]:
        """Loading makes many objects and little garbage, so looking for cycles meanwhile is wasted."""
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            self._earlier = {}
            self.memo.forget_earlier()
            if was_collecting:
                gc.enable()
