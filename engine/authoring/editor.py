"""The files by which an editor completes a game's JSON and Lua. The loader skips them, as hidden."""

import json
from typing import Any

from engine.authoring import AuthoringError
from engine.authoring.draft import Draft
from engine.authoring.json_file import JsonFile
from engine.authoring.schemas import FILES, json_schema, schema_for
from engine.authoring.stubs import openbor_stubs, script_stubs, stubs_for_tests
from engine.content.files import Files, UnreadableError
from engine.content.json_outline import KeyPath
from engine.content.lenient_json import JsonError

FOLDER = ".beltline"
_NOT_IN_THE_SANDBOX = ("coroutine", "debug", "io", "os")


def _schema_path(name: str) -> str:
    return f"{FOLDER}/schemas/{name}.json"


def _as_json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def _object_in(content: bytes) -> JsonFile | None:
    try:
        file = JsonFile(content)
    except JsonError:
        return None
    return file if isinstance(file.data, dict) else None


def with_schema(path: str, content: bytes) -> bytes:
    """A pack's file with a `$schema` as its first key, laid out like the next. One that it has is kept."""
    name, file = schema_for(path), _object_in(content)
    if name is None or file is None or any(key.lower() == "$schema" for key in file.data):
        return content
    file.put_first("$schema", f"{'../' * path.count('/') or './'}{_schema_path(name)}")
    return bytes(file)


def add_schemas(draft: Draft) -> None:
    for name in FILES:
        draft.write(_schema_path(name), _as_json(json_schema(name)))


def _add_setting(file: JsonFile, holder: dict[str, Any], path: KeyPath, value: object) -> None:
    key = str(path[-1])
    if key not in holder:
        file.put(path, value)
    elif isinstance(holder[key], list) and isinstance(value, list):
        file.extend(path, [each for each in value if each not in holder[key]])
    elif isinstance(holder[key], dict) and isinstance(value, dict):
        for inner, item in value.items():
            _add_setting(file, holder[key], (*path, inner), item)


def _merge(draft: Draft, path: str, wanted: dict[str, Any]) -> list[str]:
    """Adds to a file of settings, in which the author's own choices and comments stand. Gives any notes."""
    place = draft.locate(path)
    if not place.exists():
        draft.create(path, _as_json(wanted))
        return []
    if (file := _object_in(place.read_bytes())) is None:
        return [f"{place} is not sound JSON, so it was left alone. It should have:\n{json.dumps(wanted)}"]
    for key, value in wanted.items():
        group, _, inner = key.partition(".")
        if inner and isinstance(file.data.get(group), dict):
            _add_setting(file, file.data[group], (group, inner), value)
        else:
            _add_setting(file, file.data, (key,), value)
    draft.write(path, bytes(file))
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
        with_comments = {f"**/{files}": "jsonc" for files, _ in FILES.values()}
        settings = {"json.schemas": matches, "files.associations": with_comments}
        notes += _merge(draft, ".vscode/settings.json", settings)
    return notes
