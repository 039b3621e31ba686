"""`levels.txt`: the sets of levels and scenes, the rules of each, and those of the whole module."""

from dataclasses import field
from fractions import Fraction
from typing import Literal

from engine.content.diagnostics import Place
from engine.content.structs import frozen, struct
from engine.formats.openbor import layout, limits
from engine.formats.openbor.commands import CommandTable, Handler
from engine.formats.openbor.layout import MAX_PLAYERS, Layout, LayoutReader
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import Line
from engine.formats.openbor.video import Video

EntryKind = Literal["level", "scene", "select", "skipselect"]


@struct
class Entry:
    kind: EntryKind
    path: str
    """As written; empty for `skipselect`."""
    place: Place
    branch: str = ""
    """The label, in lower case, by which an `endlevel` model leads here."""
    after: Literal["next", "end"] | None = None
    """`next` shows the tally and begins a new stage; `end` finishes the game."""
    z_min: int = 0
    z_max: int = 0
    background_height: int = 0
    number: int = 0
    """Of a level: its place from 1 among the levels of all sets."""
    players: tuple[str, ...] = ()
    """Of `skipselect`: the model for each seat."""


@struct
class LevelSet:
    name: str
    max_players: int
    entries: list[Entry] = field(default_factory=list)
    lives: int = 3
    credits: int = 5
    mp_recovery: int = 0
    """`typemp`: 0 with time, 1 by hitting, 2 never."""
    completions_needed: int = 0
    """`ifcomplete`. A set that needs any also offers the secret players."""
    saves: int = 1
    """`cansave`: 0 nothing, 1 the level reached, 2 the players too."""
    fade_speed: int = 24
    """`custfade`: steps a second, of the 64 in which a level fades out."""
    music_overlaps: int = 0
    continue_score: int = 0
    """On a continue: 0 keeps the score, 1 clears it, 2 adds a point."""
    forbids_same_model: bool = False
    forbids_same_palette: bool = False
    hides_tally: int = 0
    hides_game_over: int = 0
    hides_hall_of_fame: int = 0

    def stage_at(self, position: int) -> int:
        """From 1, for the entry at that position."""
        return 1 + sum(entry.after == "next" for entry in self.entries[:position])


@struct
class PlayRules:
    """What `levels.txt` settles for every level."""

    equal_air_pause: bool = False
    no_slow_sounds: bool = False
    rush_seconds: int = 2
    """How long after a hit the next still adds to a rush."""
    max_wall_height: int = 1000
    gravity: tuple[Fraction, Fraction, Fraction] | None = None
    """As written: gravity, fastest fall and fastest rise, for levels that give none."""
    shares_credits: bool = True
    first_set: int = -1
    """`skiptoset`: if not negative, that set starts with no title or menu."""


@frozen
class Campaigns:
    sets: list[LevelSet]
    rules: PlayRules
    layout: Layout

    @property
    def levels(self) -> list[tuple[LevelSet, Entry]]:
        """In the order of `Entry.number`."""
        return [(owner, entry) for owner in self.sets for entry in owner.entries if entry.kind == "level"]


class _Reader:
    def __init__(self, source: Source, video: Video) -> None:
        self.video = video
        self.sets: list[LevelSet] = []
        self.rules = PlayRules()
        self.layout = LayoutReader(source)
        self.max_players = 2
        self.floor = (0, 0, 0)
        self.branch = ""
        self.level_count = 0
        self.skip: Line | None = None

    def current_set(self, line: Line) -> LevelSet:
        if not self.sets:
            line.fail(f"'{line.command}' belongs to a set; put a line such as 'set Story' above it")
            self.sets.append(LevelSet("", self.max_players))
        return self.sets[-1]

    def add_entry(self, kind: EntryKind, path: str, line: Line) -> Entry:
        entry = Entry(kind, path, line.place, self.branch)
        self.branch = ""
        self.current_set(line).entries.append(entry)
        limits.ENTRIES.enforce(len(self.sets[-1].entries), line.place)
        return entry


COMMANDS = CommandTable[_Reader]("levels.txt")
layout.add_commands(COMMANDS, lambda reader: reader.layout)


def _set_number(name: str, zero_is_default: bool = False) -> Handler[_Reader]:
    def handle(reader: _Reader, line: Line) -> None:
        number = line.integer() or (getattr(LevelSet, name) if zero_is_default else 0)
        setattr(reader.current_set(line), name, number)

    return handle


def _rule_flag(name: str, value: bool = True) -> Handler[_Reader]:
    """Acts by being there, whatever its argument."""
    return lambda reader, line: setattr(reader.rules, name, value)


COMMANDS.add("custfade", _set_number("fade_speed", zero_is_default=True))
COMMANDS.add("typemp", _set_number("mp_recovery"))
COMMANDS.add("ifcomplete", _set_number("completions_needed"))
COMMANDS.add("cansave", _set_number("saves"))
COMMANDS.add("musicoverlap", _set_number("music_overlaps"))
COMMANDS.add("continuescore", _set_number("continue_score"))
COMMANDS.add("noshowcomplete", _set_number("hides_tally"))
COMMANDS.add("disablegameover", _set_number("hides_game_over"))
COMMANDS.add("disablehof", _set_number("hides_hall_of_fame"))
COMMANDS.add("equalairpause", _rule_flag("equal_air_pause"))
COMMANDS.add("noslowfx", _rule_flag("no_slow_sounds"))
COMMANDS.add("noshare", _rule_flag("shares_credits", False))
COMMANDS.inert("maxentities spawnoverride", "They ration memory; Beltline has one fixed pool of entities.")
COMMANDS.inert("blendfx", "Every blend mode is always ready.")
COMMANDS.inert("loadingmusic", "A level's music starts with the level, which takes no time to load.")


@COMMANDS.on("lives credits")
def _set_allowance(reader: _Reader, line: Line) -> None:
    count = line.integer()
    if count < 0:
        line.warn(f"there cannot be {count} {line.command}, so there are the usual number; write 1 or more")
    setattr(reader.current_set(line), line.command, count if count > 0 else getattr(LevelSet, line.command))


@COMMANDS.on("skiptoset")
def _skip_to_set(reader: _Reader, line: Line) -> None:
    reader.rules.first_set, reader.skip = line.integer(), line


@COMMANDS.on("set")
def _begin_set(reader: _Reader, line: Line) -> None:
    reader.sets.append(LevelSet(line.text(), reader.max_players))
    reader.branch = ""
    limits.SETS.enforce(len(reader.sets), line.place)


@COMMANDS.on("file")
def _add_level(reader: _Reader, line: Line) -> None:
    entry, video = reader.add_entry("level", line.text(), line), reader.video
    defaults = video.z_min, video.z_max, video.background_height
    entry.z_min, entry.z_max, entry.background_height = (
        given if given > 0 else default for given, default in zip(reader.floor, defaults, strict=True)
    )
    reader.level_count += 1
    entry.number = reader.level_count
    limits.LEVELS.enforce(reader.level_count, line.place)


@COMMANDS.on("scene select")
def _add_screen(reader: _Reader, line: Line) -> None:
    reader.add_entry("scene" if line.command == "scene" else "select", line.text(), line)


@COMMANDS.on("skipselect")
def _add_skip(reader: _Reader, line: Line) -> None:
    reader.add_entry("skipselect", "", line).players = tuple(line.words[1 : 1 + MAX_PLAYERS])


@COMMANDS.on("next end")
def _mark_last_entry(reader: _Reader, line: Line) -> None:
    if entries := reader.current_set(line).entries:
        entries[-1].after = "next" if line.command == "next" else "end"


@COMMANDS.on("z")
def _set_floor(reader: _Reader, line: Line) -> None:
    reader.floor = line.integer(1), line.integer(2), line.integer(3)


@COMMANDS.on("branch")
def _label_next_entry(reader: _Reader, line: Line) -> None:
    reader.branch = line.keyword()


@COMMANDS.on("maxplayers single")
def _limit_players(reader: _Reader, line: Line) -> None:
    wanted = 1 if line.command == "single" else line.integer()
    count = max(1, min(wanted, MAX_PLAYERS))
    if count != wanted:
        line.warn(f"a game takes 1 to {MAX_PLAYERS} players, so this counts as {count}")
    (reader.sets[-1] if reader.sets else reader).max_players = count


@COMMANDS.on("nosame")
def _forbid_twins(reader: _Reader, line: Line) -> None:
    owner = reader.current_set(line)
    owner.forbids_same_model |= line.integer(1) != 0
    owner.forbids_same_palette |= line.integer(2) != 0


@COMMANDS.on("rush")
def _count_rushes(reader: _Reader, line: Line) -> None:
    reader.rules.rush_seconds = line.integer(2)
    reader.layout.take_rush(line)


@COMMANDS.on("maxwallheight")
def _limit_walls(reader: _Reader, line: Line) -> None:
    reader.rules.max_wall_height = line.integer() if line.integer() >= 0 else PlayRules.max_wall_height


@COMMANDS.on("gravity")
def _set_gravity(reader: _Reader, line: Line) -> None:
    reader.rules.gravity = line.number(1), line.number(2), line.number(3)


def read_campaigns(source: Source, video: Video) -> Campaigns:
    reader = _Reader(source, video)
    if asset := source.find(video.levels):
        for line in source.lines(asset):
            COMMANDS.run(reader, line)
        first = reader.rules.first_set
        if reader.skip and first >= 0 and not any(owner.entries for owner in reader.sets[first : first + 1]):
            reader.skip.warn(f"set {first} is missing or empty, so the title shows; sets count from 0")
            reader.rules.first_set = -1
        if not reader.level_count:
            source.report.error(Place(asset.location), "no level is listed; add a 'set' and a 'file' line")
    else:
        source.report.error(Place(str(source.files.root)), f"there is no '{video.levels}' to list the levels")
    players = max((owner.max_players for owner in reader.sets), default=reader.max_players)
    return Campaigns(reader.sets, reader.rules, reader.layout.finish(video, players))
