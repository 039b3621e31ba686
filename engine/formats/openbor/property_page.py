"""Writes the manual's page of entity properties from the property table: `make compatibility`."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from engine._core.openbor.script.declared import PROPERTIES
from engine._core.table import Property
from engine.formats.openbor.constants import script_constants

PAGE = Path("docs/entity-properties.md")
WIDTH = 120
INFORMATIONAL = "Informational. "
"""Begins the help of a property that no rule reads."""

INTRODUCTION = """\
# Entity properties

`get_entity_property` and `set_entity_property` reach the live state of an entity in an OpenBOR module, from
[OpenBOR Script](openbor-script.md) and from Lua. `make compatibility` writes this page.

```c
void self = getlocalvar("self");
int hp = get_entity_property(self, openborconstant("ENTITY_PROPERTY_HP"));
set_entity_property(self, "hp", hp + 5);
```

```lua
set_entity_property(game.this_entity, openborconstant("ENTITY_PROPERTY_VELOCITY_Y"), 3)
```

- A property is chosen by its name, or by its constant: the family's prefix and the name in capitals.
- NULL, an entity that has left, a pointer of the wrong kind and a value of the wrong type are script errors,
  but writing NULL to a number does nothing.
  Only `exists` may be asked of anything.
- A time is a reading of `openborvariant("elapsed_time")`, which counts 200 ticks a second. A flag is 1 or 0.
- Constants need not have OpenBOR's numbers. Those of binds and directions do, since scripts write them bare.
- A pointer is a checked handle. Writing another entity's pointer copies what it leads to; nothing is shared.
- *Read-only* properties take no write. *Informational* ones keep what is written, and no rule reads them.
- Lua has the two functions and `openborconstant` as globals, and all others as `openbor.NAME`.
"""

FAMILIES = {
    "entity": "Entities",
    "bind": "Binds",
    "model": "Model data",
    "faction": "Factions",
    "damage_on_landing": "Damage on landing",
    "item": "Dropped items",
    "recursive_damage": "Recursive damage",
    "rush": "Rush",
    "axis_plane_lateral_float": "Waypoints",
    "animation": "Animations",
}
FUNCTIONS = (
    "update_bind",
    "get_attack_id_value",
    "set_attack_id_value",
    "get_combo_step_value",
    "set_combo_step_value",
    "get_waypoint",
)
CONSTANT_PREFIXES = (
    "ANIMATING_ ATTACKING_ AUTOKILL_ BIND_CONFIG_ BIND_ANIMATION_ BIND_MODE_ BLAST_ DEATH_STATE_ "
    "DIRECTION_ADJUST_ DUCK_ EXPLODE_ IN_PAIN_ INVINCIBLE_ MOVE_CONSTRAINT_ PROJECTILE_PRIME_ RISING_ "
    "SPAWN_TYPE_ UPDATE_MARK_ WEAPON_STATE_"
)


def properties_of(family: str) -> list[Property]:
    """In the order of declaration, which is by subject; a help text may refer to the one before it."""
    return [each for each in PROPERTIES if each.owner == f"{family}_property"]


def access_to(member: Property) -> str:
    if not member.writable:
        return "read-only"
    return "informational" if member.help.startswith(INFORMATIONAL) else ""


def _family(family: str, title: str) -> Iterator[str]:
    prefix = f"{family}_property_".upper()
    usage = f"`get_{family}_property` and `set_{family}_property`; constants begin `{prefix}`."
    yield from (f"## {title}", "", *textwrap.wrap(usage, WIDTH), "")
    yield from ("| Name | Type | Access | Meaning |", "|---|---|---|---|")
    for member in properties_of(family):
        meaning = member.help.removeprefix(INFORMATIONAL).replace(f" of {family}_property.", ".")
        if prefix + member.name.upper() not in script_constants():
            meaning += " An older name, with no constant."
        yield f"| `{member.name}` | {member.type} | {access_to(member)} | {meaning} |"
    yield ""


def _functions() -> Iterator[str]:
    yield from ("## Other functions", "", "| Function | Meaning |", "|---|---|")
    by_name = {each.name: each for each in PROPERTIES if each.owner == "function"}
    for name in FUNCTIONS:
        yield f"| `{name}({', '.join(by_name[name].parameters or ())})` | {by_name[name].help} |"
    yield ""


def _constants() -> Iterator[str]:
    yield from ("## Constants", "", "| Prefix | Endings |", "|---|---|")
    for prefix in CONSTANT_PREFIXES.split():
        endings = sorted(name.removeprefix(prefix) for name in script_constants() if name.startswith(prefix))
        yield f"| `{prefix}` | {' '.join(f'`{ending}`' for ending in endings)} |"


def render() -> str:
    lines = [INTRODUCTION]
    for family, title in FAMILIES.items():
        lines += _family(family, title)
    return "\n".join([*lines, *_functions(), *_constants()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")
