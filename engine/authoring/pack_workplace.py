"""Adds to a pack. What it adds inherits its pictures, so it is only a few lines."""

import json
import re
from pathlib import Path

from engine.authoring import AuthoringError
from engine.authoring.editor import with_schema
from engine.authoring.json_file import JsonFile
from engine.authoring.names import check_name, namesake
from engine.authoring.template import fill
from engine.authoring.workplace import STARTER_ENEMY, Addition, Workplace
from engine.content.definitions import PIXEL, Model, Move
from engine.content.diagnostics import Report, suggest
from engine.content.files import bundled_folder, decode_text
from engine.formats.pack.events import RAW_PER_UNIT
from engine.formats.pack.loading import load_pack
from engine.formats.pack.locating import CLASSIC
from engine.formats.pack.packs import Shelf

USUAL_ENEMY, USUAL_FIGHTER = "Galsia", "Axel"


def _file_speed(raw: int) -> int:
    return raw * 256 // PIXEL


def _plainest_move(model: Model) -> Move:
    """The attack that it makes most often at close quarters, with empty hands."""
    strikes = [
        move
        for move in model.moves
        if not (move.grab or move.weapon) and (animation := model.animations[move.slot]) and animation.attacks
    ]
    if not strikes:
        raise AuthoringError(f"{model.name} has no attack for a script to use; choose another with --from")
    return min(strikes, key=lambda move: (move.min_range, -move.weight))


class PackWorkplace(Workplace):
    def __init__(self, root: Path, is_new: bool = False) -> None:
        super().__init__(root)
        source = bundled_folder() / CLASSIC if is_new else root
        definition = load_pack(source, None, Report(), False)
        shelf = Shelf(source, None, Report(), False)
        self._models = {name: definition.models[key] for name, key in definition.names.items()}
        self._own_entities = {} if is_new else shelf.game.entity_names
        self._own_levels = [] if is_new else shelf.game.level_files
        self._classic_levels = shelf.classic.level_files

    def add_starter(self, name: str) -> Addition:
        self._create_json("config.json", "the pack's name", fill("pack/config.json", name=name))
        self.add_enemy(STARTER_ENEMY, None, replaces_ai=False)
        level = fill("pack/first-level.json", enemy=STARTER_ENEMY)
        self._create_json("Levels/1-first-steps.json", "a short level, with him as its boss", level)
        return self._added(f"Made the pack {name}, with an enemy called {STARTER_ENEMY}", STARTER_ENEMY)

    def add_enemy(self, name: str, base: str | None, replaces_ai: bool) -> Addition:
        self._check_entity_name(name, "an enemy", base)
        model = self._base(base or USUAL_ENEMY, "an enemy", ("commoner", "enemy", "player"))
        move, stem = _plainest_move(model), name.lower()
        style = "replacing" if replaces_ai else "augmenting"
        values = {"name": name, "stem": stem, "attack": move.slot, "reach": move.max_range}
        logic = fill("pack/enemy.json", **values, **self._inheritance(model))
        self._create_json(f"Entities/{name}/logic.json", "what he inherits, and what he changes", logic)
        self._create(
            f"Scripts/{stem}.lua", f"his AI, {style} the native one", fill(f"pack/{style}.lua", **values)
        )
        tests = "pack/replacing-test.lua" if replaces_ai else "augmenting-test.lua"
        self._create_tests(name, "tests of that AI", fill(tests, **values))
        entry = json.dumps({"entityName": name, "posX": 430, "posY": 184, "health": 7}, ensure_ascii=False)
        note = (
            f'To put him in a level, add this to the "enemies" of a wave, with posX near its "at":\n  {entry}'
        )
        if not self._own_levels:
            note += "\nThe pack has no level of its own yet: `beltline new level NAME` makes one."
        return self._added(f"Added the enemy {name}, based on {model.name}", name, note)

    def add_fighter(self, name: str, base: str | None) -> Addition:
        self._check_entity_name(name, "a fighter", base)
        model = self._base(base or USUAL_FIGHTER, "a fighter", ("player",))
        logic = fill(
            "pack/fighter.json",
            name=name,
            run_speed=_file_speed(model.run_speed),
            jump_force=round(model.jump_impulse / RAW_PER_UNIT),
            **self._inheritance(model),
        )
        self._create_json(f"Entities/{name}/logic.json", "what is inherited, and what is changed", logic)
        self._create_tests(name, "tests of the moves", fill("fighter-test.lua", name=name, dummy=USUAL_ENEMY))
        return self._added(f"Added the fighter {name}, based on {model.name}", name)

    def add_level(self, name: str, base: str | None) -> Addition:
        check_name(name, "a level")
        stems = [Path(asset.path).stem for asset in self._own_levels]
        stem = name.lower().replace(" ", "-")
        for taken in stems:
            if stem in (taken.lower(), re.sub(r"^\d+-", "", taken.lower())):
                raise AuthoringError(f"there is a level '{taken}' already; choose another name")
        # Levels play in order of name, so a number puts this one last.
        last_number = re.match(r"\d+", stems[-1] if stems else "0")
        if last_number and not re.match(r"\d+(-|$)", stem):
            stem = f"{int(last_number[0]) + 1}-{stem}"
        level = self._copy_of_level(base, name) if base else fill("pack/level.json", name=name)
        self._create_json(f"Levels/{stem}.json", "its backdrop, items and waves", level)
        note = "Levels play in the order of their files' names."
        if not stems:
            note = "The pack now plays its own levels instead of Classic's."
        return self._added(f"Added the level {name}", stem, note)

    def _create_json(self, path: str, purpose: str, text: str) -> None:
        self._create(path, purpose, with_schema(path, text.encode()))

    def _check_entity_name(self, name: str, what: str, base: str | None) -> None:
        check_name(name, what)
        if taken := namesake(name, self._own_entities.values()):
            raise AuthoringError(f"there is an entity '{taken}' already; choose another name")
        if (taken := namesake(name, self._models)) and not namesake(taken, [base or ""]):
            raise AuthoringError(
                f"Classic has an entity '{taken}', whose place this would take in every level; "
                f"choose another name, or add --from {taken} if that is what you want"
            )

    def _base(self, wanted: str, what: str, roles: tuple[str, ...]) -> Model:
        """By its folder's name, or else the one on screen."""
        fitting = {name: model for name, model in self._models.items() if model.role in roles}
        choices = {model.display_name: model for model in reversed(fitting.values())} | fitting
        if found := namesake(wanted, [*fitting, *choices]):
            return choices[found]
        advice = f"use one of {', '.join(fitting)}"
        if other := namesake(wanted, self._models):
            raise AuthoringError(f"{other} cannot be the base of {what}; {advice}")
        raise AuthoringError(f"there is no entity '{wanted}'; {suggest(wanted, choices, advice)}")

    def _inheritance(self, model: Model) -> dict[str, object]:
        """With no pack named, the reference is to the pack's own entity, whatever the pack is called."""
        reference = f'"referenceEntityName": {json.dumps(model.name, ensure_ascii=False)}'
        if model.name.lower() not in self._own_entities:
            reference = f'"referencePackName": "{CLASSIC}",\n  {reference}'
        return {"reference": reference, "walk_speed": _file_speed(model.walk_speed)}

    def _copy_of_level(self, wanted: str, title: str) -> str:
        levels = {Path(asset.path).stem: asset for asset in [*self._classic_levels, *self._own_levels]}
        found = namesake(wanted, levels)
        if found is None:
            advice = suggest(wanted, levels, f"use one of {', '.join(levels)}")
            raise AuthoringError(f"there is no level '{wanted}'; {advice}")
        level = JsonFile(decode_text(levels[found].read()).encode())
        level.replace_all({entry: title for entry in level.entries("displayName") if len(entry.path) == 1})
        return bytes(level).decode()
