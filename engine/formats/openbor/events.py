"""A level's events. One line begins an event, others add to it, and `at` commits it."""

from dataclasses import field, replace
from typing import Any, NamedTuple

from engine._core.openbor import codes
from engine.content.files import Asset
from engine.content.structs import frozen, struct
from engine.formats.openbor import limits
from engine.formats.openbor.commands import CommandTable, Handler
from engine.formats.openbor.drawmethod import read_blend
from engine.formats.openbor.models import ALLEGIANCE_COMMANDS, blank_allegiance, read_allegiance
from engine.formats.openbor.roster import RosterSource
from engine.formats.openbor.scenery import SceneryReader
from engine.formats.openbor.source import MUSIC_ENDINGS, Source
from engine.formats.openbor.terrain import within_world
from engine.formats.openbor.text import Line
from scripting.openbor import Piece

SEATS = 4
LONGEST_ALIAS = 49
CROWD = 100
"""How many enemies a level lets in until a `group` says otherwise."""


class Track(NamedTuple):
    music: Asset | None
    """None if the file is missing, which gives silence."""
    loop_offset: int
    loops: bool = True


@frozen
class Loot:
    model: str = ""
    alias: str = ""
    health: int = 0
    palette: int = 0
    alpha: int = 0
    extra_players: int = 0


NO_LOOT = Loot()
NO_ALLEGIANCE = blank_allegiance()
"""The thousands of arrivals that say nothing of either share these."""


@struct
class Arrival:
    """As the core's, with names for its models and texts."""

    model: str
    place: tuple[int, int, int] = (0, 0, 0)
    """x, depth and height in 16.16."""
    faces_right: bool = False
    extra_players: int = 0
    boss: bool = False
    alias: str = ""
    health: list[int] = field(default_factory=lambda: [0] * SEATS)
    mp: int = 0
    score: int = 0
    score_factor: int = 0
    aggression: int = 0
    credits: int = 0
    palette: int = 0
    alpha: int = 0
    hides_life_bar: bool = False
    allegiance: dict[str, Any] = field(default_factory=lambda: NO_ALLEGIANCE)
    weapon: str = ""
    loot: Loot = NO_LOOT
    dying_palettes: tuple[int, int] = (0, 0)
    dying_health: tuple[int, int] = (0, 0)


@struct
class Event:
    kind: int
    """A STEP_ code."""
    values: tuple[int, int] = (0, 0)
    arrival: Arrival | None = None
    track: Track | None = None
    script: Piece | None = None
    at: int = 0


def read_track(source: Source, line: Line) -> Track:
    music = source.find(line.text(), MUSIC_ENDINGS)
    if music is None:
        line.warn(f"there is no music '{line.text()}', so none plays; check the path")
    return Track(music, max(line.integer(2), 0))


class EventReader:
    def __init__(self, source: RosterSource, scenery: SceneryReader) -> None:
        self.source = source
        self.events: list[Event] = []
        self.pending: Event | None = None
        self.models_wanted: dict[str, None] = {}
        self._opening: Line | None = None
        """Of the pending event."""
        self._scenery = scenery
        self._lighting = 0

    def begin(self, kind: int, line: Line, first: int = 0, second: int = 0) -> Event:
        self.drop_pending()
        self.pending, self._opening = Event(kind, (first, second)), line
        return self.pending

    def drop_pending(self) -> None:
        if self.pending and (opening := self._opening):
            opening.warn(f"this '{opening.command}' never happens; end it with a line such as 'at 0'")
        self.pending = None

    def begin_music(self, line: Line) -> None:
        if self.pending and self.pending.kind == codes.STEP_MUSIC_FADE:
            line.warn("this music never plays, as it shares an event with 'musicfade'; give each an 'at'")
        else:
            self.begin(codes.STEP_MUSIC, line).track = read_track(self.source, line)

    def commit(self, line: Line) -> None:
        event, self.pending = self.pending, None
        if event is None:
            line.warn("this 'at' ends no event, and only holds back the later ones; begin one, as by 'spawn'")
            event = Event(codes.STEP_LIGHTING)  # the same lighting again, which changes nothing
        elif event.kind == codes.STEP_LIGHTING:
            self._lighting = self._scenery.commit_lighting()
        if event.kind == codes.STEP_LIGHTING:
            event.values = self._lighting, 0
        event.at = line.integer()
        self.events.append(event)
        if len(self.events) > limits.LEVEL_EVENTS.most:
            limits.LEVEL_EVENTS.enforce(len(self.events), line.place)

    def want_model(self, line: Line, index: int = 1) -> str:
        name = line.text(index)
        if complaint := self.source.complaint(name):
            line.fail(complaint)
        self.models_wanted[name] = None
        return name

    def arrival(self, line: Line) -> Arrival:
        """The one being built, or else one that is thrown away."""
        if self.pending and self.pending.arrival:
            return self.pending.arrival
        line.warn(f"'{line.command}' has no effect here; put it between a 'spawn' and its 'at'")
        return Arrival("")


COMMANDS = CommandTable[EventReader]("a level's events")
COMMANDS.add(
    "at",
    EventReader.commit,
    "With no event before it, it only holds back later events; OpenBOR spawns the first model listed.",
)


@COMMANDS.on("wait")
def _wait(reader: EventReader, line: Line) -> None:
    reader.begin(codes.STEP_WAIT, line)


@COMMANDS.on("group")
def _group(reader: EventReader, line: Line) -> None:
    least = line.integer(1)
    reader.begin(codes.STEP_GROUP, line, least if least > 0 else CROWD, max(line.integer(2), 1))


@COMMANDS.on("nojoin canjoin")
def _joining(reader: EventReader, line: Line) -> None:
    reader.begin(codes.STEP_JOIN, line, int(line.command == "canjoin"))


@COMMANDS.on("musicfade")
def _fade_music(reader: EventReader, line: Line) -> None:
    reader.begin(codes.STEP_MUSIC_FADE, line, line.raw())


@COMMANDS.on("scrollx scrollz")
def _limit_scrolling(reader: EventReader, line: Line) -> None:
    kind = codes.STEP_SCROLL_X if line.command == "scrollx" else codes.STEP_SCROLL_Z
    reader.begin(kind, line, within_world(max(line.integer(1), 0)), within_world(line.integer(2)))


@COMMANDS.on("blockade")
def _blockade(reader: EventReader, line: Line) -> None:
    reader.begin(codes.STEP_BLOCKADE, line, within_world(max(line.integer(), 0)))


@COMMANDS.on("spawn")
def _spawn(reader: EventReader, line: Line) -> None:
    reader.begin(codes.STEP_SPAWN, line).arrival = Arrival(reader.want_model(line))


def _number(name: str) -> Handler[EventReader]:
    return lambda reader, line: setattr(reader.arrival(line), name, line.integer())


def _switch(name: str) -> Handler[EventReader]:
    return lambda reader, line: setattr(reader.arrival(line), name, line.integer() != 0)


def _extra_players(line: Line) -> int:
    """Of a command such as `3pitem`, or 0 for plain `item`."""
    return int(line.command[0]) - 1 if line.command[0].isdigit() else 0


COMMANDS.add("mp", _number("mp"))
COMMANDS.add("aggression", _number("aggression"))
COMMANDS.add("credit", _number("credits"))
COMMANDS.add("map", _number("palette"))
COMMANDS.add("flip", _switch("faces_right"))
COMMANDS.add("nolife", _switch("hides_life_bar"))


@COMMANDS.on("coords")
def _place(reader: EventReader, line: Line) -> None:
    reader.arrival(line).place = line.raw(1), line.raw(2), line.raw(3)


@COMMANDS.on("2pspawn 3pspawn 4pspawn")
def _need_players(reader: EventReader, line: Line) -> None:
    reader.arrival(line).extra_players = _extra_players(line)


@COMMANDS.on("boss", "A `boss` line counts once, and only in a spawn that happens.")
def _boss(reader: EventReader, line: Line) -> None:
    reader.arrival(line).boss = line.integer() != 0


@COMMANDS.on("health 2phealth 3phealth 4phealth")
def _health(reader: EventReader, line: Line) -> None:
    first = _extra_players(line)
    reader.arrival(line).health[first:] = [line.integer()] * (SEATS - first)


@COMMANDS.on("score")
def _score(reader: EventReader, line: Line) -> None:
    arrival = reader.arrival(line)
    arrival.score, arrival.score_factor = (0 if line.integer(n) == -1 else line.integer(n) for n in (1, 2))


@COMMANDS.on("alias")
def _alias(reader: EventReader, line: Line) -> None:
    reader.arrival(line).alias = line.text()[:LONGEST_ALIAS]


@COMMANDS.on("alpha")
def _blend(reader: EventReader, line: Line) -> None:
    reader.arrival(line).alpha = max(read_blend(line), 0)


@COMMANDS.on("dying")
def _dying(reader: EventReader, line: Line) -> None:
    arrival = reader.arrival(line)
    arrival.dying_palettes = line.integer(1), line.integer(4)
    arrival.dying_health = line.integer(2), line.integer(3)


@COMMANDS.on("weapon")
def _arm(reader: EventReader, line: Line) -> None:
    reader.arrival(line).weapon = reader.want_model(line)


def _amend_loot(reader: EventReader, line: Line, **changes: Any) -> None:
    arrival = reader.arrival(line)
    arrival.loot = replace(arrival.loot, **changes)


@COMMANDS.on("item 2pitem 3pitem 4pitem")
def _carry(reader: EventReader, line: Line) -> None:
    _amend_loot(reader, line, model=reader.want_model(line), extra_players=_extra_players(line))


@COMMANDS.on("itemmap")
def _colour_item(reader: EventReader, line: Line) -> None:
    _amend_loot(reader, line, palette=line.integer())


@COMMANDS.on("itemhealth")
def _fill_item(reader: EventReader, line: Line) -> None:
    _amend_loot(reader, line, health=line.integer())


@COMMANDS.on("itemalias")
def _name_item(reader: EventReader, line: Line) -> None:
    _amend_loot(reader, line, alias=line.text()[:LONGEST_ALIAS])


@COMMANDS.on("itemalpha itemtrans")
def _blend_item(reader: EventReader, line: Line) -> None:
    _amend_loot(reader, line, alpha=max(read_blend(line), 0))


@COMMANDS.on(" ".join(name for name in ALLEGIANCE_COMMANDS if name.startswith("faction_")))
def _take_sides(reader: EventReader, line: Line) -> None:
    arrival = reader.arrival(line)
    if arrival.allegiance is NO_ALLEGIANCE:
        arrival.allegiance = blank_allegiance()
    read_allegiance(line, arrival.allegiance)
