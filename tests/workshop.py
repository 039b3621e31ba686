"""Writes small packs for tests, as a modder would."""

import json
import os
import shutil
import subprocess
import sys
from textwrap import dedent

from click.testing import CliRunner
from PIL import Image

import engine
from engine.cli import main
from engine.content.files import bundled_folder

UNITS_PER_PIXEL = 65.536


def bounds(x, height=(0, 80), depth=(-8, 8), **extra):
    edges = {"x": x, "height": height, "depth": depth}
    return {
        "enabled": True,
        **{
            axis + end: pair[index]
            for axis, pair in edges.items()
            for index, end in enumerate(("Min", "Max"))
        },
        **extra,
    }


def classic_json(entity, file="logic.json"):
    return json.loads((bundled_folder() / "Classic/Entities" / entity / file).read_text())


def slots_of(entity, **changes):
    """A Classic entity's animationsLogic. `slot_29={...}` updates or adds that slot; None empties it."""
    slots = classic_json(entity)["animationsLogic"]
    for key, change in changes.items():
        slot = int(key.removeprefix("slot_"))
        slots += [None] * (slot + 1 - len(slots))
        slots[slot] = None if change is None else {**(slots[slot] or {}), **change}
    return slots


def trace(world, ticks, read, *buttons):
    """What `read` gives after each tick."""
    values = []
    for _ in range(ticks):
        world.step(*buttons)
        values.append(read())
    return values


def contents(folder):
    """All that is in it, to show that nothing has changed."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def invoke(*arguments):
    """Runs the command in this process."""
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def beltline(*arguments, cwd=None, **environment):
    """Runs the command in another process."""
    return subprocess.run(
        [sys.executable, "-m", "engine", *map(str, arguments)],
        capture_output=True,
        text=True,
        cwd=cwd,
        env={**os.environ, **environment},
        timeout=120,
        check=False,
    )


class Workshop:
    def __init__(self, root):
        self.root = root
        self.write("config.json", {"name": root.name})

    def write(self, path, content):
        """Text is dedented, bytes are kept, and anything else becomes JSON."""
        if isinstance(content, str):
            content = dedent(content).lstrip("\n").encode()
        elif not isinstance(content, bytes):
            content = json.dumps(content, indent=1).encode()
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        return file

    def image(self, path, size, colour):
        file = self.write(path, b"")
        Image.new("RGBA", size, colour).save(file)
        return file

    def script(self, name, source):
        """Returns the reference to put in a logic.json."""
        self.write(f"Scripts/{name}.lua", source)
        return {"packName": self.root.name, "scriptName": name}

    def entity(self, name, base="Galsia", ai=None, **logic):
        """`ai` is Lua source, saved as Scripts/<name in lower case>.lua."""
        if base:
            logic = {"referencePackName": "Classic", "referenceEntityName": base, **logic}
        if ai is not None:
            logic["aiScript"] = self.script(name.lower(), ai)
        self.write(f"Entities/{name}/logic.json", logic)

    def level(self, *waves, name="test", length=400, **fields):
        self.write(f"Levels/{name}.json", {"length": length, "waves": list(waves), **fields})

    def load(self):
        return engine.load(self.root)

    def arena(self, **options):
        return self.load().arena(**options)


class WarmWorkshop(Workshop):
    """Serves test after test in one folder, so that each load reuses what was read of Classic."""

    def __init__(self, root):
        super().__init__(root)
        self._game = engine.load(root)

    def emptied(self):
        shutil.rmtree(self.root)
        self.write("config.json", {"name": self.root.name})
        return self

    def load(self):
        self._game = self._game.reloaded()
        return self._game
