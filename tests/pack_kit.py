"""A small pack that uses nearly every field, and a Classic cut down so that loads are quick."""

import copy
import re
import shutil
import zlib

import pytest

import engine
from engine import Button
from engine.content import files

from workshop import Workshop, bounds

CONFIG, HERO, THUG = "config.json", "Entities/Hero/logic.json", "Entities/Thug/logic.json"
FRAMES, SPRITES, LEVEL = (
    "Entities/Thug/animations.json",
    "Entities/Thug/spriteSettings.json",
    "Levels/alley.json",
)
KEPT = ("Galsia", "Apple", "Crate", "SmallHit", "BigHit")
FIGHTER = "Zed"
"""The little Classic's own, since the real ones are slow to load."""

_PUNCH = {
    "slot": 29,
    "frames": [{"imageId": 0, "duration": 4}, {"imageId": 1, "duration": 8, "pivot": {"x": 9, "y": 1}}],
    "hitboxes": [
        {
            "frame": 2,
            "duration": 5,
            "damage": 9,
            "knockDown": False,
            "soundId": 14,
            "combatBounds": bounds((0, 60)),
        }
    ],
    "bodyBoxes": [{"frame": 1, "duration": 2, "boundingBox": {"width": 9, "height": 60}}],
    "nativeEvents": [
        {"type": "AccelerationEvent", "frame": 1, "x": 12.5, "duration": 3},
        {"type": "SoundEvent", "frame": 2, "soundId": "fists/thump"},
        {"type": "JumpToAnimationOnHit", "animationId": 30},
    ],
}
_LOB = {
    "slot": 30,
    "duration": 14,
    "referenceBehaviour": "performing",
    "events": [
        {"type": "VelocityEvent", "frame": 1, "x": 100, "useAxisFlags": True, "useX": True},
        {"type": "SpawnItemEvent", "frame": 3, "entityName": "Apple", "lifetime": 9, "velocity": {"x": 250}},
        {"type": "HealthEvent", "frame": 4, "health": -1},
    ],
}
_THROW = {
    "slot": 24,
    "frames": [{"imageId": 1, "duration": 12}],
    "throwLogic": {
        "offsets": [{"frame": 0, "opponentAnimation": 18}, {"frame": 8, "offset": {"x": -20, "y": -50}}],
        "releaseVelocity": {"x": 3, "y": -180224},
    },
}
SAMPLE = {
    CONFIG: {"name": "Test", "formatVersion": 1, "hasImprovements": True},
    HERO: {
        "referencePackName": "Classic",
        "referenceEntityName": "Galsia",
        "isPlayable": True,
        "entityType": 0,
        "walkSpeed": 400,
        "jumpForce": 300.5,
        "comboRepetitions": 1,
        "slotOverrides": [_PUNCH, _LOB],
    },
    THUG: {
        "referenceEntityName": "Galsia",
        "displayName": "Big Thug",
        "globalCombatBounds": bounds((-12, 12)),
        "aiScript": {"packName": "Test", "scriptName": "brains/thug"},
        "aiData": [[9, 1, 1, 0, 0]],
        "aiMoves": [{"slot": 29, "weight": 2, "maxRange": 50}, {"slot": 24, "grab": "front"}],
        "slotOverrides": [_THROW],
    },
    FRAMES: {
        "animations": [
            {"name": "Standing", "frames": [{"imageId": 900, "duration": 3}, {"imageId": 1, "duration": 5}]},
            {"frames": [{"imageId": 900, "duration": 6, "weapon": {"position": {"x": -9}, "direction": 2}}]},
        ]
    },
    SPRITES: {"scale": 1.5, "pivots": [None, {"x": 12, "y": 2}], "palettes": [{"#ff0000": "#00ffaa"}]},
    LEVEL: {
        "displayName": "The alley",
        "length": 500,
        "farWall": 150,
        "music": "Sounds/fists/thump.wav",
        "layers": [{"image": "art/top.png", "x": 3, "y": 3, "parallax": 0.5, "drift": 1, "repeat": True}],
        "items": [
            {"entityName": "Crate", "posX": 200, "posY": 170, "mode_7": 2, "containedItemEntityName": "Apple"}
        ],
        "pits": [{"xMin": 300, "xMax": 340, "depthMin": 200, "depthMax": 216}],
        "waves": [
            {
                "at": 0,
                "lock": True,
                "enemies": [{"entityName": "Thug", "posX": 110, "posY": 184, "palette": 1}],
            }
        ],
    },
}


def sample():
    return copy.deepcopy(SAMPLE)


def furnish(pack):
    """Writes the sample."""
    for path, data in SAMPLE.items():
        pack.write(path, data)
    pack.image("art/top.png", (24, 40), "blue")
    pack.image("Entities/Thug/900.png", (16, 40), "red")
    pack.write("Sounds/fists/thump.wav", (files.bundled_folder() / "Classic/Sounds/jump.wav").read_bytes())
    pack.script("brains/thug", "function update() game.this_enemy.custom_value_1 = 7 end")
    return pack


def played(game, ticks=150):
    """All that tells one game from another: checksums, pixels and what is heard."""
    world, seen = game.start(players=["Hero"], seed=1), []
    for tick in range(0, ticks, 5):
        world.step(Button.ATTACK if tick % 10 else Button.RIGHT, ticks=5)
        seen.append((world.checksum(), zlib.crc32(world.render().copy()) if tick % 50 == 0 else 0))
    return seen, [sound.path for sound in game.compiled.sounds], world.music and world.music.path


def faults_of(root):
    try:
        return engine.load(root).diagnostics
    except engine.ContentError as error:
        return error.diagnostics


@pytest.fixture(scope="module")
def little_classic(tmp_path_factory):
    """Stands in for the bundled games while a module's tests run."""
    real, package = files.bundled_folder() / "Classic", tmp_path_factory.mktemp("bundled")
    classic = Workshop(package / "mods/Classic")
    for folder in ("Interface", *(f"Entities/{name}" for name in KEPT)):
        shutil.copytree(real / folder, classic.root / folder)
    logic = "".join(file.read_text() for file in classic.root.glob("Entities/*/logic.json"))
    for sound in {"jump", "SE14", *re.findall(r'"soundId": "(\w+)"', logic)}:
        classic.write(f"Sounds/{sound}.wav", (real / f"Sounds/{sound}.wav").read_bytes())
    classic.entity(FIGHTER, isPlayable=True)
    classic.level()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "__file__", str(package / "content/files.py"))
        yield
