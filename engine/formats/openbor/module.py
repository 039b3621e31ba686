"""Ties a module's files together."""

import hashlib
from pathlib import Path

from engine.content.diagnostics import ContentError, Place, Report
from engine.content.files import UnreadableError
from engine.content.missing import report_gaps
from engine.content.reading import Reading
from engine.content.structs import struct
from engine.formats.openbor.campaigns import Campaigns, read_campaigns
from engine.formats.openbor.container import HOME, open_files
from engine.formats.openbor.frontend import FrontEnd, read_front_end
from engine.formats.openbor.hooks import GlobalScripts, read_global_scripts
from engine.formats.openbor.levels import LevelDefinition, LevelReader
from engine.formats.openbor.models import ModelDefinition, ModelSettings
from engine.formats.openbor.pictures import PALETTE_ENDING, verify_picture
from engine.formats.openbor.roster import Roster
from engine.formats.openbor.rules import ModuleRules, read_model_list
from engine.formats.openbor.slips import with_hidden_causes
from engine.formats.openbor.source import IMAGE_ENDINGS, Source
from engine.formats.openbor.spelling import SpellingAudit
from engine.formats.openbor.video import Video, read_video


@struct
class Module:
    name: str
    source: Source
    video: Video
    campaigns: Campaigns
    front_end: FrontEnd
    rules: ModuleRules
    settings: ModelSettings
    models: list[ModelDefinition]
    """In the order of the core's table."""
    players: list[str]
    """All who can ever be chosen, the `secret` ones last."""
    first_players: list[str]
    """Those of them that `models.txt` loads. The others wait for a select screen or a level to."""
    levels: list[LevelDefinition]
    """In the order of `Campaigns.levels`."""
    models_used: set[str]
    """The names of those that `models.txt` loads, or a level or a screen asks for."""
    scripts: GlobalScripts
    thorough: bool
    """Whether compiling should decode every picture, to find the faults in them."""

    @property
    def digest(self) -> str:
        """Whole once it is compiled. Pictures count only in that a level is as large as its panels."""
        sizes = [(level.length, level.scenery and level.scenery.panel_height) for level in self.levels]
        return hashlib.sha256(f"{self.source.digest()}{sizes}".encode()).hexdigest()


def _name_of(path: Path) -> str:
    path = path.resolve()
    if not path.is_dir():
        return path.stem
    return path.parent.name if path.name.lower() == HOME else path.name


def _open(path: Path, overlay: Path | None, report: Report, reading: Reading) -> Source:
    try:
        files = open_files(path, overlay, reading)
    except UnreadableError as error:
        raise ContentError.at(Place(str(path)), f"the module {error}") from error
    report_gaps(files, report)
    return Source(files, report, reading)


def _player_names(players: list[ModelDefinition]) -> list[str]:
    return [model.name for model in sorted(players, key=lambda model: bool(model.secret)) if model.animations]


def _report_level_faults(levels: list[LevelDefinition], report: Report, as_errors: bool) -> None:
    tell = report.error if as_errors else report.warning
    for fault in (fault for level in levels for fault in level.fault):
        tell(Place(fault.file, fault.line), fault.message)


def read_module(path: Path, overlay: Path | None, report: Report, thorough: bool, reading: Reading) -> Module:
    source = _open(path, overlay, report, reading)
    spellings = SpellingAudit(source) if thorough else None
    video = read_video(source)
    campaigns = read_campaigns(source, video)
    front_end = read_front_end(source, video, campaigns)
    model_list = read_model_list(source, video)
    roster = Roster(source, model_list)
    reader = LevelReader(source, video, campaigns.rules, roster)
    levels = [reader.read(owner, entry) for owner, entry in campaigns.levels]
    scripts = read_global_scripts(source)

    for name, place in front_end.models_wanted:
        if not roster.knows(name):
            report.warning(place, roster.complaint(name))
    wanted = [name for name, _ in front_end.models_wanted]
    wanted += [name for level in levels for name in level.models_wanted]
    candidates = roster.players([*roster.boot_names, *wanted])
    players = _player_names(candidates)
    for model in (model for model in candidates if not model.animations):
        message = (
            f"the player '{model.name}' has no frame, so cannot be chosen; add 'anim idle' and a 'frame'"
        )
        (report.warning if players else report.error)(model.place, message)

    # A broken level leaves the others to be played, but no check should pass it.
    _report_level_faults(levels, report, as_errors=thorough or all(level.fault for level in levels))
    roster.report_faults(fatal_in=roster.boot_names)
    if not candidates and (listing := source.find(video.models)) and not roster.faults(roster.boot_names):
        report.error(Place(listing.location), "there is nobody to play as; 'load' a model of 'type player'")
    if spellings:
        spellings.report()
    reading.verify_changes(report, (*IMAGE_ENDINGS, PALETTE_ENDING), verify_picture)
    try:
        report.raise_errors()
    except ContentError as error:
        raise with_hidden_causes(error) from None
    return Module(
        name=_name_of(path),
        source=source,
        video=video,
        campaigns=campaigns,
        front_end=front_end,
        rules=model_list.rules,
        settings=model_list.settings,
        models=roster.models,
        players=players,
        first_players=_player_names(roster.players(roster.boot_names)),
        levels=levels,
        models_used=roster.names_reached([*roster.boot_names, *wanted]),
        scripts=scripts,
        thorough=thorough,
    )
