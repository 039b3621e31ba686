"""What a model is: its name, type and subtype, the defaults that they bring, and `subclass`."""

from copy import copy, deepcopy
from dataclasses import replace

from engine._core.openbor import codes
from engine.content.compiler import Row
from engine.content.definitions import PIXEL
from engine.formats.openbor import limits
from engine.formats.openbor.models.allegiance import USUAL_GROUPS, blank_allegiance, fill_in_types
from engine.formats.openbor.models.arguments import to_ticks
from engine.formats.openbor.models.definition import (
    ALL_TYPES,
    NONE,
    TICKS_A_SECOND,
    ModelDefinition,
    Reference,
    TypeSetting,
)
from engine.formats.openbor.models.draft import COMMANDS, Draft
from engine.formats.openbor.models.protection import USUAL_DEATH
from engine.formats.openbor.models.settings import ModelSettings
from engine.formats.openbor.text import INT_MAX, Line, saturate, to_raw

USUAL_RIDER = "K'"
USUAL_FLASH = "Flash"
USUAL_LOSS = sum(codes.named("LOSS_").values()) - codes.LOSS_STAGE
USUAL_SHADOW = codes.SHADOW_STATIC_AIR | codes.SHADOW_STATIC_GROUND
DUSTS = ("fall_dust", "land_dust", "jump_dust")
MODEL_TRAITS = (
    "knife",
    "standing_shot",
    "star",
    "bomb",
    "projectile",
    "rider",
    "flash",
    "block_flash",
    *DUSTS,
)

_ZERO_AT_FIRST = """
    subtype health mp score score_factor credits offscreen_limit height move air run facing speed run_speed
    scroll turn_delay edge_x edge_depth bounces keeps_air_speed ai_move ai_attack aggression throttle
    offscreen_throttle escape_hits stealth detection combo_style smart_bomb_stops_time pain knockdown_count
    juggle_points rise_attack_time rise_attack_type spawn_protection rise_protection block block_odds
    block_pain block_threshold guard_points mp_drop_rate mp_style mp_rest grab_force grab_resistance
    calm_resistance grab_finishes grab_turns grabs_behind grab_walk_speed thrown_height weapon_number
    ammunition reload shows_ammunition is_animal vanishes_at_once hits_from_ground_only keeps_own_flash
    flips_as_flash tints_after_death alpha layer shadow hides_life_bar shakes_nothing ignores_quake
"""


def usual_traits(settings: ModelSettings) -> Row:
    """Before the first line of a file. Those that are None or -1 may be filled in after the last."""
    return {
        **dict.fromkeys(_ZERO_AT_FIRST.split(), 0),
        **dict.fromkeys(("lifespan", "wall_kind", "rise_time", "mp_rate"), NONE),
        **dict.fromkeys(("throw_frame", "weapon_fallback"), NONE),
        **dict.fromkeys((*MODEL_TRAITS, "branch", "death_sound", "run_jump_height")),
        **dict.fromkeys(("inherits_basics", "inherits_weapons", "spent_by_hit"), True),
        "type": codes.TYPE_NONE,
        "allegiance": blank_allegiance(USUAL_GROUPS),
        "jump_speed": NONE if settings.jump_speed is None else to_raw(settings.jump_speed),
        "jump_height": to_raw(settings.jump_height),
        "run_jump_factor": PIXEL,
        "weight": PIXEL,
        "sleep_wait": 5 * TICKS_A_SECOND,
        "delay": {"factor": PIXEL, "adjust": 0, "limits": {"low": 0, "high": INT_MAX}},
        "delay_range": {"low": 0, "high": INT_MAX},
        "throttle_ticks": to_ticks(settings.throttle_seconds),
        "chain": [1] * codes.LONGEST_CHAIN,
        "chain_length": 1,
        "death": USUAL_DEATH,
        "guard_rate": 2,
        "charge_rate": 2,
        "grab_distance": to_raw(settings.grab_distance),
        "grab_flip": 3,
        "throw_damage": 21,
        "thrown_speed": to_raw(settings.jump_height * 5 / 8),
        "weapon_loss": USUAL_LOSS,
        "weapon_drops": 3,
        "summon_kill": 1,
        "rider": USUAL_RIDER,
        "flash": USUAL_FLASH,
        "block_flash": USUAL_FLASH,
        "tints": [NONE] * codes.TINT_COUNT,
        "shadow_style": USUAL_SHADOW,
    }


def _subject_to(names: str) -> int:
    return sum(codes.named("MOVE_SUBJECT_TO_")[name] for name in names.split())


_ALOFT = codes.MOVE_NO_ADJUST_BASE
_TERRAIN = _subject_to("basemap gravity hole platform wall")
_DEPTHS = _subject_to("max_z min_z")
_GRAVITY = codes.MOVE_SUBJECT_TO_GRAVITY
_WALKER = _TERRAIN | _DEPTHS | codes.MOVE_SUBJECT_TO_OBSTACLE
_EVERYTHING = _WALKER | codes.MOVE_SUBJECT_TO_SCREEN
_REBOUNDS = codes.MOVE_PROJECTILE_WALL_BOUNCE

# By type and by subtype: the constraints that it clears, and those that it then sets.
_CONSTRAINTS = {
    "none": (_EVERYTHING, _ALOFT | _GRAVITY),
    "player": (_ALOFT, _EVERYTHING),
    "enemy": (_ALOFT, _WALKER),
    "npc": (_ALOFT, _WALKER),
    "item": (_ALOFT, _WALKER),
    "obstacle": (_ALOFT, _TERRAIN | _DEPTHS),
    "trap": (_ALOFT, _TERRAIN | _DEPTHS),
    "projectile": (
        codes.MOVE_SUBJECT_TO_SCREEN,
        _TERRAIN | _DEPTHS | _REBOUNDS | codes.MOVE_PROJECTILE_BASE_DIE,
    ),
    "pshot": (_EVERYTHING, _ALOFT | _GRAVITY | _DEPTHS | _REBOUNDS),
    "text": (_GRAVITY, _DEPTHS),
    "endlevel": (0, _TERRAIN | codes.MOVE_SUBJECT_TO_OBSTACLE),
    "panel": (0, _ALOFT | _GRAVITY),
    "biker": (_EVERYTHING | _ALOFT, _GRAVITY | _DEPTHS | codes.MOVE_SUBJECT_TO_HOLE),
    "arrow": (_EVERYTHING, _ALOFT | _GRAVITY | _DEPTHS),
}
_AI_MOVES = {
    "obstacle": codes.AIMOVE_NOMOVE,
    "pshot": codes.AIMOVE_ARROW,
    "arrow": codes.AIMOVE_ARROW,
    "biker": codes.AIMOVE_BIKER,
}
_OFFSCREEN_LIMITS = {"pshot": 200, "arrow": 200, "biker": 300}
_TRAITS: dict[str, Row] = {
    "player": {"bounces": True, "chain": [1, 1, 2, 3] + [1] * (codes.LONGEST_CHAIN - 4), "chain_length": 4},
    "enemy": {"bounces": True},
    "npc": {"bounces": True},
    "steamer": {"offscreen_limit": 80},
    "panel": {"weight": 0},
}
_KINDS = {
    "type": codes.named("TYPE_"),
    "subtype": {name: code for name, code in codes.named("SUBTYPE_").items() if name != "none"},
}


@COMMANDS.on("type subtype")
def _kind(draft: Draft, line: Line) -> None:
    """Defaults take effect here, so they override earlier lines and give way to later ones."""
    kind, known, traits = line.keyword(), _KINDS[line.command], draft.traits
    if kind not in known:
        advice = line.suggest(kind, known, f"write one of {', '.join(known)}")
        line.fail(f"there is no {line.command} '{line.text()}'; {advice}")
        return
    cleared, added = _CONSTRAINTS.get(kind, (0, 0))
    limit = draft.model.settings.screen_width // 2 if kind == "projectile" else _OFFSCREEN_LIMITS.get(kind, 0)
    traits[line.command] = known[kind]
    traits["move"] = traits["move"] & ~cleared | added
    traits["ai_move"] |= _AI_MOVES.get(kind, 0)
    traits["offscreen_limit"] = traits["offscreen_limit"] or limit
    traits.update(_TRAITS.get(kind, {}))
    if kind == "player":
        draft.set_flags("block", codes.BLOCK_ACTIVE)
    elif kind == "biker":
        draft.model.defenses.append(TypeSetting(ALL_TYPES, {"factor": 2 * PIXEL}))
        limits.TYPE_SETTINGS.enforce(len(draft.model.defenses), line.place)


@COMMANDS.on("name")
def _name(draft: Draft, line: Line) -> None:
    draft.model.name = line.text() or draft.model.name
    if draft.model.name.lower() == "steam":
        draft.traits["alpha"] = 1


@COMMANDS.on("subclass", "The other model need not be loaded first, and is never changed by its subclass.")
def _subclass(draft: Draft, line: Line) -> None:
    parent = draft.find_model(line.text())
    if parent is None:
        line.fail(f"there is no model '{line.text()}' that this can be a subclass of; list one in models.txt")
        return
    colours, looks, ancestors = parent.colours, parent.looks, draft.model.ancestors + parent.ancestors + 1
    limits.ANCESTORS.enforce(ancestors, line.place)
    draft.model = replace(
        parent,
        name=draft.model.name,
        place=draft.model.place,
        ancestors=ancestors,
        traits={
            name: deepcopy(value) if isinstance(value, dict | list) else value
            for name, value in parent.traits.items()
        },
        colours=replace(colours, alternates=list(colours.alternates), frames=[]),
        looks=replace(looks, icons=dict(looks.icons), arrows=dict(looks.arrows)),
        references=draft.model.references + parent.references,
    )
    for name in ("animations", "sequences", "defenses", "offenses", "hooks", "frame_helpers", "script_lines"):
        setattr(draft.model, name, copy(getattr(parent, name)))


def _usual_rise_time(model: ModelDefinition) -> int:
    if model.type == codes.TYPE_PLAYER:
        return TICKS_A_SECOND // 2 if "riseattack" in model.animations else TICKS_A_SECOND
    return 0 if model.type in (codes.TYPE_ENEMY, codes.TYPE_NPC) else NONE


def fill_in_defaults(model: ModelDefinition) -> None:
    """Those that depend on the whole file."""
    traits = model.traits
    fill_in_types(traits)
    if traits["rise_time"] == NONE:
        traits["rise_time"] = _usual_rise_time(model)
    if traits["jump_speed"] < 0:
        traits["jump_speed"] = max(traits["speed"], PIXEL)
    if traits["run_jump_height"] is None:
        traits["run_jump_height"] = traits["jump_height"]
    traits["offscreen_throttle"] = traits["offscreen_throttle"] or to_raw(model.settings.offscreen_throttle)
    if model.subtype == codes.SUBTYPE_BIKER and traits["rider"] == USUAL_RIDER:
        model.references.append(Reference(USUAL_RIDER, model.place))


def derived_traits(model: ModelDefinition) -> Row:
    """Kept out of `traits`, so that a subclass works them out afresh."""
    traits, palettes = model.traits, len(model.colours)
    return {
        "scroll": saturate(traits["scroll"] + (traits["speed"] if model.type == codes.TYPE_PANEL else 0)),
        "resets_clock": model.name.lower() == "time",
        "palette_count": palettes - 1,
        "tints": [tint if 0 <= tint < palettes else NONE for tint in traits["tints"]],
    }
