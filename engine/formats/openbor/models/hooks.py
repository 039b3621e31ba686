"""A model's scripts: `aiscript`, which runs, and the hooks of OpenBOR Script, which are only kept."""

import re

from engine.content.definitions import Script
from engine.content.diagnostics import Place
from engine.content.files import Asset, decode_text
from engine.formats.openbor.models.draft import COMMANDS, Draft
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import Line

SCRIPT_FOLDER = "data/scripts"

_EVENTS = """
    animation didblock didhit inhole key takedamage think onblocka onblocko onblockp onblocks onblockw
    onblockz ondeath ondoattack ondraw onentitycollision onfall onkill onmodelcopy onmovea onmovex onmovez
    onpain onspawn on_bind_update_other_to_self_ on_bind_update_self_to_other_
"""
COMMANDS.needs_scripts(
    " ".join(["@cmd", "@script", "script", *(f"{event}script" for event in _EVENTS.split())])
)


def keep_script_line(draft: Draft, line: Line) -> None:
    if draft.animation and line.command.startswith("@"):
        draft.animation.script_lines.append((len(draft.animation.frames), line))
    else:
        draft.model.script_lines.append(line)


def _read_lua(source: Source, asset: Asset, library: dict[str, Script]) -> Script:
    from scripting import find_syntax_error

    text = decode_text(source.read(asset))
    if fault := find_syntax_error(text):
        source.report.error(Place(asset.location, fault[0]), f"Lua syntax: {fault[1]}")
    return Script(asset.path, text, library)


@COMMANDS.on(
    "aiscript", f"Beltline's own: a Lua file with `update()`. It may `require` from {SCRIPT_FOLDER}."
)
def _ai_script(draft: Draft, line: Line) -> None:
    source = draft.source
    if line.keyword() == "none":
        draft.model.script = None
        return
    asset = source.find(line.text(), (".lua",))
    if asset is None:
        line.fail(f"there is no script '{line.text()}'; check the path")
        return
    library: dict[str, Script] = {}
    for each in source.files.under(SCRIPT_FOLDER, ".lua"):
        library[each.path[len(SCRIPT_FOLDER) + 1 : -len(".lua")].lower()] = _read_lua(source, each, library)
    script = next((each for each in library.values() if each.label == asset.path), None)
    draft.model.script = script or _read_lua(source, asset, library)
    if not re.search(r"\bupdate\b", draft.model.script.source):
        line.warn(f"{asset.path} never runs; define `function update()` in it")
