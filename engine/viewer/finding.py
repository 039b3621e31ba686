"""Finds the game and the entity that a name or a path stands for."""

from pathlib import Path

from engine.content.diagnostics import ContentError, Place, suggest
from engine.content.wording import listed
from engine.formats.searching import game_around, is_game
from engine.game import Game
from engine.viewer.subject import Subject

MOST_NAMES = 40
"""That an error lists."""


def locate(entity: str) -> tuple[str | None, str | Path]:
    """The game that a path lies in, and the path within it; or else no game, and the name."""
    path = Path(entity)
    is_path = len(path.parts) > 1 or entity in (".", "..") or path.suffix.lower() in (".txt", ".json")
    if is_path and path.exists():
        root = game_around(path)
        if root is None:
            raise ValueError(
                f"'{entity}' is not inside a pack or a module; give the entity's name and --game"
            )
        return str(root), path.resolve().relative_to(root.resolve())
    if len(path.parts) > 1:
        advice = suggest(path.name, (each.name for each in path.parent.glob("*")), "check the path")
        raise ValueError(f"there is no file or folder '{entity}'; {advice}")
    return None, entity


def _name_at(path: Path, game: Game) -> str:
    if game.module is None:
        if len(path.parts) < 2 or path.parts[0].lower() != "entities":
            raise ValueError(f"'{path}' is no entity's folder; give one in Entities")
        return path.parts[1]
    wanted = Path(path.as_posix().lower())
    files = {model.name: Path(model.path.lower()) for model in game.module.models}
    names = [name for name, file in files.items() if wanted == file or wanted in file.parents]
    if not names:
        raise ValueError(
            f"'{path}' holds no model that loads; list it in models.txt, or run `beltline check`"
        )
    if len(names) == 1:
        return names[0]
    if namesakes := [name for name in names if wanted.name in (name.lower(), files[name].stem)]:
        return namesakes[0]
    raise ValueError(f"'{path}' holds several models; name one of {listed(names, MOST_NAMES)}")


def _refuse_if_at_fault(name: str, game: Game) -> None:
    """A module still loads when a model that it only `know`s is at fault, but without that model."""
    loaded = {model.place.file for model in game.module.models} if game.module else set()
    faults = [
        fault
        for fault in game.diagnostics
        if game.module and fault.file not in loaded and Path(fault.file).stem.lower() == name.lower()
    ]
    if faults:
        raise ContentError.at(
            Place(faults[0].file), "\n".join([f"'{name}' does not load:", *map(str, faults)])
        )


def _choose(entity: str | Path, game: Game, names: dict[str, str]) -> str:
    """`names` gives the name that each is shown by, which will do too."""
    wanted = _name_at(entity, game) if isinstance(entity, Path) else entity
    spellings = {shown: name for name, shown in names.items()} | {name: name for name in names}
    if name := {key.lower(): name for key, name in spellings.items()}.get(wanted.lower()):
        return name
    _refuse_if_at_fault(wanted, game)
    if isinstance(entity, str) and is_game(entity):
        raise ValueError(f"'{entity}' is a game; give it as --game, after the name of one of its entities")
    advice = suggest(wanted, spellings, f"give another --game, or one of {listed(sorted(names), MOST_NAMES)}")
    raise ValueError(f"{game.name} has no entity '{wanted}'; {advice}")


def study(game: Game, entity: str | Path) -> Subject:
    """`entity` is as `locate` gives it.

    Raises ValueError if there is none such or nothing to show, and ContentError if it does not load.
    """
    from engine.module_game import ModuleGame
    from engine.pack_game import PackGame

    if isinstance(game, ModuleGame):
        from engine.viewer.modules import study_module_entity

        names = {model.name: model.name for model in game.module.models}
        subject = study_module_entity(game, _choose(entity, game, names))
    else:
        from engine.viewer.packs import study_pack_entity

        assert isinstance(game, PackGame)
        models = game.definition.models
        names = {name: models[key].display_name for name, key in game.definition.names.items()}
        subject = study_pack_entity(game, _choose(entity, game, names))
    if not subject.clips:
        raise ValueError(f"{subject.name} has no animation to show")
    return subject
