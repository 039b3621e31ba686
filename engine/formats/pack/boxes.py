"""Converts `combatBounds`, and the legacy boxes that came before it, to the core's boxes."""

from engine.content.definitions import Box
from engine.formats.pack import schema
from engine.formats.pack.lineage import Lineage

LEGACY_ATTACK_DEPTH = (-8, 8)
"""For an attacker without a body."""
LEGACY_BODY_DEPTH = (-4, 4)


def _from_bounds(bounds: schema.Bounds, legacy: bool) -> Box | None:
    if not bounds.enabled:
        return None
    edges = (
        bounds.x_min,
        bounds.x_max,
        bounds.height_min,
        bounds.height_max,
        bounds.depth_min,
        bounds.depth_max,
    )
    return Box(*edges, legacy)


def _legacy_body(box: schema.LegacyBox) -> Box | None:
    """`width` is half the width. Heights may have either sign, as the original counts up as negative."""
    if not box.width and not box.height:
        return None
    half, bottom = abs(box.width), abs(box.y)
    return Box(box.x - half, box.x + half, bottom, bottom + abs(box.height), *LEGACY_BODY_DEPTH, legacy=True)


def _keeps_hit_rules(hitbox: schema.Hitbox) -> bool:
    return hitbox.combat_bounds is None or hitbox.legacy_hit_rules or hitbox.combat_bounds.legacy_hit_rules


def is_legacy_line(hitbox: schema.Hitbox) -> bool:
    if bounds := hitbox.combat_bounds:
        is_anchored = bounds.height_min in (0, bounds.height_max) and 0 in (bounds.x_min, bounds.x_max)
        return _keeps_hit_rules(hitbox) and is_anchored
    old = hitbox.hit_box or hitbox.bounding_box
    return old is not None and old.x == old.y == 0


def attack_box(hitbox: schema.Hitbox, attacker_body: Box | None) -> Box | None:
    """A legacy attack is as deep as its attacker, and one anchored at the feet is a line along its top."""
    if hitbox.combat_bounds:
        box = _from_bounds(hitbox.combat_bounds, _keeps_hit_rules(hitbox))
    elif old := hitbox.hit_box or hitbox.bounding_box:
        left, right = sorted((old.x, old.x + old.width))
        box = Box(left, right, abs(old.y), abs(old.y) + abs(old.height), 0, 0, legacy=True)
    else:
        return None
    if box is None or not box.legacy:
        return box
    near, far = (attacker_body.depth_min, attacker_body.depth_max) if attacker_body else LEGACY_ATTACK_DEPTH
    lowest = box.height_max if is_legacy_line(hitbox) else box.height_min
    return box._replace(height_min=lowest, depth_min=near, depth_max=far)


def body_box(body: schema.BodyBox) -> Box | None:
    if bounds := body.combat_bounds:
        return _from_bounds(bounds, body.legacy_height_rules or bounds.legacy_height_rules)
    old = body.bounding_box or body.hit_box
    return _legacy_body(old) if old else None


def global_body(lineage: Lineage) -> Box | None:
    """From the nearest logic.json that has either kind. An item's `globalBodyBox` does not count."""
    for folder in lineage:
        logic = folder.logic.data
        if bounds := logic.global_combat_bounds:
            return _from_bounds(bounds, bounds.legacy_height_rules)
        if logic.global_body_box and lineage.logic.entity_type != schema.ITEM_TYPE:
            return _legacy_body(logic.global_body_box)
    return None
