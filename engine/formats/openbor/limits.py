"""How much of each thing a module may have. A line can stand for many rows, so totals are limited too."""

from collections import Counter
from collections.abc import Iterable

from engine.content.diagnostics import MOST_IN_ALL, Place, suggest
from engine.content.limit import Limit


class Totals:
    """What one reading of a module has used up."""

    def __init__(self) -> None:
        self._used = Counter[Limit]()
        self._suggestions = 0

    def used(self, limit: Limit) -> int:
        return self._used[limit]

    def note(self, limit: Limit, count: int) -> None:
        """Leaves any refusal to the next `add`."""
        self._used[limit] += count

    def add(self, limit: Limit, count: int, place: Place) -> None:
        self.note(limit, count)
        limit.enforce(self._used[limit], place)

    def suggest(self, name: str, known: Iterable[str], otherwise: str) -> str:
        """Each takes a millisecond, so there are no more than a report lists."""
        self._suggestions += 1
        return suggest(name, known, otherwise) if self._suggestions <= MOST_IN_ALL else otherwise


FILE_BYTES = Limit(4 << 20, "a module's text file may have at most {} bytes; split it")
TEXT_BYTES = Limit(
    64 << 20, "a module may read at most {} bytes of text, each use of a file counting; use less"
)
FILE_LINES = Limit(100_000, "a file and those that it includes may have at most {} commands; remove some")
LINES = Limit(1_000_000, "a module may read at most {} commands, each use of a file counting; remove some")
FAULTS = Limit(500_000, "a module's text may have at most {} faults, so the rest is not read; mend some")
INCLUDES = Limit(256, "one file may draw in at most {} others; join some of them")

MODELS = Limit(4096, "a module may list at most {} models; remove some")
ANCESTORS = Limit(16, "a model may be a subclass of at most {} others, theirs included; remove a 'subclass'")
MODEL_ANIMATIONS = Limit(2048, "a model may have at most {} animations; remove some")
ANIMATION_FRAMES = Limit(4096, "an animation may have at most {} frames; remove some")
PALETTES = Limit(256, "a model or a level may have at most {} other palettes; remove some")
SEQUENCES = Limit(1024, "a model may have at most {} 'com' and 'cancel' lines; remove some")
TYPE_SETTINGS = Limit(
    512, "a model may have at most {} 'defense' and 'offense' lines; write 'all' as the type"
)
ANIMATION_SCRIPTS = Limit(64, "a model may have at most {} 'animationscript' lines; join some of them")

_INHERITED = "counting again what a subclass inherits"
ANIMATIONS = Limit(50_000, f"the models may have at most {{}} animations, {_INHERITED}; remove some")
FRAMES = Limit(500_000, f"the models may have at most {{}} frames, {_INHERITED}; remove some")
BOXES = Limit(500_000, f"the models may set or move boxes at most {{}} times, {_INHERITED}; use fewer")
ACCESSORIES = Limit(
    250_000,
    "the models may have at most {} moves, palettes, script lines and names of other models, "
    f"{_INHERITED}; remove some",
)
SLOTS = Limit(4_000_000, "the models' animation numbers need over {} table entries; use lower numbers")
DEFENSES = Limit(
    250_000, "attack types times models with defenses of their own may be at most {}; use lower type numbers"
)

SETS = Limit(256, "a module may have at most {} sets; remove some")
LEVELS = Limit(1024, "a module may list at most {} levels; remove some")
ENTRIES = Limit(4096, "a set may have at most {} levels, scenes and select screens; split it")
SCENE_STEPS = Limit(1024, "a scene may have at most {} animations and tunes; split it")

LEVEL_EVENTS = Limit(10_000, "a level may have at most {} events; split it")
EVENTS = Limit(200_000, "the levels may have at most {} events in all; remove some")
TERRAIN = Limit(1024, "a level may have at most {} walls, holes and basemaps; join some")
LAYERS = Limit(256, "a level may have at most {} layers, front panels and waters; join some")
PANELS = Limit(4096, "a level's 'order' may have at most {} panels; use wider ones")
PIECES = Limit(200_000, "the levels may have at most {} layers, panels, walls and holes in all; remove some")

CHECKED_PIXELS = Limit(
    1 << 32, "this picture and later ones are not checked, as {} pixels have been; use fewer"
)
