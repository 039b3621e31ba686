"""Random edits between bouts of play. BELTLINE_RELOAD_ROUNDS sets how many.

The core checks no index, so run it now and then under valgrind, with PYTHONMALLOC=malloc.
"""

import os
import random
import shutil
from contextlib import suppress

from module_script_kit import hook

import engine
from engine import Button, ContentError
from engine.bot import Bot

from module_kit import FIGURE, ModuleKit
from workshop import classic_json

ROUNDS = int(os.environ.get("BELTLINE_RELOAD_ROUNDS", "12"))
BUTTONS = [Button.RIGHT, Button.RIGHT, Button.ATTACK, Button.JUMP, Button.LEFT, Button.SPECIAL, Button.NONE]


def look_at(world):
    world.render()
    return (
        world.checksum(),
        [(each.name, each.display_name, each.animation, each.frame, each.boxes) for each in world.entities],
        [(seat.name, seat.pickup) for seat in world.seats],
        world.music and world.music.path,
    )


def play(world, seed, ticks):
    dice, bot = random.Random(seed), Bot()
    for _ in range(ticks // 5):
        world.step(bot.buttons(world) if dice.random() < 0.7 else dice.choice(BUTTONS), ticks=5)
        assert all(event.kind == "shake" or event.sound for event in world.events)
    return look_at(world)


def torment(load, rewrite, ticks):
    """After each edit, the world plays as one does that is rewound, and as one that is reloaded once more."""
    dice, snapshots, taken, world = random.Random(5), [], 0, None
    for turn in range(ROUNDS):
        rewrite(dice)
        if world is None or world.outcome or turn % 12 == 0:
            game = load()
            world, snapshots = game.start(game.levels[-1], ["Hero"], turn, invincible=True), []
            play(world, turn, ticks)
            continue
        snapshots.append(world.snapshot())
        with suppress(ContentError):
            world.reload(world.game.reloaded())
            taken += 1
        first = look_at(world), play(world, turn, ticks)
        world.restore(snapshots[-1])
        world.reload(world.game.reloaded())
        assert (look_at(world), play(world, turn, ticks)) == first
        if dice.random() < 0.3:
            world.restore(dice.choice(snapshots))
            play(world, turn, ticks)
    assert taken > ROUNDS // 2


def some(dice, items, odds=0.7):
    return [item for item in items if dice.random() < odds]


def test_a_pack_takes_any_edit(warm_workshop):
    pack = warm_workshop.emptied()

    def fighter(dice, name, base):
        logic = classic_json(base)
        slots = [
            slot if number == 0 or dice.random() < 0.9 else None
            for number, slot in enumerate(logic["animationsLogic"])
        ]
        fields = {"animationsLogic": slots[: dice.choice([20, 31, 99, 99])]}
        if moves := logic.get("aiMoves"):
            fields["aiMoves"] = [
                move for move in some(dice, moves) if (fields["animationsLogic"] + [None] * 99)[move["slot"]]
            ]
        ai = f"local n, K = 0, {dice.randrange(3)}\n"
        ai += "function update() n = n + 1 game.this_entity.custom_value_1 = n // K end"
        pack.entity(name, base, ai=ai if dice.random() < 0.6 else None, **fields)

    def rewrite(dice):
        shutil.rmtree(pack.root / "Entities", ignore_errors=True)
        fighter(dice, "Hero", dice.choice(["Axel", "Blaze"]))
        enemies, items = ["Galsia", *some(dice, ["Aaron", "Punk"])], ["Knife", *some(dice, ["Box", "Tool"])]
        for name in enemies[1:]:
            fighter(dice, name, dice.choice(["Galsia", "Signal", "Donovan"]))
        for name in items[1:]:
            pack.entity(name, dice.choice(["Knife", "Pipe", "Crate", "Apple"]))

        def spawn():
            place = {"posX": dice.choice([150, 250]), "posY": 190, "triggerType": 3, "triggerArgument": 20}
            return {"entityName": dice.choice(enemies), "health": 6, "palette": dice.randrange(4), **place}

        waves = [
            {"at": at, "enemies": [spawn() for _ in range(dice.randrange(5))]}
            for at in some(dice, [0, 450, 600])
        ]
        placed = [{"entityName": name, "posX": dice.randrange(60, 300), "posY": 185} for name in items]
        placed += [{"entityName": "Bin", "posX": 120, "posY": 184, "containedItemEntityName": items[-1]}]
        pits = [
            {"xMin": x, "xMax": x + 60, "depthMin": 170, "depthMax": 200} for x in some(dice, [200, 330], 0.4)
        ]
        pack.level(*waves, length=dice.choice([600, 900]), items=placed, pits=pits)
        pack.level(name="a", pits=some(dice, pits))

    torment(pack.load, rewrite, ticks=120)


KEEPER = """
    if (!getglobalvar("model") && getentityproperty(foe, "exists")) {
        setglobalvar("model", get_entity_property(foe, "model"));
        setglobalvar("animation", get_entity_property(foe, "animation"));
        setglobalvar("frame", getentityproperty(foe, "sprite"));
        setglobalvar("table", getentityproperty(foe, "colourmap"));
        changeentityproperty(self, "energycost", "cost", openborconstant("ANI_SPECIAL"), 1);
        changelayerproperty("panel", 0, "xoffset", 3);
        changelevelproperty("wall", 0, "height", 20);
        changepalette(1);
        playmusic("data/music/a.ogg", 1);
        setspawnentry("name", "Punk");
    }
    if (getglobalvar("model")) { get_model_property(getglobalvar("model"), "name"); }
    if (getglobalvar("animation")) {
        get_animation_property(getglobalvar("animation"), openborconstant("ANIMATION_PROPERTY_FRAME_COUNT"));
    }
    if (getglobalvar("frame")) {
        setdrawmethod(NULL(), 1, 256, 256, 0, 0, 0, 0, 0, 0, 0, 0, 0, getglobalvar("table"));
        drawsprite(getglobalvar("frame"), 50, 90, 900);
    }
    if (openborvariant("elapsed_time") % 150 == 0) { spawn(); }
"""


def test_a_module_takes_any_edit(tmp_path):
    def frames(dice, extra=""):
        return "; ".join(f"delay {dice.choice([3, 9])}; {extra}; frame" for _ in range(dice.randint(1, 5)))

    def fighter(dice, optional):
        kind = dice.choice(["", "2", "9"])
        strike = f"attack{kind} 55 45 40 30 {dice.randint(1, 9)} {dice.randrange(2)}; @cmd rand"
        lines = [
            f"health {dice.choice([60, 200])}",
            *some(dice, [f"alternatepal {FIGURE}"] * 2, 0.5),
            *some(
                dice,
                ["defense normal 0.5", "diesound data/sounds/go.wav", "com a a freespecial", "knife Aaron"],
                0.5,
            ),
            f"anim attack1; {frames(dice, strike)}",
            f"anim walk; loop 1; {frames(dice)}",
            *some(
                dice, [f"anim {name}; {frames(dice)}" for name in ("freespecial", "pain", "fall", "follow9")]
            ),
        ]
        return {"text": "; ".join(lines), "without": some(dice, optional, 0.15)}

    def rewrite(dice):
        kit = ModuleKit(tmp_path)
        names = ["Dummy", *some(dice, ["Aaron", "Punk"])]
        for name in names:
            model = fighter(dice, ["rise", "pain", "fall", "spawn"])
            noted = hook(kit, "onspawnscript", 'setglobalvar("foe", self);')
            kit.dummy(f"{noted}; {model['text']}", name=name, without=model["without"], passive=False)
        model = fighter(dice, ["jump", "attack2", "grab", "special", "throw"])
        is_armed = dice.random() < 0.6
        if is_armed:
            kit.model("Armed", f"type none; anim idle; loop 1; {frames(dice)}; anim attack2; {frames(dice)}")
        kit.hero(
            f"{hook(kit, 'script', KEEPER)}; {'weapons Armed' * is_armed}; {model['text']}",
            without=model["without"],
        )
        listed = (tmp_path / "data/models.txt").read_text().splitlines()
        kit.write("data/models.txt", "\n".join(dice.sample(listed, len(listed))))
        spawns = [
            f"spawn {dice.choice(names)}; alias n{dice.randrange(4)}; map {dice.randrange(3)}; "
            f"item {dice.choice(names)}; boss {int(dice.random() < 0.1)}; "
            f"coords {dice.choice([150, 220])} 190; at {at}"
            for at in some(dice, [0, 0, 0, 30, 200])
        ]
        scenery = [
            "wall 300 200 0 0 30 30 20 15",
            "hole 500 232 0 0 30 30 20",
            f"palette {FIGURE}",
            "setweap 1",
        ]
        lights = some(dice, ["light 50 50; at 0", "light 90 20; at 0"], 0.5)
        kit.level("; ".join([f"order {dice.choice(['aa', 'aaaa'])}", *some(dice, scenery), *lights, *spawns]))

    torment(lambda: engine.load(tmp_path), rewrite, ticks=200)
