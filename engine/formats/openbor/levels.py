"""Level files: their settings, with terrain, events and scenery handed to those readers."""

from dataclasses import field, replace
from fractions import Fraction
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from engine._core.openbor import codes
from engine.content.diagnostics import Diagnostic, Place
from engine.content.files import Asset
from engine.content.structs import struct
from engine.formats.openbor import events, limits, scenery
from engine.formats.openbor.campaigns import Entry, LevelSet, PlayRules
from engine.formats.openbor.commands import CommandTable, Handler
from engine.formats.openbor.events import SEATS, Event, EventReader, Track, read_track
from engine.formats.openbor.hooks import filled_in, script_in
from engine.formats.openbor.layout import Loading
from engine.formats.openbor.models.arguments import between
from engine.formats.openbor.pictures import PictureFile, find_picture
from engine.formats.openbor.roster import Roster, RosterSource
from engine.formats.openbor.scenery import Scenery, SceneryReader
from engine.formats.openbor.source import HeldErrors, Source
from engine.formats.openbor.terrain import FARTHEST, Terrain, within_world
from engine.formats.openbor.text import Line
from engine.formats.openbor.video import Video
from scripting.openbor import Piece

FULL_CLOCK = 100
HIGHEST_STAGE = 1_000_000
DROP_ABOVE_SCREEN = 60
DIRECTIONS = {
    "right": (codes.SCROLL_RIGHT, False),
    "both": (codes.SCROLL_RIGHT, True),
    "rightleft": (codes.SCROLL_RIGHT, True),
    "left": (codes.SCROLL_LEFT, False),
    "leftright": (codes.SCROLL_LEFT, True),
    "out": (codes.SCROLL_OUT, False),
    "outin": (codes.SCROLL_OUT, True),
    "in": (codes.SCROLL_IN, False),
    "inout": (codes.SCROLL_IN, True),
    "up": (codes.SCROLL_UP, False),
    "down": (codes.SCROLL_DOWN, False),
}
LEVEL_HOOKS = {
    "updatescript": codes.MOMENT_UPDATE,
    "updatedscript": codes.MOMENT_UPDATED,
    "keyscript": codes.MOMENT_KEYALL,
    "levelscript": codes.MOMENT_LEVEL,
    "endlevelscript": codes.MOMENT_ENDLEVEL,
}


class LoadingScreen(NamedTuple):
    picture: PictureFile
    layout: Loading


@struct
class LevelDefinition:
    """A field that is named after a command holds its number as written."""

    path: str
    """As `levels.txt` gives it."""
    z_min: int
    z_max: int
    length: int
    mp_source: int = 0
    fault: list[Diagnostic] = field(default_factory=list)
    """The errors, if any, for which it cannot be started. It is then an empty floor."""

    scenery: Scenery | None = None
    terrain: Terrain = field(default_factory=Terrain)
    events: list[Event] = field(default_factory=list)
    scripts: dict[int, Piece] = field(default_factory=dict)
    """By MOMENT_ code."""
    music: Track | None = None
    boss_music: Track | None = None
    models_wanted: list[str] = field(default_factory=list)

    scroll: int = codes.SCROLL_RIGHT
    scrolls_back: bool = False
    scroll_speed: Fraction = Fraction(1)
    camera_offset: tuple[int, int] = (0, 0)
    gravity: Fraction = Fraction(-1, 10)
    fastest_fall: Fraction = Fraction(-6)
    fastest_rise: Fraction = Fraction(100)
    starts: list[tuple[int, int, int]] = field(default_factory=lambda: [(0, 0, 0)] * SEATS)
    """x, depth and height in pixels."""
    special_ban: int = 0
    harmless_enemies: bool = False

    type: int = 0
    settime: int = FULL_CLOCK
    blocked: int = 0
    cameratype: int = 0
    endhole: int = 0
    facing: int = 0
    nofadeout: int = 0
    nohit: int = 0
    nopause: int = 0
    noreset: int = 0
    nosave: int = 0
    noslow: int = 0
    notime: int = 0
    setweap: int = 0
    stagenumber: int | None = None
    allowselect: list[str] | None = None
    """The only players on offer from here on."""
    loadingbg: LoadingScreen | None = None

    @property
    def piece_count(self) -> int:
        return len(self.terrain) + (
            len(self.scenery.layers) + len(self.scenery.palettes) if self.scenery else 0
        )

    def take_gravity(self, rules: PlayRules) -> None:
        if rules.gravity:
            self.gravity, self.fastest_fall, self.fastest_rise = rules.gravity


class _Reader:
    def __init__(self, source: RosterSource, level: LevelDefinition, drop_height: int) -> None:
        self.source = source
        self.level = level
        self.drop_height = drop_height
        self.scenery = SceneryReader(source)
        self.events = EventReader(source, self.scenery)
        self.next_command = ""

    def take(self, line: Line) -> None:
        if events.COMMANDS.find(line.command):
            events.COMMANDS.run(self.events, line)
        elif scenery.COMMANDS.find(line.command):
            scenery.COMMANDS.run(self.scenery, line)
            self.scenery.enforce_limits(line.place)
            if line.command in scenery.EVENT_COMMANDS:
                self.events.begin(codes.STEP_LIGHTING, line)
        elif not COMMANDS.find(line.command):
            names = [*COMMANDS.commands, *events.COMMANDS.commands, *scenery.COMMANDS.commands]
            advice = line.suggest(line.command, names, "remove it")
            line.warn(f"'{line.words[0]}' is no command of a level, and is skipped; {advice}")
        else:
            COMMANDS.run(self, line)
            limits.TERRAIN.enforce(len(self.level.terrain), line.place)


COMMANDS = CommandTable[_Reader]("a level")
COMMANDS.inert("noscreenshot", "It disables a key of OpenBOR's own.")
COMMANDS.add("wall", lambda reader, line: reader.level.terrain.read_wall(line))
COMMANDS.add("basemap", lambda reader, line: reader.level.terrain.read_slope(line))


@COMMANDS.on(" ".join(LEVEL_HOOKS))
def _level_script(reader: _Reader, line: Line) -> None:
    if piece := script_in(reader.source, line):
        reader.level.scripts[LEVEL_HOOKS[line.command]] = piece


@COMMANDS.on("spawnscript @script")
def _spawn_script(reader: _Reader, line: Line) -> None:
    event = reader.events.pending
    if event and event.arrival:
        event.script = script_in(reader.source, line)
    else:
        line.warn("this script never runs; put it between a 'spawn' and its 'at'")


@COMMANDS.on("blocked cameratype endhole facing nofadeout nohit nopause noreset nosave noslow notime setweap")
def _set_number(reader: _Reader, line: Line) -> None:
    setattr(reader.level, line.command, line.integer())


@COMMANDS.on("stagenumber")
def _number_stage(reader: _Reader, line: Line) -> None:
    reader.level.stagenumber = between(0, HIGHEST_STAGE)(line, 1)


def _scaled(name: str, divisor: int) -> Handler[_Reader]:
    return lambda reader, line: setattr(reader.level, name, line.number() / divisor)


COMMANDS.add("scrollspeed", _scaled("scroll_speed", 1))
COMMANDS.add("gravity", _scaled("gravity", 100))
COMMANDS.add("maxfallspeed", _scaled("fastest_fall", 10))
COMMANDS.add("maxtossspeed", _scaled("fastest_rise", 10))


@COMMANDS.on("hole", "With only an x, it is the pit of the original Beats of Rage; OpenBOR makes nothing.")
def _dig(reader: _Reader, line: Line) -> None:
    if line.has(1) and not line.has(2):
        x = within_world(line.integer())
        reader.level.terrain.add_original_pit(x, reader.level.z_max)
        reader.scenery.add_hole_picture(x)
    else:
        reader.level.terrain.read_hole(line)


@COMMANDS.on("music")
def _music(reader: _Reader, line: Line) -> None:
    if reader.next_command == "at":
        reader.events.begin_music(line)
    else:
        reader.level.music = read_track(reader.source, line)


@COMMANDS.on("bossmusic")
def _boss_music(reader: _Reader, line: Line) -> None:
    reader.level.boss_music = read_track(reader.source, line) if line.has(1) else None


@COMMANDS.on("direction")
def _direction(reader: _Reader, line: Line) -> None:
    if line.keyword() in DIRECTIONS:
        reader.level.scroll, reader.level.scrolls_back = DIRECTIONS[line.keyword()]
    else:
        line.warn(f"'{line.text()}' is no direction, and is skipped; write one of {', '.join(DIRECTIONS)}")


@COMMANDS.on("settime")
def _clock(reader: _Reader, line: Line) -> None:
    reader.level.settime = line.integer() if 0 <= line.integer() <= FULL_CLOCK else FULL_CLOCK


@COMMANDS.on("type")
def _type(reader: _Reader, line: Line) -> None:
    level, ban = reader.level, line.integer(2)
    level.type = line.integer(1)
    level.special_ban = 1 if ban < 0 else 2 if ban > 3 else ban
    level.harmless_enemies |= line.integer(3) != 0


@COMMANDS.on("cameraoffset")
def _offset_camera(reader: _Reader, line: Line) -> None:
    reader.level.camera_offset = within_world(line.integer(1)), within_world(line.integer(2))


@COMMANDS.on("spawn1 spawn2 spawn3 spawn4")
def _start(reader: _Reader, line: Line) -> None:
    x, depth, height = (line.integer(index) for index in (1, 2, 3))
    reader.level.starts[int(line.command[-1]) - 1] = x, depth, reader.drop_height if height < 0 else height


@COMMANDS.on("load")
def _load(reader: _Reader, line: Line) -> None:
    reader.events.want_model(line)


@COMMANDS.on("allowselect")
def _allow(reader: _Reader, line: Line) -> None:
    reader.level.allowselect = [reader.events.want_model(line, index) for index in range(1, len(line.words))]


@COMMANDS.on("loadingbg")
def _loading_screen(reader: _Reader, line: Line) -> None:
    layout = Loading(*(line.integer(index) for index in range(2, 9)))
    reader.level.loadingbg = LoadingScreen(find_picture(reader.source, line), layout)


def _with_scripts(source: Source, level: LevelDefinition) -> LevelDefinition:
    return replace(
        level,
        scripts={moment: filled_in(source, piece) for moment, piece in level.scripts.items()},
        events=[
            replace(event, script=filled_in(source, event.script)) if event.script else event
            for event in level.events
        ],
    )


class LevelReader:
    def __init__(self, source: Source, video: Video, rules: PlayRules, roster: Roster) -> None:
        self._source = source
        self._video = video
        self._rules = rules
        self._roster = roster

    def read(self, owner: LevelSet, entry: Entry) -> LevelDefinition:
        """Reports warnings, and leaves errors in the level's `fault`."""
        errors = HeldErrors(self._source.report)
        source = RosterSource(self._source, errors, self._roster)
        level = self._empty_floor(owner, entry)
        if asset := source.find(entry.path):
            key = "level", asset, entry.path, entry.z_min, entry.z_max, owner.mp_recovery
            parse = partial(self._parse, source, asset, level)
            level = _with_scripts(source, source.recall(key, parse, (self._video, self._rules)))
            source.totals.add(limits.EVENTS, len(level.events), entry.place)
            source.totals.add(limits.PIECES, level.piece_count, entry.place)
        else:
            errors.error(entry.place, f"there is no level file '{entry.path}'; check the path")
        if fault := errors.held + self._roster.faults(level.models_wanted):
            broken, level = level, self._empty_floor(owner, entry)
            level.fault = fault
            if self._source.report.is_survey:  # its scripts and its cast may have faults of their own
                level.scripts = broken.scripts
                arrivals = ((event, event.arrival.model) for event in broken.events if event.arrival)
                level.events = [event for event, name in arrivals if self._roster.find(name)]
        return level

    def _parse(self, source: RosterSource, asset: Asset, level: LevelDefinition) -> LevelDefinition:
        reader = _Reader(source, level, self._drop_height)
        lines = list(source.lines(asset))
        for line, following in zip_longest(lines, lines[1:]):
            reader.next_command = following.command if following else ""
            reader.take(line)
        self._finish(reader, Place(asset.location))
        return level

    @property
    def _drop_height(self) -> int:
        return self._video.height + DROP_ABOVE_SCREEN

    def _empty_floor(self, owner: LevelSet, entry: Entry) -> LevelDefinition:
        floor = within_world(entry.z_min), within_world(max(entry.z_min, entry.z_max))
        level = LevelDefinition(entry.path, *floor, self._video.width, owner.mp_recovery)
        level.starts = [(0, 0, self._drop_height)] * SEATS
        level.take_gravity(self._rules)
        return level

    def _finish(self, reader: _Reader, place: Place) -> None:
        level = reader.level
        reader.events.drop_pending()
        level.events, level.models_wanted = reader.events.events, list(reader.events.models_wanted)
        level.scenery = reader.scenery.finish(place)
        if level.scenery.width > FARTHEST:
            reader.source.report.warning(place, f"the level is cut off at {FARTHEST} px; split it in two")
        level.length = within_world(max(level.length, level.scenery.width))
        end = level.length, level.z_max, level.scenery.panel_height
        if level.blocked:
            level.terrain.block_end(*end, self._rules.max_wall_height + 1)
        if level.endhole:
            level.terrain.open_end(*end)
