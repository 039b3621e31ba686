"""The header's commands for energy, AI, grabs, weapons and the other models that a model uses."""

from engine._core.openbor import codes
from engine.formats.openbor.models.arguments import (
    LONGEST,
    Argument,
    between,
    clamp,
    coded,
    fixed,
    flags,
    pixels,
    seconds,
    switch,
    ticks,
    warn_of_word,
    whole,
    word_or,
)
from engine.formats.openbor.models.definition import Reference
from engine.formats.openbor.models.draft import COMMANDS, Draft, add_traits
from engine.formats.openbor.models.kinds import DUSTS, USUAL_LOSS
from engine.formats.openbor.models.slots import HIGHEST_NUMBER
from engine.formats.openbor.text import Line

NEVER_GRABS = -999999

add_traits("health", health=whole)
add_traits("mp", mp=whole)
add_traits("mprate", mp_rate=whole)
add_traits("chargerate", charge_rate=whole)
add_traits(
    "mpset", mp=whole, mp_style=whole, mp_rest=whole, mp_rate=whole, mp_drop_rate=whole, charge_rate=whole
)
add_traits("score", score=whole, score_factor=whole)
add_traits("credit", credits=whole)
add_traits("lifespan", lifespan=lambda line, index: max(seconds(line, index), 0))
add_traits("offscreenkill", offscreen_limit=pixels)
add_traits("sleepwait", sleep_wait=ticks)
add_traits("instantitemdeath", vanishes_at_once=switch)
add_traits("remove", spent_by_hit=switch)
add_traits("summonkill", summon_kill=between(0, 2))
add_traits("combostyle", combo_style=whole)


@COMMANDS.on("secret")
def _secret(draft: Draft, line: Line) -> None:
    draft.model.secret, draft.model.clears_needed = line.integer(1) != 0, line.integer(2)


@COMMANDS.on("branch")
def _branch(draft: Draft, line: Line) -> None:
    draft.traits["branch"] = line.keyword() or None


@COMMANDS.on("atchain", "Attack numbers are not limited by maxattacks.")
def _attack_chain(draft: Draft, line: Line) -> None:
    chain = [clamp(line.integer(1 + step), 0, HIGHEST_NUMBER) for step in range(codes.LONGEST_CHAIN)]
    length = max((step for step, attack in enumerate(chain, 1) if attack), default=0)
    draft.traits.update(chain=chain, chain_length=length)


def _add_delay_setting(names: str, path: tuple[str, ...], read: Argument) -> None:
    def set_it(draft: Draft, line: Line) -> None:
        row = draft.traits
        for name in path[:-1]:
            row = row[name]
        row[path[-1]] = read(line, 1)

    COMMANDS.add(names, set_it)


_add_delay_setting("enhanced_delay_multiplier", ("delay", "factor"), fixed)
_add_delay_setting("enhanced_delay_modifier enhanced_delay_modifer", ("delay", "adjust"), ticks)
_add_delay_setting("enhanced_delay_cap_min", ("delay", "limits", "low"), ticks)
_add_delay_setting("enhanced_delay_cap_max", ("delay", "limits", "high"), ticks)
_add_delay_setting("enhanced_delay_range_min", ("delay_range", "low"), ticks)
_add_delay_setting("enhanced_delay_range_max", ("delay_range", "high"), ticks)


@COMMANDS.on("edelay", "A limit that is 0 or left out is no limit; in OpenBOR it disables the command.")
def _delay_scaling(draft: Draft, line: Line) -> None:
    scaling = draft.traits["delay"]
    scaling.update({"factor": fixed(line, 2)} if line.integer(1) == 1 else {"adjust": ticks(line, 2)})
    for first, span in ((3, scaling["limits"]), (5, draft.traits["delay_range"])):
        span.update(low=ticks(line, first), high=ticks(line, first + 1) or span["high"])


_AI_MOVES = codes.named("AIMOVE_") | {
    "normal": 0,
    "default": 0,
    "chase": codes.AIMOVE_CHASEX | codes.AIMOVE_CHASEZ,
    "avoid": codes.AIMOVE_AVOIDX | codes.AIMOVE_AVOIDZ,
}
_AI_ATTACKS = codes.named("AIATTACK_")

add_traits("aimove", ai_move=flags(_AI_MOVES))
add_traits("aggression", aggression=ticks)
add_traits("offscreen_noatk_factor", offscreen_throttle=fixed)
add_traits("attackthrottle", throttle=fixed, throttle_ticks=seconds)
add_traits("escapehits", escape_hits=whole)
add_traits("stealth", stealth=whole, detection=whole)


@COMMANDS.on("aiattack")
def _ai_attack(draft: Draft, line: Line) -> None:
    if line.keyword() in _AI_ATTACKS:
        draft.traits["ai_attack"] = _AI_ATTACKS[line.keyword()]
    else:
        warn_of_word(line, line.keyword(), _AI_ATTACKS)


add_traits("grabdistance", grab_distance=fixed)
add_traits("grabforce", grab_force=whole)
add_traits("antigrab", grab_resistance=whole)
add_traits("paingrab", calm_resistance=whole)
add_traits("grabflip", grab_flip=whole)
add_traits("grabfinish", grab_finishes=switch)
add_traits("grabturn", grab_turns=switch)
add_traits("grabback", grabs_behind=switch)
add_traits("throw", thrown_speed=fixed, thrown_height=fixed)
add_traits("throwdamage", throw_damage=whole)
add_traits("throwframewait", throw_frame=lambda line, index: max(line.integer(index), -1))


@COMMANDS.on("cantgrab notgrab")
def _cannot_grab(draft: Draft, line: Line) -> None:
    draft.traits.update({"grab_force": NEVER_GRABS} if line.integer() == 2 else {"grab_resistance": 1})


_weapon_number = between(-1, HIGHEST_NUMBER)
add_traits("weapnum", weapon_number=_weapon_number)
add_traits(
    "weaploss",
    "With 2 the weapon is lost on dying, as documented; OpenBOR loses it on flinching.",
    weapon_loss=coded({1: codes.LOSS_FALL, 2: codes.LOSS_DEATH, 3: codes.LOSS_STAGE}, USUAL_LOSS),
    weapon_fallback=_weapon_number,
)
add_traits("weapon_loss_config", weapon_loss=flags(codes.named("LOSS_") | {"default": USUAL_LOSS}))
add_traits("weapon_loss_index", weapon_fallback=_weapon_number)
add_traits("counter", weapon_drops=lambda line, index: max(line.integer(index), -LONGEST))
add_traits("shootnum", ammunition=whole)
add_traits("reload", reload=whole)
add_traits("typeshot", shows_ammunition=switch)
add_traits("animal", is_animal=switch)

_NO_BASIC, _NO_WEAPON = 1, 2
_withheld = word_or(
    {"none": 0, "no_basic": _NO_BASIC, "no_weapon": _NO_WEAPON, "no_script": 0},
    coded({0: 0, 3: _NO_BASIC | _NO_WEAPON, 4: _NO_BASIC | _NO_WEAPON}, otherwise=_NO_BASIC),
)


@COMMANDS.on("modelflag", "0 copies everything, as documented; OpenBOR reads it as 1.")
def _model_flag(draft: Draft, line: Line) -> None:
    withheld = [_withheld(line, index) for index in range(1, len(line.words))]
    draft.traits["inherits_basics"] = not any(flag & _NO_BASIC for flag in withheld)
    draft.traits["inherits_weapons"] = not any(flag & _NO_WEAPON for flag in withheld)


@COMMANDS.on("weapons")
def _weapons(draft: Draft, line: Line) -> None:
    if line.has(1):
        draft.model.weapons = [draft.model_name(line, index) for index in range(1, len(line.words))]


@COMMANDS.on("load")
def _load(draft: Draft, line: Line) -> None:
    draft.model.references.append(Reference(line.text(), line.place, required=True))


def _add_models(names: str, *traits: str) -> None:
    def read(draft: Draft, line: Line) -> None:
        draft.traits.update({trait: draft.model_name(line, index) for index, trait in enumerate(traits, 1)})

    COMMANDS.add(names, read)


_add_models("knife fireb playshot playshotw", "knife")
_add_models("playshotno", "standing_shot")
_add_models("star", "star")
_add_models("bomb playbomb", "bomb")
_add_models("project", "projectile")
_add_models("rider", "rider")
_add_models("flash", "flash")
_add_models("bflash", "block_flash")
_add_models("dust", *DUSTS)

COMMANDS.inert("nograb bbox.index ebox.index", "OpenBOR ignores it too.")
COMMANDS.inert("priority", "Beltline never removes one entity to make room for another.")
COMMANDS.missing("pfstep", "The AI does not search for paths around walls.")
COMMANDS.missing(
    "ebox eboxz ebox.position.x ebox.position.y ebox.size.x ebox.size.y ebox.size.z.1 ebox.size.z.2 "
    "entitypushing pushingfactor",
    "Entities do not push each other.",
)
COMMANDS.missing(
    " ".join(
        f"child_spawn_{name}"
        for name in (
            *("aimove", "candamage", "color", "config", "direction_adjust", "hostile", "index", "model"),
            *("move_config", "preset_bomb", "preset_shot", "projectilehit", "takedamage"),
            *(f"{vector}_{axis}" for vector in ("offset", "velocity") for axis in "xyz"),
        )
    ),
    "Use spawnframe or throwframe.",
)
COMMANDS.missing(
    " ".join(
        f"child_follow_{name}"
        for name in (
            *(
                "direction_adjust_config",
                "recall_animation",
                "range_recall_base_min",
                "range_recall_base_max",
            ),
            *(f"{offset}_{axis}" for offset in ("offset", "recall_offset") for axis in "xyz"),
            *(
                f"{span}_{axis}_{end}"
                for span in ("range", "range_recall", "range_run", "direction_adjust_range")
                for axis in "xyz"
                for end in ("min", "max")
            ),
        )
    ),
    "A follower keeps the usual distances.",
)
