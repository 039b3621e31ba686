"""Finds the pictures, samples, music and other files that a world's scripts name."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine._core.openbor.view import ModuleView
from engine.content.files import Asset, UnreadableError
from engine.content.missing import why_missing
from engine.formats.openbor.compiler import CompiledModule
from engine.formats.openbor.events import Track
from engine.formats.openbor.source import IMAGE_ENDINGS, MUSIC_ENDINGS

NO_SAMPLE = -1
FULL_VOLUME = 100
LONGEST_PATH = 512
LARGEST_STREAM = 8 << 20
MOST_WARNINGS = 200
MOST_ADDED = 1 << 16
LARGEST_OFFSET = 2**31 - 1

Item = TypeVar("Item")


class Mix(NamedTuple):
    sound: Asset
    levels: tuple[int, int] = (FULL_VOLUME, FULL_VOLUME)
    loops: bool = False


class _Playlist(Generic[Item]):
    """The module's own items, and after them what scripts have asked for. Scripts never see the numbers."""

    def __init__(self) -> None:
        self._numbers: dict[Item, int] = {}
        self.added: list[Item] = []

    def number(self, item: Item, first: int) -> int:
        if item not in self._numbers and len(self.added) < MOST_ADDED:
            self._numbers[item] = len(self.added)
            self.added.append(item)
        return first + self._numbers[item] if item in self._numbers else -1


class Media:
    def __init__(self, compiled: CompiledModule, warn: Callable[[str], None]) -> None:
        self.use(compiled)
        self._warn = warn
        self._missing: set[str] = set()
        self._unreadable: set[Asset] = set()
        self._mixes = _Playlist[Mix]()
        self._tunes = _Playlist[Track]()

    def use(self, compiled: CompiledModule) -> None:
        """After a reload, what scripts have asked for follows the new edition's own items."""
        self._props = compiled.props
        self._view: ModuleView = compiled.view
        self._sounds, self._tracks = compiled.sounds, compiled.tracks

    @property
    def services(self) -> dict[str, Callable[..., object]]:
        return {
            "read_file": self._read_file,
            "load_sprite": self._load_sprite,
            "measure_picture": self._view.measure,
            "measure_text": self._measure_text,
            "load_sample": self._load_sample,
            "mix_sample": self._mix_sample,
            "load_track": self._load_track,
        }

    def mix(self, number: int) -> Mix:
        own = len(self._sounds)
        return Mix(self._sounds[number]) if number < own else self._mixes.added[number - own]

    def track(self, number: int) -> Track:
        own = len(self._tracks)
        if number < own:
            return self._tracks[number]
        track = self._tunes.added[number - own]  # perhaps asked for before a reload
        return track._replace(music=track.music and self._props.source.files.find(track.music.path))

    def _find(self, kind: str, path: bytes, endings: Sequence[str] = ()) -> Asset | None:
        name = path[:LONGEST_PATH].decode("latin-1")
        asset = self._props.source.find(name, endings)
        if asset is None:
            cause = why_missing(self._props.source.files, name)
            self._complain(kind, name, f"is missing: {cause}" if cause else "is missing")
        return asset

    def _complain(self, kind: str, name: str, fault: str) -> None:
        if name not in self._missing and len(self._missing) < MOST_WARNINGS:
            self._missing.add(name)
            self._warn(f"a script asks for the {kind} '{name}', which {fault}")

    def _read_file(self, path: bytes) -> bytes | None:
        """Scripts test for a file by opening it, so one that is simply not there is no fault."""
        source, name = self._props.source, path[:LONGEST_PATH].decode("latin-1")
        if (asset := source.find(name)) is None:
            if cause := why_missing(source.files, name):
                self._complain("file", name, f"is missing: {cause}")
            return None
        if asset in self._unreadable:
            return None
        try:
            if len(content := asset.read()) > LARGEST_STREAM:
                raise UnreadableError(f"is larger than the limit of {LARGEST_STREAM >> 20} MiB for a stream")
        except UnreadableError as error:
            self._unreadable.add(asset)
            self._complain("file", name, str(error))
            return None
        return content

    def _load_sprite(self, path: bytes, mask_path: bytes | None) -> int | None:
        picture = self._find("picture", path, IMAGE_ENDINGS)
        mask = self._find("picture", mask_path, IMAGE_ENDINGS) if mask_path else None
        return self._props.sprite_number(picture, mask) if picture else None

    def _measure_text(self, text: bytes, font: int) -> int:
        lettering = self._props.font(font)
        return lettering.measure(text.decode("latin-1")) if lettering else 0

    def _load_sample(self, path: bytes) -> int:
        sample = self._find("sound", path)
        return self._props.number(sample) if sample else NO_SAMPLE

    def _mix_sample(self, sample: int, left: int, right: int, loops: int) -> int:
        left, right = (max(0, min(level, FULL_VOLUME)) for level in (left, right))
        sound = self._props.file(sample)
        return (
            self._mixes.number(Mix(sound, (left, right), loops != 0), len(self._sounds))
            if sound
            else NO_SAMPLE
        )

    def _load_track(self, path: bytes | None, loops: bool, offset: int) -> int:
        music = self._find("music", path, MUSIC_ENDINGS) if path else None
        return self._tunes.number(Track(music, max(0, min(offset, LARGEST_OFFSET)), loops), len(self._tracks))
