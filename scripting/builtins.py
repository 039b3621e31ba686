"""Tells the translator which built-ins of OpenBOR Script exist, without starting a Lua runtime."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from scripting.contracts import Family, Property
from scripting.openbor import Catalogue, Selector

_DEFINITION = re.compile(r"^function builtins\.(\w+)\((.*)\)", re.MULTILINE)
_KEYED = {
    f"{verb}{kind}var": int(kind == "entity")
    for verb in ("get", "set")
    for kind in ("local", "entity", "global", "indexed")
}
_SURE_READS = frozenset({"playerkeys"})
_HARMLESS = (
    "typeof isempty log rgbcolor getentity getscriptvar setscriptvar get set size "
    "sin cos ssin scos asin acos atan sqrt pow trunc round"
)
_PART_COMES_LATER = {("getentityproperty", "defense")}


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
    sure_reads: Collection[Property],
) -> Catalogue:
    """`known` are all of OpenBOR's built-ins, so that a missing one is told from a misspelt one."""
    selectors = {"getlocalvar": Selector(0, {"self", *event_locals}, is_open=True, sure_reads={"self"})}
    for family in families:
        members = [each for each in properties if each.owner == family.owner]
        names: set[str | int] = {each.name.partition(".")[0] for each in members}
        names |= {each.number for each in members if family.prefix}
        groups = {each.name: each.name.partition(".")[0] for each in members if "." in each.name}
        sure = {each.name for each in sure_reads if each.owner == family.owner} - set(groups.values())
        for function in filter(None, (family.reader, family.writer)):
            parts = {part for part, group in groups.items() if (function, group) not in _PART_COMES_LATER}
            reads = sure if function == family.reader else ()
            selectors[function] = Selector(family.position, names, parts=parts, sure_reads=reads)
    natives = {each.name for each in properties if each.owner == "function" and each.name[0] != "_"}
    functions = {*natives, *selectors, *written_in_lua()}
    unsupported = set(known) - functions - {"null"}
    harmless = {*_KEYED, *_HARMLESS.split(), *(family.reader for family in families)}
    return Catalogue(
        functions, selectors, constants, unsupported, late_constants, _SURE_READS, harmless, _KEYED
    )
