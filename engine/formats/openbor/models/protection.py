"""How a model takes and deals each type of attack, and how it blocks, flinches and dies."""

import re
from collections.abc import Callable, Sequence

from engine._core.openbor import codes
from engine.content.compiler import Row
from engine.content.definitions import PIXEL
from engine.formats.openbor import limits
from engine.formats.openbor.models.arguments import Argument, coded, fixed, flags, seconds, ticks, whole
from engine.formats.openbor.models.definition import ALL_TYPES, NONE, TypeSetting
from engine.formats.openbor.models.draft import COMMANDS, Draft, add_trait_flags, add_traits, read_fields
from engine.formats.openbor.models.settings import ModelSettings
from engine.formats.openbor.models.slots import HIGHEST_NUMBER, normal_attack_type
from engine.formats.openbor.text import INT_MAX, INT_MIN, Line

_FATES = range(codes.HURT_BOSS_DEATH, codes.HURT_TIMEOVER + 1)
_ATTACK_TYPES = codes.named("HURT_")


def _anywhere(*names: str) -> int:
    """Death flags, both on the ground and in the air."""
    ground = sum(codes.named("DEATH_")[f"{name}_ground"] for name in names)
    return ground | ground << codes.MIDAIR_SHIFT


USUAL_DEATH = _anywhere("blink_remove", "fall_land", "remove_vanish") | codes.DEATH_SOURCE_MODEL
_FALLING = _anywhere("fall_land", "fall_lie")
_LEAVING = _anywhere("blink_death", "blink_fall", "blink_remove", "remove_corpse", "remove_vanish")
# By command: the flags that it decides, and those that each number sets.
_DEATHS = {
    "falldie": (
        _FALLING | _anywhere("death"),
        {
            0: USUAL_DEATH,
            1: _anywhere("death") | codes.DEATH_SOURCE_MODEL,
            2: _anywhere("death", "fall_land") | codes.DEATH_SOURCE_MODEL,
        },
    ),
    "nodieblink": (
        _FALLING | _LEAVING,
        {
            0: _anywhere("blink_remove", "fall_land", "remove_vanish"),
            1: _anywhere("blink_remove", "fall_lie", "remove_vanish"),
            2: _anywhere("fall_lie", "remove_vanish"),
            3: _anywhere("fall_lie", "remove_corpse"),
        },
    ),
}
_read_death = flags(codes.named("DEATH_") | {"default": USUAL_DEATH})


@COMMANDS.on("falldie death nodieblink")
def _death(draft: Draft, line: Line) -> None:
    decided, choices = _DEATHS.get(line.command, _DEATHS["falldie"])
    draft.traits["death"] = draft.traits["death"] & ~decided | choices.get(line.integer(), 0)


def _add_two_levels(name: str, trait: str, first: int, second: int) -> None:
    def read(draft: Draft, line: Line) -> None:
        level = line.integer()
        draft.set_flags(trait, first, level in (1, 2))
        draft.set_flags(trait, second, level == 2)

    COMMANDS.add(name, read)


@COMMANDS.on("makeinv riseinv")
def _protection(draft: Draft, line: Line) -> None:
    trait = "spawn_protection" if line.command == "makeinv" else "rise_protection"
    draft.traits[trait] = -seconds(line, 1) if line.integer(2) else seconds(line, 1)


add_traits("death_config", death=_read_death)
add_traits("pain_config", pain=flags(codes.named("PAIN_")))
add_trait_flags("backpain", "pain", codes.PAIN_BACK_PAIN)
add_trait_flags("nopain", "pain", codes.PAIN_PAIN_DISABLE)
_add_two_levels("nodrop", "pain", codes.PAIN_FALL_DISABLE, codes.PAIN_FALL_DISABLE_AIR)
add_traits("knockdowncount", knockdown_count=fixed)
add_traits("jugglepoints", juggle_points=whole)
add_traits("risetime", rise_time=ticks, rise_attack_time=ticks)
add_traits("riseattacktype", rise_attack_type=whole)

add_traits("block_config", block=flags(codes.named("BLOCK_")))
add_trait_flags("blockback", "block", codes.BLOCK_BACK)
add_trait_flags("nopassiveblock", "block", codes.BLOCK_ACTIVE)
_add_two_levels("holdblock", "block", codes.BLOCK_HOLD_IMPACT, codes.BLOCK_HOLD_INFINITE)
add_traits("blockodds", block_odds=whole)
add_traits("blockpain", block_pain=whole)
add_traits("thold", block_threshold=whole)
add_traits("guardpoints", guard_points=whole)
add_traits("guardrate", guard_rate=whole)


def _attack_type(line: Line) -> int | None:
    word = line.keyword()
    if word == "all":
        return ALL_TYPES
    if word in _ATTACK_TYPES:
        return _ATTACK_TYPES[word]
    match = re.match(r"normal([0-9]{1,9})", word)
    if match and int(match[1]) <= HIGHEST_NUMBER:
        return normal_attack_type(int(match[1]))
    advice = line.suggest(
        word, _ATTACK_TYPES, f"write 'all', or one such as 'burn' or 'normal{HIGHEST_NUMBER}'"
    )
    line.warn(f"'{line.text()}' is no attack type, so this line is skipped; {advice}")
    return None


def _add_setting(name: str, note: str = "", /, **fields: Argument) -> None:
    def read(draft: Draft, line: Line) -> None:
        settings = draft.model.defenses if name.startswith("defense") else draft.model.offenses
        # As in OpenBOR, the first field that a line leaves out reads as 0, and later ones stay as they are.
        given = dict(list(fields.items())[: len(line.words) - 1])
        if (attack_type := _attack_type(line)) is not None:
            settings.append(TypeSetting(attack_type, read_fields(line, given, first=2)))
            limits.TYPE_SETTINGS.enforce(len(draft.model.defenses) + len(draft.model.offenses), line.place)

    COMMANDS.add(name, read, note)


_chip = coded({-1: codes.CHIP_HP, 1: codes.CHIP_MP_FIRST, 2: codes.CHIP_MP_ONLY, 3: codes.CHIP_BOTH}, NONE)

_add_setting(
    "defense",
    factor=fixed,
    pain_threshold=whole,
    knockdown_factor=fixed,
    block_power=whole,
    block_threshold=whole,
    blocked_factor=fixed,
    chip=_chip,
)
_add_setting("defense.block.damage.adjust", blocked_adjust=whole)
_add_setting("defense.block.damage.max", blocked_high=whole)
_add_setting("defense.block.damage.min", blocked_low=whole)
_add_setting("defense.block.power", block_power=whole)
_add_setting("defense.block.ratio", blocked_factor=fixed)
_add_setting("defense.block.threshold", block_threshold=whole)
_add_setting("defense.block.type", chip=_chip)
_add_setting("defense.damage.adjust", adjust=whole)
_add_setting("defense.damage.max", high=whole)
_add_setting("defense.damage.min", low=whole)
_add_setting("defense.death.config", death=_read_death)
_add_setting("defense.factor", factor=fixed)
_add_setting("defense.knockdown", knockdown_factor=fixed)
_add_setting("defense.pain", pain_threshold=whole)
_FRACTIONS_COUNT = "The factor may be a fraction; OpenBOR cuts it to a whole number."
_add_setting("offense", _FRACTIONS_COUNT, factor=fixed)
_add_setting("offense.factor", _FRACTIONS_COUNT, factor=fixed)
_add_setting("offense.damage.adjust", adjust=whole)
_add_setting("offense.damage.max", high=whole)
_add_setting("offense.damage.min", low=whole)


def _changes_to(attack_type: int, settings: Sequence[TypeSetting]) -> dict[str, int]:
    changes: dict[str, int] = {}
    for subject, more in settings:
        if subject == attack_type or (subject == ALL_TYPES and attack_type not in _FATES):
            changes |= more
    return changes


def rows_by_type(count: int, settings: Sequence[TypeSetting], row_of: Callable[[int], Row]) -> list[Row]:
    """For the first `count` attack types. Most are named by no setting, and share one row."""
    own = {*_FATES, *(each.attack_type for each in settings)}
    usual = row_of(ALL_TYPES)
    return [row_of(each) if each in own else usual for each in range(count)]


def _scaling(changes: dict[str, int], prefix: str = "", factor: int = PIXEL) -> Row:
    return {
        "factor": changes.get(f"{prefix}factor", factor),
        "adjust": changes.get(f"{prefix}adjust", 0),
        "limits": {
            "low": changes.get(f"{prefix}low", INT_MIN),
            "high": changes.get(f"{prefix}high", INT_MAX),
        },
    }


def offense_row(attack_type: int, offenses: Sequence[TypeSetting]) -> Row:
    return _scaling(_changes_to(attack_type, offenses))


def defense_row(attack_type: int, defenses: Sequence[TypeSetting], settings: ModelSettings) -> Row:
    changes = _changes_to(attack_type, defenses)
    if changes.get("chip", NONE) == NONE:
        changes["chip"] = codes.CHIP_MP_FIRST if settings.mp_block else codes.CHIP_HP
    return {
        **dict.fromkeys(("pain_threshold", "block_power", "block_threshold"), 0),
        "knockdown_factor": PIXEL,
        "death": USUAL_DEATH,
        **changes,
        "damage": _scaling(changes),
        "blocked_damage": _scaling(changes, "blocked_", PIXEL // 4 if settings.block_ratio else 0),
    }
