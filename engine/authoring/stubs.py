"""LuaCATS definitions of all that a script can reach, made from the property table."""

from collections.abc import Iterable, Iterator, Mapping

from engine._core.openbor.script.declared import FAMILIES, PROPERTIES
from engine._core.table import Property
from engine.testing import api
from scripting.builtins import written_in_lua

HEADER = "---@meta\n-- For editors only. `beltline new editor-files` writes this file anew.\n"
OPENBOR_GLOBALS = ("get_entity_property", "set_entity_property", "openborconstant")

_UNITS = {
    "units": "units, 65.536 to the pixel",
    "units a tick": "units a {step}, 65.536 to the pixel",
    "ticks": "ticks, {rate} to the second",
}
# The property table names a method's parameters. These are their types, in order; `?` if it may be left out.
_PARAMETER_TYPES = {
    "set_animation": "integer integer?",
    "try_grab": "Entity? number?",
    "try_spawn_item": "string number? number? number? number? integer? integer?",
    "play_sound": "string",
    "is_button_held": "integer",
    "is_button_pressed": "integer",
    "get_nearest_opponent": "boolean? boolean? boolean?",
    "get_player": "integer",
    "next_entity": "Entity?",
    "spawn": "string number number",
    "shake": "integer",
    "get_entity": "integer",
    "make_invincible": "integer integer",
    "has_animation": "string|integer",
    "is_in_range": "Entity string|integer",
    "is_hostile_to": "Entity",
    "can_damage": "Entity",
    "jump": "boolean?",
    "bind_to": "Entity? number? number? number? boolean?",
    "floor_at": "number number",
}
_MODULE_PARAMETER_TYPES = _PARAMETER_TYPES | {"set_animation": "string|integer integer?"}
_MODULE_HELP = {
    "name": "The `name` of its model.",
    "walk_speed": "Its model's `speed`.",
    "current_animation": "The number of what is playing; `animation_name` is its name.",
    "set_animation": 'Starts an animation by its name, such as "attack2". Ignored while it is hurt or held.',
    "return_to_standing": "Stops, and is idle again.",
    "check_being_hit": "Only reports a hit: the engine applies it in any case.",
    "check_being_grabbed": "True while it is held.",
    "apply_default_physics": "Does nothing: the engine moves it in any case.",
    "try_spawn_item": "Throws any model as a knife: x forward, y up. `animation` is not used.",
    "play_sound": "Plays a file of `data/sounds`, from where it stands.",
    "remove": "Takes it out of the world. It costs a player a life.",
}
_LENIENT_TYPES = {"this_enemy": "Entity", "this_player": "Entity", "get_player": "TestEntity"}
"""A script knows whose it is and a test who is playing, so neither is nagged to check for nil."""
_CONSTANT_HELP = {
    "Mode": "The values of `object_mode` for a fighter or an enemy.",
    "ItemMode": "The values of `object_mode` for an item.",
    "Button": "A player's buttons.",
    "Invincible": "The flags of `make_invincible`.",
}


def _lua_type(member: Property) -> str:
    return _LENIENT_TYPES.get(member.name) or member.type.replace("entity", "Entity").replace(" or nil", "?")


def _parameter(name: str, kind: str) -> str:
    return f"{name}?: {kind[:-1]}" if kind.endswith("?") else f"{name}: {kind}"


def _members(owner: str, class_name: str, in_module: bool) -> Iterator[str]:
    yield f"---@class (exact) {class_name}"
    for member in PROPERTIES:
        if member.owner != owner or member.only not in (None, "module" if in_module else "pack"):
            continue
        text = (_MODULE_HELP.get(member.name) if in_module else None) or member.help
        if member.parameters is None:
            yield _field(member, text, in_module)
        else:
            yield from _method(member, text, class_name, in_module)


def _field(member: Property, text: str, in_module: bool) -> str:
    if member.unit:
        timing = {"step": "centisecond", "rate": 200} if in_module else {"step": "tick", "rate": 60}
        text += f" In {_UNITS.get(member.unit, member.unit).format(**timing)}."
    kind = _lua_type(member)
    return f"---@field {member.name} {kind} # {text}{'' if member.writable else ' Read-only.'}"


def _method(member: Property, text: str, class_name: str, in_module: bool) -> Iterator[str]:
    """Once for a call with a dot, and once for a call with a colon."""
    kinds = (_MODULE_PARAMETER_TYPES if in_module else _PARAMETER_TYPES).get(member.name, "").split()
    names = member.parameters or ()
    parameters = [_parameter(*each) for each in zip(names, kinds or ["any"] * len(names), strict=True)]
    result = f": {_lua_type(member)}" if member.type else ""
    for form in (parameters, [f"self: {class_name}", *parameters]):
        yield f"---@field {member.name} fun({', '.join(form)}){result} # {text}"


def _constants(tables: Mapping[str, Mapping[str, int]]) -> Iterator[str]:
    for table, values in tables.items():
        yield f"\n---{_CONSTANT_HELP.get(table, '')}\n---@class (exact) {table}"
        yield from (f"---@field {name} integer # {value}" for name, value in values.items())
        yield f"{table} = nil"


def _joined(lines: Iterable[str]) -> str:
    return "\n".join([HEADER, *lines]) + "\n"


def script_stubs(in_module: bool) -> str:
    from engine.module_world import ModuleWorld
    from engine.pack_world import PackWorld

    return _joined(
        [
            "---A fighter, an enemy or an item.",
            *_members("entity", "Entity", in_module),
            "",
            *_members("game", "Game", in_module),
            "\n---The world that the script runs in.\n---@type Game\ngame = nil",
            *_constants((ModuleWorld if in_module else PackWorld)._lua_constants),
            "\n---Unlike `x ^ y`, this gives the same on every machine.",
            "---@param x number\n---@param y number\n---@return number\nfunction math.pow(x, y) end",
        ]
    )


def openbor_stubs() -> str:
    """OpenBOR Script has no types, and takes a missing argument for NULL."""
    functions = {name: (parameters, "") for name, parameters in written_in_lua().items()}
    for each in PROPERTIES:
        if each.owner == "function" and not each.name.startswith("_"):
            functions[each.name] = (each.parameters or (), each.help)
    signatures = {
        name: (["..." if each == "..." else f"{each}?: any" for each in parameters], text)
        for name, (parameters, text) in functions.items()
    }
    lines = []
    for owner in dict.fromkeys(family.owner for family in FAMILIES):
        members = {
            each.name.partition(".")[0]: each.help for each in reversed(PROPERTIES) if each.owner == owner
        }
        lines.append(f"---@alias openbor.{owner} string|integer")
        lines += [f'---| "{name}"' + (text and f" # {text}") for name, text in sorted(members.items())]
        lines.append("")
    for family in FAMILIES:
        parameters = [*["subject: any"] * family.position, f"property: openbor.{family.owner}", "..."]
        for function, text in ((family.reader, "Reads a property."), (family.writer, "Writes a property.")):
            if function:
                signatures[function] = (parameters, text)
    types = {name: f"fun({', '.join(parameters)}): any" for name, (parameters, _) in signatures.items()}
    lines.append("---The built-in functions of OpenBOR Script.\n---@class (exact) openbor")
    for name, (_, text) in sorted(signatures.items()):
        lines.append(f"---@field {name} {types[name]}" + (text and f" # {text}"))
    lines.append("openbor = nil")
    lines += [f"\n---@type {types[name]}\n{name} = nil" for name in OPENBOR_GLOBALS]
    return _joined(lines)


def _as_in_tests(kind: str) -> str:
    return kind.replace("Entity", "TestEntity")


def _test_function(function: api.Function) -> Iterator[str]:
    yield f"\n---{function.help} Only in tests."
    parameters = function.parameters
    for each in parameters:
        yield f"---@param {each.name}{'?' * each.optional} {each.type}"
    if function.returns:
        # A test that finds nothing fails by itself, and need not check.
        yield f"---@return {_as_in_tests(function.returns.replace('Entity|nil', 'Entity'))}"
    if any(each.optional for each in parameters) and not parameters[-1].optional:
        needed = (f"{each.name}: {each.type}" for each in parameters if not each.optional)
        yield f"---@overload fun({', '.join(needed)})"
    yield f"function {function.name}({', '.join(each.name for each in parameters)}) end"


def stubs_for_tests() -> str:
    lines = []
    for name, fields in {"TestEntity: Entity": api.ENTITY_FIELDS, "Game": api.GAME_FIELDS}.items():
        lines.append(f"---@class (exact) {name}")
        lines += [f"---@field {each.name} {each.type} # {each.help} Only in tests." for each in fields]
        lines.append("")
    for name, fields in api.OPTIONS.items():
        lines.append(f"---@class (exact) {name}")
        lines += [f"---@field {each.name}? {each.type} # {each.help}" for each in fields]
        lines.append("")
    lines += [f"---Only in tests.\n{name} = {value}" for name, value in api.CONSTANTS.items()]
    return _joined([*lines, *(line for function in api.FUNCTIONS for line in _test_function(function))])
