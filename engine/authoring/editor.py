"""The files by which an editor completes a game's JSON and Lua. The loader skips them, as hidden."""

import json
import re
from typing import Any

from engine.authoring import AuthoringError
from engine.authoring.draft import Draft
from engine.authoring.schemas import FILES, json_schema, schema_for
from engine.authoring.stubs import openbor_stubs, script_stubs, stubs_for_tests
from engine.authoring.text_file import TextFile
from engine.content.files import Files, UnreadableError, decode_text

FOLDER = ".beltline"
_NOT_IN_THE_SANDBOX = ("coroutine", "debug", "io", "os")


def _schema_path(name: str) -> str:
    return f"{FOLDER}/schemas/{name}.json"


def _as_json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def with_schema(path: str, content: bytes) -> bytes:
    """A pack's file with a `$schema` as its first key, laid out like the next. One that it has is kept."""
    name, file = schema_for(path), TextFile(content)
    opening = re.match(r'\s*\{(\s*)(["}])', file.text)
    if name is None or opening is None or '"$schema"' in file.text:
        return content
    entry = f'"$schema": "{"../" * path.count("/") or "./"}{_schema_path(name)}"'
    if opening[2] == '"':
        entry += f",{opening[1] or ' '}"
    file.text = file.text[: opening.end(1)] + entry + file.text[opening.end(1) :]
    return bytes(file)


def add_schemas(draft: Draft) -> None:
    for name in FILES:
        draft.write(_schema_path(name), _as_json(json_schema(name)))


def _merge(draft: Draft, path: str, wanted: dict[str, Any]) -> list[str]:
    """Adds to a file of settings, in which the author's own choices stand. Gives any notes."""
    file = draft.locate(path)
    if not file.exists():
        draft.create(path, _as_json(wanted))
        return []
    try:
        settings = json.loads(decode_text(file.read_bytes()))
    except ValueError:
        settings = None
    if not isinstance(settings, dict):
        return [f"{file} is not plain JSON, so it was left alone. It should have:\n{json.dumps(wanted)}"]
    before = _as_json(settings)
    for key, value in wanted.items():
        group, _, inner = key.partition(".")
        holder, key = (
            (settings[group], inner) if isinstance(settings.get(group), dict) and inner else (settings, key)
        )
        present = holder.setdefault(key, value)
        if isinstance(present, list) and isinstance(value, list):
            present += [each for each in value if each not in present]
    if _as_json(settings) != before:
        draft.write(path, _as_json(settings))
    return []


def _point_at_schemas(draft: Draft) -> None:
    try:
        for asset in Files(draft.root, ()).under("", ".json") if draft.root.is_dir() else ():
            if schema_for(asset.path):
                draft.write(asset.path, with_schema(asset.path, asset.read()))
    except UnreadableError as error:
        raise AuthoringError(f"a file of {draft.root} {error}") from error


def equip(draft: Draft, in_module: bool) -> list[str]:
    """Gives notes for the author, on what it had to leave alone."""
    stubs = {"beltline": script_stubs(in_module), "tests": stubs_for_tests()}
    if in_module:
        stubs["openbor"] = openbor_stubs()
    for name, text in stubs.items():
        draft.write(f"{FOLDER}/lua/{name}.lua", text)
    lua_settings = {
        "runtime.version": "Lua 5.4",
        "runtime.path": ["data/scripts/?.lua" if in_module else "Scripts/?.lua", "Tests/?.lua"],
        "runtime.builtin": dict.fromkeys(_NOT_IN_THE_SANDBOX, "disable"),
        "workspace.library": [f"{FOLDER}/lua"],
        "workspace.checkThirdParty": False,
        "diagnostics.globals": ["update", "on_frame"],
    }
    notes = _merge(draft, ".luarc.json", lua_settings)
    notes += _merge(draft, ".vscode/extensions.json", {"recommendations": ["sumneko.lua"]})
    if not in_module:
        add_schemas(draft)
        _point_at_schemas(draft)
        # These serve the files that the author adds by hand, with no `$schema`.
        matches = [
            {"fileMatch": [f"/{files}"], "url": f"./{_schema_path(name)}"}
            for name, (files, _) in FILES.items()
        ]
        notes += _merge(draft, ".vscode/settings.json", {"json.schemas": matches})
    return notes
