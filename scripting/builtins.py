"""Tells the translator which built-ins of OpenBOR Script exist, without starting a Lua runtime."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from scripting.contracts import Family, Property
from scripting.openbor import Catalogue, Selector

_DEFINITION = re.compile(r"^function builtins\.(\w+)\((.*)\)", re.MULTILINE)


def written_in_lua() -> dict[str, tuple[str, ...]]:
    """The built-ins that are not in the property table, with their parameters."""
    files = (Path(__file__).parent / "lua" / "openbor").glob("*.lua")
    found = (each for file in files for each in _DEFINITION.findall(file.read_text(encoding="utf-8")))
    return {name: tuple(parameters.replace(",", " ").split()) for name, parameters in found}


def catalogue(
    properties: Sequence[Property],
    families: Sequence[Family],
    constants: Mapping[str, int | float],
    late_constants: Collection[str],
    event_locals: Collection[str],
    known: Collection[str],
) -> Catalogue:
    """`known` are all of OpenBOR's built-ins, so that a missing one is told from a misspelt one."""
    selectors = {"getlocalvar": Selector(0, {"self", *event_locals}, is_open=True)}
    for family in families:
        members = [each for each in properties if each.owner == family.owner]
        names: set[str | int] = {each.name.partition(".")[0] for each in members}
        names |= {each.number for each in members if family.prefix}
        for function in filter(None, (family.reader, family.writer)):
            selectors[function] = Selector(family.position, names)
    natives = {each.name for each in properties if each.owner == "function" and each.name[0] != "_"}
    functions = {*natives, *selectors, *written_in_lua()}
    return Catalogue(functions, selectors, constants, set(known) - functions - {"null"}, late_constants)
