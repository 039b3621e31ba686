"""Reads the scenarios in traces/, plays them and compares the result with what OpenBOR did.

traces/README.md describes the files.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine import Button

from module_kit import ModuleKit

FOLDER = Path(__file__).parent / "traces"
TICKS_ALLOWED = 2
PIXELS_ALLOWED = 2
TAP_TICKS = 4
# OpenBOR parks a picked-up item at z 100,000. Such an entity counts as gone.
PARKED_DEPTH = 10_000


class State(NamedTuple):
    animation: str
    frame: int
    x: float
    z: float
    y: float
    facing: str
    health: int
    mp: int

    def __str__(self):
        x, z, y = (f"{round(value, 1) + 0:g}" for value in (self.x, self.z, self.y))
        place = f"{x:>6} {z:>5} {y:>5}"
        return f"{self.animation:<13} {self.frame} {place} {self.facing} {self.health:>3} {self.mp}"


# A trace has a row for every change of these, so their values are known at every tick.
STEADY_FIELDS = ("animation", "facing", "health", "mp")


class Row(NamedTuple):
    """`value` is an entity's State or None once it is gone, the camera's x, or the outcome."""

    tick: int
    subject: str
    value: State | float | str | None

    def __str__(self):
        return f"{self.tick:>5} {self.subject:<8} {'gone' if self.value is None else self.value}"


@dataclass
class Scenario:
    name: str
    settings: defaultdict = field(default_factory=lambda: defaultdict(list))
    rows: list = field(default_factory=list)

    def text(self, key):
        return "; ".join(self.settings.get(key, ()))

    @property
    def players(self):
        return self.text("players").split() or ["Hero"]

    @property
    def first_tick(self):
        return int(self.settings.get("from", [1])[-1])

    @property
    def last_tick(self):
        return int(self.settings["ticks"][-1])

    @property
    def buttons(self):
        return [" ".join(self.settings.get(key, ())) for key in ("buttons", "buttons2")[: len(self.players)]]

    def write_module(self, folder):
        kit = ModuleKit(folder)
        for key in self.settings:
            kind, _, name = key.partition(":")
            if name:
                add = {"model": kit.model, "hero": kit.hero, "dummy": kit.dummy}[kind]
                add(name=name, text=self._model_text(key))
        kit.hero(self._model_text("hero"), without=self.text("without").split())
        kit.dummy(self._model_text("dummy"))
        kit.rules(self.text("rules")).campaign(self.text("campaign"))
        if "ground" in self.settings:
            kit.picture("data/bgs/street.png", *map(int, self.text("ground").split()))
        return kit.level(self.text("level"), endless="ends" not in self.settings)

    def _model_text(self, key):
        parts = [text.partition("anim ") for text in self.settings.get(key, ())]
        return "; ".join([header for header, _, _ in parts] + [anim + rest for _, anim, rest in parts])


def read_scenarios():
    """Every scenario by its name, which is `file/block`."""
    scenarios = {}
    for path in sorted(FOLDER.glob("*.txt")):
        for block in path.read_text().split("\n== ")[1:]:
            name, *lines = block.splitlines()
            scenario = Scenario(f"{path.stem}/{name}")
            for line in lines:
                if line.strip() and not line.startswith("#"):
                    _read_line(scenario, line, lambda name, path=path: scenarios[f"{path.stem}/{name}"])
            assert scenario.name not in scenarios, f"{scenario.name} is defined twice"
            scenarios[scenario.name] = scenario
    return {name: scenario for name, scenario in scenarios.items() if "ticks" in scenario.settings}


def _read_line(scenario, line, earlier):
    key, *words = line.split()
    if key.isdigit():
        scenario.rows.append(Row(int(key), words[0], _read_value(words[0], words[1:])))
    elif key == "use":
        for name in words:
            for inherited, texts in earlier(name).settings.items():
                scenario.settings[inherited] += texts
    elif key == "+":
        scenario.settings[next(reversed(scenario.settings))][-1] += "; " + " ".join(words)
    else:
        # Moved to the end, where a `+` line looks for it.
        scenario.settings[key] = [*scenario.settings.pop(key, ()), " ".join(words)]


def _read_value(subject, words):
    if subject == "camera":
        return float(words[0])
    if len(words) == 1:
        return None if words[0] == "gone" else words[0]
    animation, frame, x, z, y, facing, health, mp = words
    return State(animation, int(frame), float(x), float(z), float(y), facing, int(health), int(mp))


def buttons_by_tick(text):
    """Reads "right:10-50 down+attack:60". A range includes both ends, and a lone tick begins a tap."""
    held = defaultdict(lambda: Button.NONE)
    for press in text.split():
        names, _, span = press.partition(":")
        first, _, last = span.partition("-")
        for tick in range(int(first), int(last) + 1 if last else int(first) + TAP_TICKS):
            for name in names.split("+"):
                held[tick] |= Button[name.upper()]
    return held


class Observer:
    """Collects `moments`: for each tick, a dict of the value of each subject.

    An entity is called by the name that it appeared with, numbered if another has that name: Star, Star#2.
    """

    def __init__(self):
        self.moments = []
        self._subjects = {}

    def observe(self, world):
        present = [entity for entity in world.entities if entity.depth < PARKED_DEPTH]
        self._subjects = {entity: self._subjects[entity] for entity in present if entity in self._subjects}
        moment = {"camera": world.camera, "outcome": world.outcome}
        for entity in present:
            if entity not in self._subjects:
                names = (f"{entity.get('model_name')}#{number}".removesuffix("#1") for number in count(1))
                self._subjects[entity] = next(name for name in names if name not in self._subjects.values())
            place = (entity.x, entity.depth, entity.height)
            facing = ">" if entity.facing_right else "<"
            energy = (max(entity.health, 0), int(entity.get("mp")))
            moment[self._subjects[entity]] = State(entity.animation, entity.frame, *place, facing, *energy)
        self.moments.append(moment)


def play(world, buttons, ticks):
    """The moments from now until `ticks` later or the level's end. `buttons` has a text for each player."""
    held = [buttons_by_tick(text) for text in buttons]
    observer = Observer()
    observer.observe(world)
    for tick in range(1, ticks + 1):
        world.step(*(player[tick] for player in held))
        observer.observe(world)
        if world.outcome:
            break
    return observer.moments


def play_scenario(scenario, folder):
    world = scenario.write_module(folder).start(scenario.players)
    return play(world, scenario.buttons, scenario.last_tick + TICKS_ALLOWED)


class Divergence(NamedTuple):
    tick: int
    subject: str
    complaint: str


def first_divergence(scenario, moments):
    """The earliest row that play did not meet, or change in play that no row has. None if they agree."""
    found = [*_unmet_rows(scenario, moments), *_unexpected_changes(scenario, moments)]
    return min(found, key=lambda divergence: divergence.tick, default=None)


def _near(tick):
    return slice(max(tick - TICKS_ALLOWED, 0), tick + TICKS_ALLOWED + 1)


def _unmet_rows(scenario, moments):
    for row in scenario.rows:
        seen = [moment.get(row.subject) for moment in moments[_near(row.tick)]]
        if complaint := _complaint(row.value, seen):
            yield Divergence(row.tick, row.subject, complaint)


def _complaint(expected, seen):
    if not seen:
        return "should still be in play, but the level has ended"
    if isinstance(expected, float):
        close = any(abs(value - expected) <= PIXELS_ALLOWED for value in seen)
        return None if close else f"should be at {expected:g}"
    if not isinstance(expected, State):
        return None if expected in seen else f"should be {expected or 'gone'}"
    states = [state for state in seen if state]
    if not states:
        return "should exist"
    for name in (*STEADY_FIELDS, "frame"):
        if all(getattr(state, name) != getattr(expected, name) for state in states):
            return f"should have {name} {getattr(expected, name)}"
    if all(_distance(state, expected) > PIXELS_ALLOWED for state in states):
        return f"should be at x {expected.x:g}, z {expected.z:g}, y {expected.y:g}"
    return None


def _distance(one, other):
    return max(abs(one.x - other.x), abs(one.z - other.z), abs(one.y - other.y))


def _unexpected_changes(scenario, moments):
    expected = _latest_rows(scenario)
    for tick in range(scenario.first_tick, min(len(moments), len(expected) - TICKS_ALLOWED)):
        for subject, value in moments[tick].items():
            if subject == "camera":
                continue
            allowed = [moment.get(subject) for moment in expected[_near(tick)]]
            if not isinstance(value, State):
                if value not in allowed:
                    yield Divergence(tick, subject, f"should not be {value} yet")
            elif not any(allowed):
                yield Divergence(tick, subject, "should not exist")
            else:
                for name in STEADY_FIELDS:
                    if all(getattr(state, name) != getattr(value, name) for state in allowed if state):
                        yield Divergence(tick, subject, f"should not have {name} {getattr(value, name)}")
        for subject in expected[tick].keys() - moments[tick].keys():
            if all(moment.get(subject) for moment in expected[_near(tick)]):
                yield Divergence(tick, subject, "should exist")


def _latest_rows(scenario):
    """For each tick, the value in each subject's latest row."""
    timeline = [{}]
    for row in scenario.rows:
        timeline += [timeline[-1]] * (row.tick + 1 - len(timeline))
        timeline[row.tick] = timeline[row.tick] | {row.subject: row.value}
    return timeline


def explain(scenario, moments, divergence):
    tick, subject, complaint = divergence
    recorded = [row for row in scenario.rows if row.subject == subject]
    before = [row for row in recorded if row.tick <= tick][-3:]
    after = [row for row in recorded if row.tick > tick][:2]
    ticks = range(max(tick - 4, 0), min(tick + 5, len(moments)))
    lines = [
        f"{scenario.name}: at tick {tick}, {subject} {complaint}",
        f"buttons: {' | '.join(scenario.buttons)}",
        "OpenBOR (tick, subject, animation, frame, x, z, y, facing, health, mp):",
        *before,
        *after,
        "Beltline:",
        *(Row(tick, subject, moments[tick].get(subject)) for tick in ticks),
    ]
    return "\n".join(map(str, lines))
