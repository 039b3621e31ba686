"""Adds to an OpenBOR module. A new model is a copy of another's text, and shares its pictures."""

import re
from pathlib import Path

from engine._core.openbor import codes
from engine.authoring import AuthoringError
from engine.authoring.names import check_name, namesake
from engine.authoring.template import fill
from engine.authoring.text_file import TextFile
from engine.authoring.title_card import title_card
from engine.authoring.workplace import STARTER_ENEMY, Addition, Workplace
from engine.content.diagnostics import Report, suggest
from engine.content.files import Asset, bundled_folder
from engine.formats.openbor import load_module, scenery
from engine.formats.openbor.campaigns import Entry
from engine.formats.openbor.container import HOME
from engine.formats.openbor.levels import LevelDefinition
from engine.formats.openbor.models import ModelDefinition
from engine.formats.openbor.text import Line, split_lines

EXAMPLE = "Rooftops"
_BORROWED = re.compile(
    r"data/(chars/(dex|rivet|pipe|crate|chicken|flash|bigflash)/.*|sounds/.*|sprites/.*|video\.txt"
    r"|music/(roofs|boss|remix|complete)\.ogg|bgs/(logo|select|titleb|wires|night/(sky|clouds|far|near|d|e))\.png)"
)
"""What a new module takes from the example."""
_SETTING = {"music", "bossmusic", "settime", "notime", "spawn1", "spawn2", "wall", "hole", "basemap"}
"""The commands that a new level takes from an old one, besides its scenery."""


def _commands(file: TextFile) -> list[Line]:
    return list(split_lines(bytes(file), "", Report()))


def _attacks(model: ModelDefinition) -> list[str]:
    return sorted(name for name in model.animations if re.fullmatch(r"attack\d+", name))


def _can_fight(model: ModelDefinition) -> bool:
    return {"idle", "walk"} <= model.animations.keys() and bool(_attacks(model))


def _is_plain(model: ModelDefinition) -> bool:
    return _can_fight(model) and model.subtype == codes.SUBTYPE_NONE and model.script is None


class ModuleWorkplace(Workplace):
    def __init__(self, root: Path, is_new: bool = False) -> None:
        super().__init__(root)
        self._module = load_module(bundled_folder() / EXAMPLE if is_new else root, None, Report(), False)
        self._is_home_itself = not is_new and not self.draft.locate(HOME).is_dir()

    def add_starter(self, name: str) -> Addition:
        for asset in self._module.source.files.under(HOME):
            if _BORROWED.fullmatch(asset.path):
                self.draft.create(asset.path, asset.read())
        self.draft.create("data/bgs/title.png", title_card(name, self._module.source))
        values = {"enemy": STARTER_ENEMY, "stem": STARTER_ENEMY.lower()}
        self._create("data/models.txt", "the list of models", fill("module/models.txt", **values))
        self._create("data/levels.txt", "the list of levels, and the HUD", fill("module/levels.txt"))
        self._create_enemy(STARTER_ENEMY, self._base(None, codes.TYPE_ENEMY), replaces_ai=False)
        level = fill("module/first-level.txt", **values)
        self._create("data/levels/first-steps.txt", "a short level, with him as its boss", level)
        return self._added(f"Made the module {name}, with an enemy called {STARTER_ENEMY}", STARTER_ENEMY)

    def add_enemy(self, name: str, base: str | None, replaces_ai: bool) -> Addition:
        self._check_model_name(name, "an enemy")
        model = self._base(base, codes.TYPE_ENEMY)
        self._list_model("know", name, self._create_enemy(name, model, replaces_ai))
        x, depth = self._entrance(self._usual_level()[1])
        note = (
            "To put him in a level, add these lines among its events, in order of `at`:\n"
            f"  spawn   {name}\n  coords  {x} {depth}\n  at      0"
        )
        return self._added(f"Added the enemy {name}, based on {model.name}", name, note)

    def add_fighter(self, name: str, base: str | None) -> Addition:
        self._check_model_name(name, "a fighter")
        model = self._base(base, codes.TYPE_PLAYER)
        path = self._copy_model(name, model, {"secret": None})
        dummy = self._base(None, codes.TYPE_ENEMY).name
        self._create_tests(name, "tests of the moves", fill("fighter-test.lua", name=name, dummy=dummy))
        self._list_model("load", name, path)
        entries = (entry for owner in self._module.campaigns.sets for entry in owner.entries)
        is_chosen_for = any(entry.kind in ("select", "skipselect") for entry in entries)
        note = f"This game says who may be chosen: add {name} to its `allowselect` or `skipselect` lines."
        return self._added(f"Added the fighter {name}, based on {model.name}", name, *[note] * is_chosen_for)

    def add_level(self, name: str, base: str | None) -> Addition:
        check_name(name, "a level", in_module=True)
        path = f"data/levels/{name.lower()}.txt"
        entry, level = self._level_called(base) if base else self._usual_level()
        original = self._asset(entry.path)
        if base:
            self._create(path, f"a copy of {original.path}", original.read())
        else:
            self._create(
                path, f"new waves, in the scenery of {original.path}", self._new_level(original, level)
            )
        # Straight after its model it has the same floor, set and branch, and takes over any `next` or `end`.
        listing = next(
            each for each in self._module.source.files.under("") if each.location == entry.place.file
        )
        file = TextFile(listing.read())
        file.insert(entry.place.line, *["next"] * bool(entry.after), f"file    {path}")
        self._edit(listing.path, f"now plays it after {original.path}", bytes(file))
        return self._added(f"Added the level {name}", path)

    def _on_disk(self, path: str) -> str:
        return re.sub(f"(?i)^{HOME}/", "", path) if self._is_home_itself else path

    def _asset(self, path: str) -> Asset:
        asset = self._module.source.find(path)
        assert asset is not None, "the module has loaded it"
        return asset

    def _check_model_name(self, name: str, what: str) -> None:
        check_name(name, what, in_module=True)
        lines = self._module.source.lines(self._asset(self._module.video.models))
        listed = [line.text() for line in lines if line.command in ("load", "know")]
        if taken := namesake(name, [*(model.name for model in self._module.models), *listed]):
            raise AuthoringError(f"there is a model '{taken}' already; choose another name")

    def _base(self, wanted: str | None, kind: int) -> ModelDefinition:
        word = "enemy" if kind == codes.TYPE_ENEMY else "player"
        models = {model.name: model for model in self._module.models}
        fitting = {name: model for name, model in models.items() if model.type == kind and _can_fight(model)}
        needs = f"`type {word}` and the animations idle, walk and attack1"
        if not fitting:
            raise AuthoringError(f"there is no model to copy; the module needs one with {needs}")
        if wanted is None:
            used = self._module.models_used
            return min(fitting.values(), key=lambda model: (not _is_plain(model), model.name not in used))
        if found := namesake(wanted, fitting):
            return fitting[found]
        advice = f"use one of {', '.join(list(fitting)[:20])}"
        if other := namesake(wanted, models):
            raise AuthoringError(f"{other} cannot be the base, which needs {needs}; {advice}")
        raise AuthoringError(f"there is no model '{wanted}'; {suggest(wanted, fitting, advice)}")

    def _create_enemy(self, name: str, model: ModelDefinition, replaces_ai: bool) -> str:
        script = f"data/scripts/{name.lower()}.lua"
        style = "replacing" if replaces_ai else "augmenting"
        attack = _attacks(model)[0]
        span = model.animations[attack].clip["range_x"]
        close = (max(span["low"], 0) + 3 * span["high"]) // 4
        values = {"name": name, "attack": attack, "close": close}
        path = self._copy_model(name, model, {"aiscript": script})
        self._create(script, f"his AI, {style} the native one", fill(f"module/{style}.lua", **values))
        tests = "module/replacing-test.lua" if replaces_ai else "augmenting-test.lua"
        self._create_tests(name, "tests of that AI", fill(tests, **values))
        return path

    def _copy_model(self, name: str, model: ModelDefinition, changes: dict[str, str | None]) -> str:
        """`changes` are header commands, with None for one to drop. Gives the path of the copy."""
        file, changes = TextFile(self._asset(model.path).read()), {"name": name} | changes
        commands = _commands(file)
        opening = commands[0].place.line - 1  # the comment above it is about the original
        for line in reversed([line for line in commands if line.command in changes]):
            file.splice(line.place.line - 1, line.place.line)
        kept = [line.rstrip("\r\n") for line in file.lines[:opening]] if self._is_foreign(model) else []
        header = [f"{command:15} {value}" for command, value in changes.items() if value]
        remark = (
            f"# {name} began as a copy of {model.name}. To change his looks, point each `frame` at your own."
        )
        file.splice(0, opening, remark, *(kept or [""]), *header)
        path = f"data/chars/{name.lower()}/{name.lower()}.txt"
        self._create(path, "the model: health, speed, animations and boxes", bytes(file))
        return path

    def _is_foreign(self, model: ModelDefinition) -> bool:
        """Somebody else's opening comment may give credit, and is kept."""
        example = bundled_folder() / EXAMPLE / model.path
        return not example.is_file() or example.read_bytes() != self._asset(model.path).read()

    def _list_model(self, command: str, name: str, path: str) -> None:
        """Last, since a game's scripts and saves may know the others by number."""
        listing = self._asset(self._module.video.models)
        file = TextFile(listing.read())
        file.insert(len(file.lines), f"{command} {name:10} {path}")
        self._edit(listing.path, f"now lists {name}", bytes(file))

    def _levels(self) -> list[tuple[Entry, LevelDefinition]]:
        entries = (entry for _, entry in self._module.campaigns.levels)
        return [each for each in zip(entries, self._module.levels, strict=True) if not each[1].fault]

    def _usual_level(self) -> tuple[Entry, LevelDefinition]:
        """The last ordinary street of the first set that has one."""
        sets = {
            entry.number: self._module.campaigns.sets.index(owner)
            for owner, entry in self._module.campaigns.levels
        }

        def rank(pair: tuple[Entry, LevelDefinition]) -> tuple[bool, int, int]:
            entry, level = pair
            is_long = level.length >= 2 * self._module.video.width
            return (
                is_long and level.scroll == codes.SCROLL_RIGHT and not level.type,
                -sets[entry.number],
                entry.number,
            )

        return max(self._levels(), key=rank)

    def _level_called(self, wanted: str) -> tuple[Entry, LevelDefinition]:
        """By its path, or by its file's name alone."""
        paths = {self._asset(entry.path).path: (entry, level) for entry, level in reversed(self._levels())}
        stems = {Path(path).stem: pair for path, pair in paths.items()}
        if found := namesake(wanted.replace("\\", "/"), paths | stems):
            return (paths | stems)[found]
        advice = suggest(wanted, stems, "give a path as levels.txt writes it")
        raise AuthoringError(f"there is no level '{wanted}'; {advice}")

    def _entrance(self, level: LevelDefinition) -> tuple[int, int]:
        return self._module.video.width + 30, (level.z_min + level.z_max) // 2

    def _new_level(self, original: Asset, level: LevelDefinition) -> bytes:
        lines = list(self._module.source.lines(original))
        setting = [
            f"{line.command:11} {' '.join(line.words[1:])}"
            for line, following in zip(lines, [*lines[1:], None], strict=True)
            if line.command in _SETTING or scenery.COMMANDS.find(line.command)
            if line.command not in scenery.EVENT_COMMANDS and not (following and following.command == "at")
        ]
        x, depth = self._entrance(level)
        text = fill(
            "module/level.txt",
            setting="\n".join(setting),
            enemy=self._base(None, codes.TYPE_ENEMY).name,
            x=x,
            depth=depth,
            nearer=(depth + level.z_max) // 2,
            end=max(level.length - self._module.video.width, 0),
        )
        return text.encode("latin-1")
