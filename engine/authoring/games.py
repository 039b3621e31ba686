"""Finds the game to work on, and makes each change to it whole or not at all."""

from collections.abc import Callable
from pathlib import Path

import engine
from engine.authoring import AuthoringError
from engine.authoring.draft import Draft
from engine.authoring.editor import add_schemas, equip
from engine.authoring.names import check_name
from engine.authoring.workplace import Addition, Workplace
from engine.formats.openbor.container import HOME, is_module
from engine.formats.pack.locating import CLASSIC, is_pack


def folder_to_edit(given: Path) -> Path:
    if given.is_file():
        raise AuthoringError(f"{given} is a file, and only a folder can be added to; unpack it first")
    if not (is_module(given) or is_pack(given)):
        raise AuthoringError(f"there is no game at {given}; check the path, or make one with `beltline new`")
    if given.resolve().name.lower() == HOME and is_module(given):
        return given.parent if given.name.lower() == HOME else given / ".."
    return given


def _workplace(root: Path, as_module: bool, is_new: bool) -> Workplace:
    if as_module:
        from engine.authoring.module_workplace import ModuleWorkplace

        return ModuleWorkplace(root, is_new)
    from engine.authoring.pack_workplace import PackWorkplace

    return PackWorkplace(root, is_new)


def _commit(draft: Draft) -> None:
    try:
        draft.commit(lambda: engine.load(draft.root))
    except engine.ContentError as error:
        raise AuthoringError(
            f"{error}\nThe game would not load like this, so nothing has been changed."
        ) from error


def start_game(root: Path, as_module: bool) -> Addition:
    """`root` may exist, if it holds nothing but hidden files such as `.git`."""
    name = root.resolve().name
    check_name(name, "a game")
    if name.lower() in (CLASSIC.lower(), HOME):
        raise AuthoringError(f"'{name}' has a meaning of its own in a game's files; choose another name")
    if root.is_file() or (root.is_dir() and any(not each.name.startswith(".") for each in root.iterdir())):
        raise AuthoringError(f"{root} exists already; choose another name, or an empty folder")
    workplace = _workplace(root, as_module, is_new=True)
    addition = workplace.add_starter(name)
    addition.notes = equip(workplace.draft, as_module)
    _commit(workplace.draft)
    return addition


def add_to_game(root: Path, add: Callable[[Workplace], Addition]) -> Addition:
    as_module = is_module(root)
    try:
        workplace = _workplace(root, as_module, is_new=False)
    except engine.ContentError as error:
        raise AuthoringError(f"{error}\nThe game does not load; mend that first.") from error
    addition = add(workplace)
    if not as_module:
        add_schemas(workplace.draft)
    _commit(workplace.draft)
    return addition


def equip_game(root: Path) -> tuple[Draft, list[str]]:
    """Works on a game that does not load, too. Gives what was written, and notes for the author."""
    draft = Draft(root)
    notes = equip(draft, is_module(root))
    draft.commit()
    return draft, notes
