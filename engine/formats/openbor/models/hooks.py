"""A model's scripts: `aiscript`, the animation script, and the hooks of OpenBOR Script."""

import re

from engine._core.openbor import codes
from engine.content.definitions import Script
from engine.content.diagnostics import Place
from engine.content.files import Asset
from engine.formats.openbor import limits
from engine.formats.openbor.hooks import script_in
from engine.formats.openbor.models.draft import COMMANDS, Draft
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import Line

SCRIPT_FOLDER = "data/scripts"

HOOKS = {
    "script" if event == "update" else f"{event}script": hook
    for event, hook in codes.named("HOOK_").items()
    if event != "animation"
}
COMMANDS.missing(
    "onentitycollisionscript on_bind_update_other_to_self_script on_bind_update_self_to_other_script"
)


@COMMANDS.on(" ".join(HOOKS))
def _hook(draft: Draft, line: Line) -> None:
    if piece := script_in(draft.source, line):
        draft.model.hooks[HOOKS[line.command]] = piece


@COMMANDS.on("@cmd @script")
def _section(draft: Draft, line: Line) -> None:
    if draft.animation:
        draft.animation.script_lines.append((len(draft.animation.frames), line))
    elif line.command == "@script":
        draft.model.script_lines.append(line)
    else:
        line.warn("this '@cmd' never runs; put it in an animation, before its frame")


@COMMANDS.on("animationscript", "It may also be a Lua file, whose global functions `@cmd` then calls.")
def _animation_script(draft: Draft, line: Line) -> None:
    if line.path().lower().endswith(".lua"):
        draft.model.lua_helpers = _lua_in(draft.source, line)
    elif (piece := script_in(draft.source, line)) and piece not in draft.model.frame_helpers:
        draft.model.frame_helpers.append(piece)
        limits.ANIMATION_SCRIPTS.enforce(len(draft.model.frame_helpers), line.place)


def _read_lua(source: Source, asset: Asset, library: dict[str, Script]) -> Script:
    text, fault = source.lua(asset)
    if fault:
        source.report.error(Place(asset.location, fault[0]), f"Lua syntax: {fault[1]}")
    return Script(asset.path, text, library)


def _lua_in(source: Source, line: Line) -> Script | None:
    asset = source.find(line.text(), (".lua",))
    if asset is None:
        line.fail(f"there is no script '{line.text()}'; check the path")
        return None
    library: dict[str, Script] = {}
    for each in source.under(SCRIPT_FOLDER, ".lua"):
        library[each.path[len(SCRIPT_FOLDER) + 1 : -len(".lua")].lower()] = _read_lua(source, each, library)
    script = next((each for each in library.values() if each.label == asset.path), None)
    return script or _read_lua(source, asset, library)


@COMMANDS.on(
    "aiscript", f"Beltline's own: a Lua file with `update()`. It may `require` from {SCRIPT_FOLDER}."
)
def _ai_script(draft: Draft, line: Line) -> None:
    script = draft.model.script = None if line.keyword() == "none" else _lua_in(draft.source, line)
    if script and not re.search(r"\bupdate\b", script.source):
        line.warn(f"{script.label} never runs; define `function update()` in it")
