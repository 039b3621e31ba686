"""What `openborconstant()` gives. The numbers are the core's own, so a script must go by their names."""

from collections.abc import Iterator, Mapping
from functools import cache
from string import ascii_uppercase

from engine._core.openbor import codes
from engine.buttons import Button
from engine.formats.openbor.models.slots import HIGHEST_NUMBER, PLAIN_NAMES, normal_attack_type

FAR, NEAR = 0, 1
DEPTHS = {
    "PLAYER_MIN_Z": (FAR, 0),
    "PLAYER_MAX_Z": (NEAR, 0),
    "FRONTPANEL_Z": (NEAR, 50),
    "HUD_Z": (NEAR, 10050),
    "MIRROR_Z": (FAR, -5),
    "HOLE_Z": (FAR, -46),
    "SHADOW_Z": (FAR, -47),
    "NEONPANEL_Z": (FAR, -48),
    "SCREENPANEL_Z": (FAR, -49),
    "PANEL_Z": (FAR, -50),
}
"""These depend on the level: an edge of its floor, and the distance from it."""

_PREFIXES = {
    "ATK_": "HURT_",
    "TYPE_": "TYPE_",
    "SUBTYPE_": "SUBTYPE_",
    "MOVE_CONFIG_": "MOVE_",
    "AIR_CONTROL_": "AIR_",
    "RUN_CONFIG_": "RUN_",
    "PAIN_CONFIG_": "PAIN_",
    "BLOCK_CONFIG_": "BLOCK_",
    "DEATH_CONFIG_": "DEATH_",
    "SHADOW_CONFIG_": "SHADOW_",
    "WEAPON_LOSS_CONDITION_": "LOSS_",
    "DAMAGE_RECURSIVE_MODE_": "DRAIN_",
    "DIRECTION_ADJUST_": "TURN_",
    "COST_TYPE_": "COST_",
    "FACTION_GROUP_": "GROUP_",
    "AIMOVE1_": "AIMOVE_",
    "AIMOVE2_": "AIMOVE_",
    "AIATTACK1_": "AIATTACK_",
    "PLANE_": "PLANE_",
}
"""OpenBOR's, and the core's for the same codes."""

_NOTHING = """
    MOVE_CONFIG_NONE AIR_CONTROL_NONE RUN_CONFIG_NONE PAIN_CONFIG_NONE BLOCK_CONFIG_NONE DEATH_CONFIG_NONE
    SHADOW_CONFIG_NONE WEAPON_LOSS_CONDITION_NONE FACTION_GROUP_NONE AIMOVE1_NORMAL AIMOVE2_NORMAL
    AIATTACK2_NORMAL DIRECTION_LEFT EXCHANGE_CONFERRER VT_EMPTY FLAG_ESC FLAG_SCREENSHOT
"""
_ACTIONS = ("ATTACK", "ATTACK2", "ATTACK3", "ATTACK4", "JUMP", "SPECIAL", "START")
_OTHERS = {
    **dict.fromkeys(_NOTHING.split(), 0),
    **{f"FLAG_{name}": int(Button[name]) for name in _ACTIONS},
    **{f"FLAG_MOVE{name}": int(Button[name]) for name in ("LEFT", "RIGHT", "UP", "DOWN")},
    **{f"FACTION_GROUP_{letter}": 1 << bit for bit, letter in enumerate(ascii_uppercase)},
    "FLAG_ANYBUTTON": sum(Button[name] for name in _ACTIONS),
    "FLAG_FORWARD": codes.KEY_FORWARD,
    "FLAG_BACKWARD": codes.KEY_BACKWARD,
    "FACTION_GROUP_ALL_NORMAL": codes.GROUP_LETTERS,
    "AIMOVE1_CHASE": codes.AIMOVE_CHASEX | codes.AIMOVE_CHASEZ,
    "AIMOVE1_AVOID": codes.AIMOVE_AVOIDX | codes.AIMOVE_AVOIDZ,
    "TYPE_ANY": codes.ALL_TYPES,
    "TYPE_SHOT": codes.TYPE_PSHOT,
    "TYPE_TEXTBOX": codes.TYPE_TEXT,
    "SUBTYPE_PROJECTILE": codes.SUBTYPE_PROJECT,
    "SHADOW_CONFIG_GRAPHIC_REPLICA_AIR": codes.SHADOW_REPLICA_AIR,
    "SHADOW_CONFIG_GRAPHIC_REPLICA_GROUND": codes.SHADOW_REPLICA_GROUND,
    "SHADOW_CONFIG_GRAPHIC_STATIC_AIR": codes.SHADOW_STATIC_AIR,
    "SHADOW_CONFIG_GRAPHIC_STATIC_GROUND": codes.SHADOW_STATIC_GROUND,
    "ANI_PICK": codes.ANI_SELECT,
    "ANI_SELECT": codes.ANI_WAITING,
    "DIRECTION_NONE": -1,
    "DIRECTION_RIGHT": 1,
    "EXCHANGE_RECIPIANT": 1,
    "VT_INTEGER": 1,
    "VT_DECIMAL": 2,
    "VT_PTR": 5,
    "VT_STR": 6,
    "THINK_SPEED": 2,
    "MAX_PLAYERS": 4,
    "MAX_INT": 2**31 - 1,
    "MIN_INT": -(2**31),
}
_LONG_NAMES = {"bpain": "burnpain", "spain": "shockpain", "bdie": "burndie", "sdie": "shockdie"}


def _codes() -> Iterator[tuple[str, int]]:
    for prefix, ours in _PREFIXES.items():
        yield from ((prefix + name.upper(), code) for name, code in codes.named(ours).items())


def _animations() -> Iterator[tuple[str, int]]:
    for name, slot in PLAIN_NAMES.items():
        side = "back" if name.removeprefix("back") in _LONG_NAMES and name.startswith("back") else ""
        yield side + _LONG_NAMES.get(name.removeprefix(side), name), slot
    for name, family in codes.named("ANI_").items():
        if family < codes.FAMILY_COUNT:
            stem, by_type = name.replace("death", "die"), family >= codes.ANI_PAIN
            yield stem, family
            for number in range(1, HIGHEST_NUMBER + 1):
                place = normal_attack_type(number) if by_type else number - 1
                yield f"{stem}{number}", codes.slot_in(family, place)


@cache
def script_constants() -> Mapping[str, int | float]:
    """All but DEPTHS, in upper case."""
    from engine._core.openbor.script.declared import CONSTANTS

    return {
        **dict(_codes()),
        **{f"ANI_{name.upper()}": slot for name, slot in _animations()},
        **{f"ATK_NORMAL{number}": normal_attack_type(number) for number in range(1, HIGHEST_NUMBER + 1)},
        **_OTHERS,
        **CONSTANTS,
    }


def constant_in_level(name: str, edges: tuple[int, int]) -> int | float | None:
    """`edges` are the far and the near one of the floor."""
    if (name := name.upper()) in DEPTHS:
        return edges[DEPTHS[name][0]] + DEPTHS[name][1]
    return script_constants().get(name)
