"""Whom an entity seeks and whom it hurts. A level's spawns take the same commands as models."""

from string import ascii_lowercase

from engine._core.openbor import codes
from engine.content.compiler import Row
from engine.formats.openbor.models.arguments import flags
from engine.formats.openbor.models.draft import COMMANDS, Draft
from engine.formats.openbor.text import Line

PLAYER, ENEMY, OBSTACLE = codes.TYPE_PLAYER, codes.TYPE_ENEMY, codes.TYPE_OBSTACLE
CIRCLES = ("hostile", "damages", "damages_thrown")
USUAL_GROUPS = 1 | codes.GROUP_TYPE_INCLUSIVE  # group a

_RENAMED_TYPES = {"endlevel": "end_level", "pshot": "shot", "text": "text_box"}
_read_types = flags(
    {_RENAMED_TYPES.get(name, name): flag for name, flag in codes.named("TYPE_").items()}
    | {"playa": PLAYER, "no_copy": codes.GROUP_NO_COPY}
)
_read_groups = flags(
    {letter: 1 << bit for bit, letter in enumerate(ascii_lowercase)}
    | {"all" if name == "letters" else name: flag for name, flag in codes.named("GROUP_").items()}
)

_TYPE_COMMANDS = {
    "hostile": "hostile",
    "faction_type_hostile": "hostile",
    "candamage": "damages",
    "faction_type_damage_direct": "damages",
    "projectilehit": "damages_thrown",
    "faction_type_damage_indirect": "damages_thrown",
}
_GROUP_COMMANDS = {
    "faction_group_hostile": "hostile",
    "faction_group_damage_direct": "damages",
    "faction_group_damage_indirect": "damages_thrown",
}
ALLEGIANCE_COMMANDS = (*_TYPE_COMMANDS, *_GROUP_COMMANDS, "faction_group_member")

_EVERYONE = PLAYER | ENEMY | OBSTACLE
# By type, in the order of CIRCLES.
_USUAL_TYPES = {
    PLAYER: (_EVERYONE, _EVERYONE, PLAYER | OBSTACLE),
    ENEMY: (PLAYER, PLAYER | codes.TYPE_PSHOT, ENEMY | OBSTACLE),
    codes.TYPE_NPC: (ENEMY, ENEMY | OBSTACLE, _EVERYONE),
    codes.TYPE_PSHOT: (ENEMY, _EVERYONE, _EVERYONE),
    codes.TYPE_TRAP: (0, _EVERYONE, _EVERYONE),
    OBSTACLE: (0, _EVERYONE, _EVERYONE),
    codes.TYPE_ITEM: (0, PLAYER, 0),
}


def blank_allegiance(groups: int = 0) -> Row:
    """A row of the core's Allegiance, in which no type is declared."""
    return {"member": groups, **{circle: {"groups": groups, "types": 0} for circle in CIRCLES}}


def read_allegiance(line: Line, allegiance: Row) -> None:
    """For any of ALLEGIANCE_COMMANDS."""
    if line.command in _TYPE_COMMANDS:
        nobody = codes.GROUP_NEUTRAL if line.has(1) else 0
        allegiance[_TYPE_COMMANDS[line.command]]["types"] = _read_types(line, 1) or nobody
    elif line.command in _GROUP_COMMANDS:
        allegiance[_GROUP_COMMANDS[line.command]]["groups"] = _read_groups(line, 1)
    else:
        allegiance["member"] = _read_groups(line, 1)


COMMANDS.add(
    " ".join(ALLEGIANCE_COMMANDS), lambda draft, line: read_allegiance(line, draft.traits["allegiance"])
)


@COMMANDS.on("hitenemy")
def _hit_enemy(draft: Draft, line: Line) -> None:
    if types := {1: PLAYER | ENEMY, 2: PLAYER}.get(line.integer(1)):
        for circle in ("hostile", "damages"):
            draft.traits["allegiance"][circle]["types"] = types
    draft.traits["hits_from_ground_only"] = line.integer(2) != 0


def fill_in_types(traits: Row) -> None:
    """Gives each circle whose types the file leaves out those usual for the model's type."""
    usual = dict(zip(CIRCLES, _USUAL_TYPES.get(traits["type"], (0, 0, 0)), strict=True))
    if traits["type"] == ENEMY and traits["subtype"] == codes.SUBTYPE_ARROW:
        usual["damages"] |= OBSTACLE
    for circle, types in usual.items():
        traits["allegiance"][circle]["types"] = traits["allegiance"][circle]["types"] or types
