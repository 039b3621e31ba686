"""What the Classic controllers use each slot of a pack's entity for."""

from engine.content.definitions import Model


def _numbered(names: str, first: int = 0) -> dict[int, str]:
    return dict(enumerate(names.split(", "), first))


_FIGHTER = _numbered(
    "Standing, Walk, Jump, Vault, Grab front, Grab back, Being front grabbed, Being back grabbed, "
    "Being grab hit, Being hit, Knocked down, Lying down, Stand up, Electrocuted, Pick up, Land from jump, "
    "Land from jump kick, Fall, Thrown over, Suplexed, Slammed from behind, Flipped, Air-thrown, Dropped, "
    "Front throw, Back throw"
) | {29: "Punch"}
_PLAYER = (
    _FIGHTER
    | _numbered(
        "Jump attack, Forward jump attack, Downward jump attack, Punch, Heavy punch, Finisher, "
        "Forward finisher, Grab attack, Grab finisher, Defensive special, Blitz, Offensive special, "
        "Back attack, Static grab attack, Run, Vault throw, Knife, Pipe, Weapon throw, Sword, Kunai",
        26,
    )
    | {49: "Charge"}
)
_ITEMS = {
    "weapon": {**dict.fromkeys(range(8), "Held"), 10: "Spinning", 11: "Lying"},
    "container": _numbered("Intact, Broken"),
}


def slot_name(model: Model, slot: int) -> str:
    """Empty for a slot that has no fixed use."""
    if model.role in ("item", "effect"):
        return _ITEMS.get(model.item.kind, {}).get(slot, "")
    return (_PLAYER if model.role == "player" else _FIGHTER).get(slot, "")
