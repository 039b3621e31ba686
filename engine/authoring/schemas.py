"""JSON Schemas of a pack's files, made from the models that the loader reads them with."""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise
from typing import Any

from engine.formats.pack import schema
from engine.formats.pack.record import Record

Json = dict[str, Any]

FILES: dict[str, tuple[str, type[Record]]] = {
    "config": ("config.json", schema.Config),
    "logic": ("Entities/*/logic.json", schema.Logic),
    "animations": ("Entities/*/animations.json", schema.Animations),
    "spriteSettings": ("Entities/*/spriteSettings.json", schema.SpriteSettings),
    "level": ("Levels/*.json", schema.Level),
}
"""By the name of each schema: the files that it is for, and their model."""

_UNIT = re.compile(r"(.*) \[([^\[\]]+)\]")
_UNIT_NOTES = {
    "ticks": "ticks, 60 to the second",
    "units": "units, 65.536 to the pixel",
    "units a tick": "units a tick, 65.536 to the pixel",
}
_NOT_MEASURES = {"number", "count", "code", "name", "factor", "weight"}
_LIBERTIES = {"allowComments": True, "allowTrailingCommas": True}
"""Heeded by VS Code's JSON language server, which other editors use too."""
_IGNORED_KEYS = {
    "$schema": "Tells an editor where to find these descriptions.",
    "comment": "A note for people.",
}


def schema_for(path: str) -> str | None:
    """The name of the schema of a pack's file, if it has one."""
    for name, (pattern, _) in FILES.items():
        if re.fullmatch(re.escape(pattern).replace(r"\*", "[^/]+"), path, re.IGNORECASE):
            return name
    return None


@cache
def _field_texts() -> dict[tuple[str, str], str]:
    """By class and field."""
    texts = {}
    for model in ast.parse(inspect.getsource(schema)).body:
        for field, after in pairwise(model.body) if isinstance(model, ast.ClassDef) else ():
            match field, after:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    assert isinstance(model, ast.ClassDef)
                    texts[model.name, name] = " ".join(text.split())
    return texts


def _described(model: type[Record], field: str) -> Json:
    texts = (_field_texts().get((owner.__name__, field)) for owner in model.__mro__)
    text = next(filter(None, texts), "")
    if not (match := _UNIT.fullmatch(text)):
        return {"description": text}
    text, unit = match.groups()
    if unit not in _NOT_MEASURES:
        text += f"\n\nUnit: {_UNIT_NOTES.get(unit, unit)}."
    return {"description": text, "x-unit": unit}


def _or_null(rule: Json) -> Json:
    """To the loader a null field is an absent one. A list of types gives plainer messages than `anyOf`."""
    null = {"type": "null"}
    options = [each for each in rule.pop("anyOf", None) or [rule] if each != null]
    if len(options) > 1 or "type" not in options[0]:
        return {"anyOf": [*options, null]}
    nullable: Json = options[0] | {"type": [options[0]["type"], "null"]}
    return nullable | ({"enum": [*nullable["enum"], None]} if "enum" in nullable else {})


def _finish(model: type[Record], definition: Json) -> None:
    """An unknown key is only a warning to the loader, but an editor should underline it."""
    rules = definition["properties"]
    for name, info in model.model_fields.items():
        key = info.alias or name
        rule = {word: value for word, value in rules[key].items() if word not in ("title", "default")}
        default = {} if rules[key].get("default") is None else {"default": rules[key]["default"]}
        rules[key] = _described(model, name) | (rule if info.is_required() else _or_null(rule)) | default
    for key in sorted(model.ignored | model.unsupported):
        useless = {"description": "Has no effect in Beltline.", "doNotSuggest": True}
        rules[key] = {"description": _IGNORED_KEYS[key]} if key in _IGNORED_KEYS else useless
    definition.pop("title")
    definition["additionalProperties"] = False


def _tighten(node: Any) -> None:
    """Says two things that pydantic's output only implies, so that a fault is blamed on its own field."""
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _tighten(child)
    if isinstance(node, dict) and "patternProperties" in node:
        node["additionalProperties"] = False
    if isinstance(node, dict) and (union := node.pop("discriminator", None)):
        key, kinds = union["propertyName"], union["mapping"]
        del node["oneOf"]
        node.update(type="object", required=[key], properties={key: {"enum": list(kinds)}})
        node["allOf"] = [
            {"if": {"required": [key], "properties": {key: {"const": tag}}}, "then": {"$ref": reference}}
            for tag, reference in kinds.items()
        ]


@cache
def json_schema(name: str) -> Json:
    """In draft 7, which every editor knows."""
    _, model = FILES[name]
    root = model.model_json_schema(ref_template="#/definitions/{model}")
    definitions = root.pop("$defs", {})
    _finish(model, root)
    for class_name, definition in definitions.items():
        _finish(getattr(schema, class_name), definition)
    whole = {"$schema": "http://json-schema.org/draft-07/schema#", **root, "definitions": definitions}
    whole |= _LIBERTIES
    _tighten(whole)
    return whole
