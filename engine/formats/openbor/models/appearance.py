"""The header's commands for colours, shadows, icons and life bars."""

from engine._core.openbor import codes
from engine.formats.openbor import limits
from engine.formats.openbor.drawmethod import read_blend
from engine.formats.openbor.models.arguments import between, flags, pixels, switch, whole, word_or
from engine.formats.openbor.models.draft import COMMANDS, Draft, add_traits
from engine.formats.openbor.models.kinds import USUAL_SHADOW
from engine.formats.openbor.text import Line

SHADOW_SIZES = 6
BAR_NUMBERS = 9

add_traits("alpha", alpha=lambda line, index: max(read_blend(line, index), 0))
add_traits("setlayer", layer=whole)
add_traits("nolife", hides_life_bar=switch)
add_traits("noquake", shakes_nothing=switch, ignores_quake=switch)
add_traits("noatflash", keeps_own_flash=switch)
add_traits("toflip", flips_as_flash=switch)


@COMMANDS.on("diesound")
def _death_sound(draft: Draft, line: Line) -> None:
    draft.traits["death_sound"] = draft.sound(line)


COMMANDS.add("palette", lambda draft, line: draft.model.colours.read_palette(draft.source, line))


@COMMANDS.on("remap alternatepal")
def _other_palette(draft: Draft, line: Line) -> None:
    colours = draft.model.colours
    (colours.read_remap if line.command == "remap" else colours.read_alternatepal)(draft.source, line)
    limits.PALETTES.enforce(len(colours.alternates), line.place)


_TINTS = {f"palette.{name}.index": tint for name, tint in codes.named("TINT_").items()}
_TINTS |= {"fmap": codes.TINT_FREEZE, "komap": codes.TINT_KO}
_waits_for_the_end = word_or({"instant": 0, "finish": 1}, switch)

add_traits("palette.ko.type", tints_after_death=_waits_for_the_end)


@COMMANDS.on(" ".join(_TINTS))
def _tint(draft: Draft, line: Line) -> None:
    draft.traits["tints"][_TINTS[line.command]] = line.integer(1)
    if line.command == "komap":
        draft.traits["tints_after_death"] = _waits_for_the_end(line, 2)


@COMMANDS.on("hmap")
def _hidden_palettes(draft: Draft, line: Line) -> None:
    first, last = line.integer(1), line.integer(2)
    draft.model.looks.hidden_palettes = range(first, last + 1) if first > 0 else range(0)


@COMMANDS.on("globalmap")
def _level_palette(draft: Draft, line: Line) -> None:
    draft.model.looks.wears_level_palette = line.integer() != 0


# In the air, then on the ground: the flag for an oval, and that for the entity's own outline.
_SHAPES = (
    (codes.SHADOW_STATIC_AIR, codes.SHADOW_REPLICA_AIR),
    (codes.SHADOW_STATIC_GROUND, codes.SHADOW_REPLICA_GROUND),
)
_shadow_size = between(0, SHADOW_SIZES)

add_traits("shadow_config", shadow_style=flags(codes.named("SHADOW_") | {"default": USUAL_SHADOW}))


def _read_shadow_base(draft: Draft, line: Line) -> None:
    base = line.integer(2)
    draft.set_flags("shadow_style", codes.SHADOW_BASE_STATIC, base in (1, 3))
    draft.set_flags("shadow_style", codes.SHADOW_BASE_PLATFORM, base in (2, 3))


@COMMANDS.on("shadow")
def _shadow(draft: Draft, line: Line) -> None:
    draft.traits["shadow"] = _shadow_size(line, 1)
    _read_shadow_base(draft, line)


@COMMANDS.on("gfxshadow")
def _outline_shadow(draft: Draft, line: Line) -> None:
    outlined = line.integer(1) != 0
    cast = [shapes for shapes in _SHAPES if draft.traits["shadow_style"] & sum(shapes)]
    for oval, outline in cast or _SHAPES:
        draft.set_flags("shadow_style", oval, not outlined)
        draft.set_flags("shadow_style", outline, outlined)
    _read_shadow_base(draft, line)


@COMMANDS.on("aironly")
def _air_only(draft: Draft, line: Line) -> None:
    for in_air, on_ground in zip(*_SHAPES, strict=True):
        if line.integer() and draft.traits["shadow_style"] & on_ground:
            draft.set_flags("shadow_style", on_ground, False)
            draft.set_flags("shadow_style", in_air)


@COMMANDS.on("icon", "A second one replaces the first; OpenBOR stops.")
def _icon(draft: Draft, line: Line) -> None:
    looks = draft.model.looks
    looks.icons |= dict.fromkeys(("icon", "iconpain", "icondie", "iconget"), draft.picture(line))
    looks.icon_uses_palette = line.integer(2) != 0


@COMMANDS.on("iconpain icondie iconget iconw iconmphalf iconmphigh iconmplow iconmpmax iconmpnone")
def _other_icon(draft: Draft, line: Line) -> None:
    draft.model.looks.icons[line.command] = draft.picture(line)


@COMMANDS.on("parrow parrow2 parrow3 parrow4")
def _arrow(draft: Draft, line: Line) -> None:
    player = int(line.command.removeprefix("parrow") or 1) - 1
    draft.model.looks.arrows[player] = (draft.picture(line), pixels(line, 2), pixels(line, 3))


@COMMANDS.on("lifeposition iconposition nameposition")
def _position(draft: Draft, line: Line) -> None:
    name = line.command.replace("position", "_position")
    setattr(draft.model.looks, name, (pixels(line, 1), pixels(line, 2)))


@COMMANDS.on("lifebarstatus")
def _life_bar(draft: Draft, line: Line) -> None:
    draft.model.looks.life_bar = tuple(pixels(line, 1 + index) for index in range(BAR_NUMBERS))
