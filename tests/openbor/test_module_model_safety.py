"""The core trusts its rows, so no model file may crash the reader or leave an index out of range."""

import random

import pytest
from model_rows import EFFECT_NAMES
from module_rows import Loaded

from engine._core.openbor import codes
from engine.formats.openbor.models import COMMANDS

from module_kit import FIGURE, ModuleKit, shared_module

WORDS = f"""0 0 1 1 2 3 -1 -2 7 63 1000 0.5 -.5 50% 1e99 32768 -32769 2147483647 -99999999999 none this all
    Hero Dummy enemy burn normal9 idle follow3 freespecial2 a f + -> "" \xff {FIGURE} data/sounds/go.wav"""
# A model with an error never reaches the rows, and most arguments of these are errors.
PICKY = {
    "type",
    "subtype",
    "subclass",
    "anim",
    "load",
    "aiscript",
    "com",
    "cancel",
    "collision.index",
    "name",
}
SOUND_LINES = (
    *(f"anim {name}" for name in ("idle", "fall9", "freespecial", "follow1000", "jump", "riseattack1000")),
    *(f"type {name}" for name in codes.named("TYPE_")),
    *("subtype biker", "subclass Hero", "collision.index 63", "collision.index 0", "subentity Dummy"),
    *("com a + j freespecial9", "cancel -1 99 1 a freespecial", f"attack1000 {'2147483647 ' * 10}"),
)


def scrambled_model(dice, picky):
    handled = [name for name, command in COMMANDS.commands.items() if command.handler]
    names = [name.replace("#", "7") for name in handled if picky or name not in PICKY]
    lines = ["smartbomb 1", "anim idle"]
    for _ in range(150):
        arguments = dice.choices(WORDS.split(), k=dice.randrange(12))
        lines.append(" ".join([dice.choice(names), *arguments]))
        lines += dice.choice([[], [], [f"frame {FIGURE}"], [dice.choice(SOUND_LINES)]])
    return "\n".join(lines).encode("latin-1")


def assert_in_range(loaded):
    rows, tables = loaded.compiled.rows, loaded.tables
    models, sounds = range(-1, len(rows.models)), range(-1, len(loaded.compiled.sounds))
    values = {"sound": sounds[1:], "jump": models, "spawn": models[1:], "summon": models[1:]}
    values |= dict.fromkeys(("throw", "shoot", "toss"), range(len(tables.shots)))
    assert len(tables.clips) == len(rows.animations)
    assert len(tables.body_details) == len(rows.bodies)
    assert all(-1 <= animation < len(rows.animations) for animation in tables.slots)
    for animation, clip in zip(rows.animations, tables.clips, strict=True):
        count = clip["frame_count"]
        assert 0 < count <= len(rows.frames) - animation["first_frame"]
        assert all(0 <= clip[name] < count for name in ("loop_first", "loop_end"))
        assert all(-1 <= clip[name] < count for name in ("land_frame", "drop_frame"))
    for frame in rows.frames:
        runs = zip((rows.attacks, rows.bodies, rows.effects), frame[6:12:2], frame[7:12:2], strict=True)
        assert all(count <= 64 and first + count <= len(table) for table, first, count in runs)
        assert 0 <= frame[-1] < len(tables.stances)
    for effect in rows.effects:
        kind = EFFECT_NAMES[effect["kind"]].partition("_")[0]
        assert kind not in values or effect["value"] in values[kind]
    for attack in rows.attacks:
        assert 0 <= tables.impacts[attack["impact"]]["type"] < loaded.rules["attack_types"]
        assert tables.impacts[attack["impact"]]["tint"] >= -codes.TINT_COUNT
    for model, traits, repertoire in zip(rows.models, tables.traits, tables.repertoires, strict=True):
        assert 0 < model["slot_count"] <= len(tables.slots) - repertoire["first_slot"]
        assert model["slot_count"] <= len(tables.slot_names)
        assert traits["first_defense"] + loaded.rules["attack_types"] <= len(tables.defenses)
        assert all(-1 <= tint <= traits["palette_count"] for tint in traits["tints"])
        assert 0 <= traits["shadow"] <= 6
        assert 0 <= traits["alpha"] <= 6


def scrambled_module(folder, seed, count=12):
    dice, kit = random.Random(seed), ModuleKit(folder)
    for number in range(count):
        kit.model(f"M{number}", "", listed="know")
        kit.write(f"data/chars/m{number}.txt", scrambled_model(dice, picky=number % 3 == 0))
    return Loaded(folder)


@pytest.mark.parametrize("seed", range(4))
def test_scrambled_models_compile_to_sound_rows(tmp_path, seed):
    loaded = scrambled_module(tmp_path, seed)
    assert len(loaded.compiled.models) >= 10
    assert_in_range(loaded)


@pytest.mark.parametrize("name", ["beats-of-rage", "double-dragon-unlimited"])
def test_real_modules_use_no_unsupported_command(name):
    loaded = Loaded(shared_module(name))
    assert not [str(each) for each in loaded.diagnostics if "unsupported" in each.message]
    assert not [str(each) for each in loaded.diagnostics if "no command of a model" in each.message]
    assert_in_range(loaded)
