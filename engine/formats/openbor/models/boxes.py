"""Attack and body boxes: the dotted commands, the legacy ones and their supplements."""

from typing import Any

from engine._core.openbor import codes
from engine.content.definitions import PIXEL, Box
from engine.formats.openbor.models.arguments import (
    Argument,
    between,
    centiseconds,
    coded,
    fixed,
    flags,
    pixels,
    seconds,
    switch,
    ticks,
    turn,
    whole,
    word_or,
)
from engine.formats.openbor.models.definition import Animation, Attacks, Bodies, BodyDetail, Strike
from engine.formats.openbor.models.draft import (
    COMMANDS,
    Draft,
    Outline,
    Pen,
    in_animation,
    on_animation,
    read_fields,
    warn_of_no_animation,
)
from engine.formats.openbor.models.slots import HIGHEST_NUMBER, normal_attack_type
from engine.formats.openbor.text import Line, saturate

MOST_BOXES = 64
FAST_IMMUNITY = 10
_ELEMENTS = ("blast", "burn", "freeze", "shock", "steal")
_ATTACK_TYPES = codes.named("HURT_")


@on_animation(
    "collision.index",
    "It holds until the next one or the next animation, as the manual says; OpenBOR returns to 0 after "
    "each frame. Boxes are tried by index, not in the order written.",
)
def _box_index(draft: Draft, _: Animation, line: Line) -> None:
    if 0 <= line.integer() < MOST_BOXES:
        draft.pen.box_index = line.integer()
    else:
        line.fail(
            f"a frame has at most {MOST_BOXES} boxes of a kind; write an index from 0 to {MOST_BOXES - 1}"
        )


def _attack_outline(pen: Pen) -> Outline:
    pen.attacks = None
    return pen.attack_outlines.setdefault(pen.box_index, Outline())


def _body_outline(pen: Pen) -> Outline:
    pen.bodies = None
    return pen.body_outlines.setdefault(pen.box_index, Outline())


def _read_outline(outline: Outline, line: Line) -> None:
    outline.x = 0 if line.keyword(1) == "none" else pixels(line, 1)
    outline.y, outline.width, outline.height = pixels(line, 2), pixels(line, 3), pixels(line, 4)


def _change_strike(draft: Draft, line: Line, **changes: Any) -> None:
    """Before the first animation, the strike in hand is the model's smart bomb."""
    pen = draft.pen
    if draft.animation:
        pen.strikes[pen.box_index] = pen.strikes.get(pen.box_index, draft.plain_strike)._replace(**changes)
        pen.attacks = None
    elif draft.model.smart_bomb:
        draft.model.smart_bomb = draft.model.smart_bomb._replace(**changes)
    else:
        warn_of_no_animation(line)


def _add_outline(names: str, **fields: Argument) -> None:
    def read(draft: Draft, _: Animation, line: Line) -> None:
        outline = _body_outline(draft.pen) if line.command.startswith("b") else _attack_outline(draft.pen)
        vars(outline).update(read_fields(line, fields))

    COMMANDS.add(names, in_animation(read))


def _add_strike(names: str, note: str = "", /, **fields: Argument) -> None:
    COMMANDS.add(names, lambda draft, line: _change_strike(draft, line, **read_fields(line, fields)), note)


def _add_body_detail(name: str, **fields: Argument) -> None:
    def read(draft: Draft, _: Animation, line: Line) -> None:
        pen = draft.pen
        detail = pen.body_details.get(pen.box_index, BodyDetail())
        pen.body_details[pen.box_index], pen.bodies = detail._replace(**read_fields(line, fields)), None

    COMMANDS.add(name, in_animation(read))


for _kind in ("attack", "bbox"):
    _add_outline(f"{_kind}.size.z.background {_kind}.size.z.1", background=pixels)
    _add_outline(f"{_kind}.size.z.foreground {_kind}.size.z.2", foreground=pixels)
for _kind in ("attack", "bbox", "body"):
    _add_outline(f"{_kind}.position.x", x=pixels)
    _add_outline(f"{_kind}.position.y", y=pixels)
    _add_outline(f"{_kind}.size.x", width=pixels)
    _add_outline(f"{_kind}.size.y", height=pixels)
_add_outline("body.size.depth.back", background=pixels)
_add_outline("body.size.depth.front", foreground=pixels)
_add_outline("attackz hitz bboxz", background=pixels, foreground=pixels)

_add_body_detail("bbox.effect.hit.flash.layer.adjust", flash_layer_adjust=pixels)
_add_body_detail("bbox.effect.hit.flash.layer.source", flash_layer_source=pixels)
_add_body_detail("bbox.effect.hit.flash.z.source", flash_depth_source=pixels)
_add_body_detail("bbox.meta_tag", tag=whole)
COMMANDS.inert("bbox.defense bbox.meta_data", "The manual reserves it, and gives it no function.")


@on_animation("bbox body")
def _body(draft: Draft, _: Animation, line: Line) -> None:
    outline = _body_outline(draft.pen)
    _read_outline(outline, line)
    outline.background = pixels(line, 5)
    outline.foreground = pixels(line, 6) if line.is_number(6) else outline.background


@on_animation("attack.coordinates")
def _coordinates(draft: Draft, _: Animation, line: Line) -> None:
    outline = _attack_outline(draft.pen)
    _read_outline(outline, line)
    outline.background, outline.foreground = pixels(line, 5), pixels(line, 6)


_type_number = between(0, HIGHEST_NUMBER)
_attack_type = word_or(
    {name: _ATTACK_TYPES[name] for name in _ELEMENTS},
    lambda line, index: normal_attack_type(_type_number(line, index)),
)
_TINTS = {name: -1 - tint for name, tint in codes.named("TINT_").items()}
_NUMBERED_TINTS = {-1: _TINTS["freeze"], -2: _TINTS["burn"], -3: _TINTS["shock"], -4: _TINTS["ko"]}
_tint = word_or(
    _TINTS | {"none": 0},
    lambda line, index: _NUMBERED_TINTS.get(line.integer(index), max(line.integer(index), 0)),
)
_HP, _MP, _SPARING = codes.DRAIN_HP, codes.DRAIN_MP, codes.DRAIN_NON_LETHAL
_DRAINS = {"none": 0, "hp": _HP, "mp": _MP, "non-lethal": _SPARING}
_numbered_drain = coded({1: _HP | _SPARING, 2: _MP, 3: _HP | _MP | _SPARING, 4: _HP, 5: _HP | _MP})
_named_drains = flags(_DRAINS)
_mode = between(0, 2)


def _drain(line: Line, index: int) -> int:
    return _numbered_drain(line, index) if line.is_number(index) else _named_drains(line, index)


_KO_NOTE = "'ko' is the KO palette, as the manual says; OpenBOR takes the shock palette."
_DRAIN_NOTE = "In centiseconds, as in OpenBOR; its manual says ticks."
_PULL_NOTE = "A hit that knocks down pulls nobody, as the manual says; in OpenBOR it does."
_TIME_NOTE = "The time is in centiseconds, as the manual says; OpenBOR reads seconds."

_add_strike("attack.block.cost guardcost", guard_cost=whole)
_add_strike(
    "attack.block.penetrate",
    "It is set against the block power, as in OpenBOR; its manual says the block threshold.",
    penetration=whole,
)
_add_strike("attack.counter counterattack", counter=whole)
_add_strike("attack.damage.force", damage=whole)
_add_strike("attack.damage.land.force", landing_damage=whole)
_add_strike("attack.damage.land.mode attack.damage.mode", landing_mode=_mode)
_add_strike("attack.damage.lethal.disable nokill", spares_life=switch)
_add_strike("attack.damage.recursive.force", drain_force=whole)
_add_strike("attack.damage.recursive.index", drain_index=whole)
_add_strike("attack.damage.recursive.mode", drain_mode=_drain)
_add_strike("attack.damage.recursive.rate", _DRAIN_NOTE, drain_interval=centiseconds)
_add_strike("attack.damage.recursive.tag", drain_tag=whole)
_add_strike("attack.damage.recursive.time", _DRAIN_NOTE, drain_ticks=centiseconds)
COMMANDS.missing("attack.damage.recursive.type", "Recursive damage has no attack type of its own.")
_add_strike("attack.damage.steal", steals=switch)
_add_strike(
    "attack.damage.type",
    "A number means the same as in 'attack2' and so on, as the manual says; OpenBOR reads an inner code.",
    type=_attack_type,
)
_add_strike("attack.effect.hit.flash.disable", no_flash=switch)
_add_strike("attack.effect.hit.flash.layer.adjust", flash_layer_adjust=pixels)
_add_strike("attack.effect.hit.flash.layer.source", flash_layer_source=pixels)
_add_strike("attack.effect.hit.flash.z.source", flash_depth_source=pixels)
_add_strike("attack.ground.mode otg", ground=_mode)
_add_strike("attack.map.index", _KO_NOTE, tint=_tint)
_add_strike(
    "attack.map.time",
    "It holds for a freezing hit too, as the manual says; OpenBOR shows only the freeze palette then.",
    tint_ticks=ticks,
)
_add_strike("attack.reaction.fall.force", knockdown=pixels)
_add_strike("attack.reaction.fall.velocity.x", fall_x=fixed)
_add_strike("attack.reaction.fall.velocity.y", fall_height=fixed)
_add_strike("attack.reaction.fall.velocity.z", fall_depth=fixed)
_add_strike("attack.reaction.freeze.mode", freezes=switch)
_add_strike("attack.reaction.freeze.time", freeze_ticks=ticks)
_add_strike("attack.reaction.invincible.time", immunity=ticks)
_add_strike("attack.reaction.pain.disable noreflect", painless=switch)
_add_strike("attack.reaction.pause.time", pause=ticks)
_add_strike("attack.reaction.reposition.direction attack.reposition.direction forcedirection", turn=turn)
_add_strike("attack.reaction.reposition.distance attack.reposition.distance", pull_distance=fixed)
_add_strike("attack.reaction.reposition.mode attack.reposition.mode", _PULL_NOTE, pull=_mode)
_add_strike("attack.seal.cost", seal=whole)
_add_strike("attack.seal.time", seal_ticks=ticks)
_add_strike("attack.staydown.rise.time", rise_delay=ticks)
_add_strike("attack.staydown.attack.time", rise_attack_delay=ticks)
_add_strike("attack.tag", tag=whole)

_add_strike("dropv", fall_height=fixed, fall_x=fixed, fall_depth=fixed)
_add_strike("grabin", _PULL_NOTE, pull=_mode, pull_distance=fixed)
_add_strike("jugglecost", juggle_cost=whole)
_add_strike("staydown", rise_delay=ticks, rise_attack_delay=ticks)
_add_strike("seal", _TIME_NOTE, seal_ticks=centiseconds, seal=whole)
_add_strike("forcemap", f"{_TIME_NOTE} {_KO_NOTE}", tint=_tint, tint_ticks=centiseconds)
_add_strike(
    "stun",
    "It sets the freeze mode, as the manual says; OpenBOR reads seconds, and turns knockdown off.",
    freezes=switch,
)
_add_strike(
    "dot",
    "All five numbers count, as the manual says; OpenBOR drops the last three.",
    drain_index=whole,
    drain_ticks=centiseconds,
    drain_mode=word_or(_DRAINS, _numbered_drain),
    drain_force=whole,
    drain_interval=centiseconds,
)


@COMMANDS.on("damageonlanding", "A third argument, the attack type, is not supported.")
def _landing_damage(draft: Draft, line: Line) -> None:
    _change_strike(draft, line, landing_damage=line.integer(1), landing_mode=_mode(line, 2))
    if line.has(3):
        line.warn("an attack type in 'damageonlanding' is unsupported and has no effect")


@COMMANDS.on("fastattack")
def _fast_attack(draft: Draft, line: Line) -> None:
    if line.integer():
        _change_strike(draft, line, immunity=FAST_IMMUNITY)


@COMMANDS.on("ignoreattackid")
def _ignore_memory(draft: Draft, line: Line) -> None:
    if line.integer():
        _change_strike(draft, line, ignores_memory=True)


COMMANDS.add(
    "attack.effect.hit.sound.path hitfx",
    lambda draft, line: _change_strike(draft, line, sound=draft.sound(line)),
)
COMMANDS.add(
    "attack.effect.block.sound.path blockfx",
    lambda draft, line: _change_strike(draft, line, block_sound=draft.sound(line)),
)
COMMANDS.add(
    "attack.effect.hit.flash.model hitflash",
    lambda draft, line: _change_strike(draft, line, spark=draft.model_name(line)),
)
COMMANDS.add(
    "attack.effect.block.flash.model blockflash",
    lambda draft, line: _change_strike(draft, line, block_flash=draft.model_name(line)),
)


def _blasting(plain: Strike) -> dict[str, int]:
    fall_x = saturate(round(plain.fall_x * 2083 / 1000))
    fall = {"fall_x": fall_x, "fall_height": plain.fall_height, "fall_depth": plain.fall_depth}
    return {**fall, "type": codes.HURT_BLAST, "knockdown": 1, "landing_mode": 1}


def _legacy_attack(draft: Draft, line: Line, rest: int, **changes: int) -> None:
    """`rest` is the index of the arguments that every legacy attack ends with."""
    outline = _attack_outline(draft.pen)
    _read_outline(outline, line)
    outline.background = outline.foreground = pixels(line, rest + 3)
    _change_strike(
        draft,
        line,
        damage=line.integer(5),
        penetration=line.integer(rest),
        no_flash=switch(line, rest + 1),
        pause=ticks(line, rest + 2),
        **changes,
    )


@on_animation("attack attack#", f"Types go up to {HIGHEST_NUMBER}, whatever maxattacktypes says.")
def _attack(draft: Draft, _: Animation, line: Line) -> None:
    number = int(line.command.removeprefix("attack") or 1)
    if number > HIGHEST_NUMBER:
        line.fail(f"attack types go up to {HIGHEST_NUMBER}; write a lower number")
    else:
        _legacy_attack(draft, line, 7, type=normal_attack_type(number), knockdown=pixels(line, 6))


@on_animation("burn shock")
def _elemental(draft: Draft, _: Animation, line: Line) -> None:
    _legacy_attack(draft, line, 7, type=_ATTACK_TYPES[line.command], knockdown=pixels(line, 6))


@on_animation("steal")
def _steal(draft: Draft, _: Animation, line: Line) -> None:
    _legacy_attack(draft, line, 7, type=codes.HURT_STEAL, knockdown=pixels(line, 6), steals=True)


@on_animation("itembox")
def _item_box(draft: Draft, _: Animation, line: Line) -> None:
    _legacy_attack(draft, line, 7, type=codes.HURT_ITEM, knockdown=pixels(line, 6))


@on_animation("lose")
def _lose(draft: Draft, _: Animation, line: Line) -> None:
    _legacy_attack(draft, line, 7, type=codes.HURT_LOSE, knockdown=0)


@on_animation(
    "blast", "2.083 multiplies the usual speed of a fall, as in OpenBOR; in its manual it is the speed."
)
def _blast(draft: Draft, _: Animation, line: Line) -> None:
    _legacy_attack(draft, line, 6, **_blasting(draft.plain_strike))


@on_animation("freeze", f"{_TIME_NOTE} The victim shows colour set 1; in OpenBOR, its freeze palette.")
def _freeze(draft: Draft, _: Animation, line: Line) -> None:
    frozen = {"freezes": True, "freeze_ticks": centiseconds(line, 6), "tint": 1, "tint_ticks": 0}
    _legacy_attack(draft, line, 7, type=codes.HURT_FREEZE, knockdown=0, **frozen)


# A smart bomb gives its type by OpenBOR's inner code.
_BOMB_TYPES = (
    *map(normal_attack_type, range(1, 5)),
    *(_ATTACK_TYPES[name] for name in _ELEMENTS),
    *map(normal_attack_type, range(5, 11)),
)
_bomb_code = between(0, len(_BOMB_TYPES) - 1)


@COMMANDS.on("smartbomb")
def _smart_bomb(draft: Draft, line: Line) -> None:
    attack_type = _BOMB_TYPES[_bomb_code(line, 2)]
    is_item = draft.model.type == codes.TYPE_ITEM
    changes: dict[str, Any] = {"type": attack_type, "knockdown": 1, "steals": attack_type == codes.HURT_STEAL}
    if attack_type == codes.HURT_BLAST:
        changes |= _blasting(draft.plain_strike)
    elif attack_type == codes.HURT_FREEZE:
        changes |= {"freezes": True, "tint": _TINTS["freeze"], "knockdown": 0}
    time = seconds(line, 3 if is_item else 4)
    draft.model.smart_bomb = draft.plain_strike._replace(damage=line.integer(1), freeze_ticks=time, **changes)
    draft.traits["smart_bomb_stops_time"] = not is_item and line.integer(3) != 0


def _open_boxes(outlines: dict[int, Outline], pen: Pen, usual_depth: int) -> list[tuple[int, Box]]:
    """By index, and measured from the feet."""
    boxes = []
    for index in sorted(outlines):
        outline = outlines[index]
        if outline.x or outline.y or outline.width or outline.height:
            left, top = outline.x - pen.offset[0], pen.offset[1] - outline.y
            far, near = outline.background, outline.foreground
            if not far and not near:
                far = near = usual_depth
            boxes.append((index, Box(left, left + outline.width, top - outline.height, top, -far, near)))
    return boxes


def capture_attacks(draft: Draft) -> Attacks:
    pen = draft.pen
    if pen.attacks is None:
        boxes = _open_boxes(pen.attack_outlines, pen, draft.traits["grab_distance"] // (3 * PIXEL) + 1)
        pen.attacks = tuple((box, pen.strikes.get(index, draft.plain_strike)) for index, box in boxes)
    return pen.attacks


def capture_bodies(pen: Pen) -> Bodies:
    if pen.bodies is None:
        boxes = _open_boxes(pen.body_outlines, pen, 0)
        pen.bodies = tuple((box, pen.body_details.get(index, BodyDetail())) for index, box in boxes)
    return pen.bodies
