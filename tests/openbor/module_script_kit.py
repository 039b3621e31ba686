"""Runs OpenBOR Script in the modules that module_kit writes.

    world = stage(kit, {10: 'log(getentityproperty(foe, "health"));'})
    world.step(ticks=10)
    assert logged(world) == ["100"]

Scripts go into files, since `;` ends a line in ModuleKit's text.
"""

import zlib

PRELUDE = 'void self = getlocalvar("self"); void foe = getglobalvar("foe");'
NAME_FOE = 'setglobalvar("foe", self);'
FOE_AHEAD = "spawn Dummy; coords 130 190; at 0"


def script_file(kit, text):
    path = f"data/scripts/{zlib.crc32(text.encode()):08x}.c"
    kit.write(path, text)
    return path


def hook(kit, command, body, before=""):
    """A line for a model or a level. In `body`, `self` is the script's entity and `foe` the latest Dummy."""
    return f"{command} {script_file(kit, f'{before}void main() {{ {PRELUDE} {body} }}')}"


def stage(kit, scripts, hero="", dummy="", level=FOE_AHEAD, *, before="", passive=True, **start):
    """A world in which Hero runs each of `scripts` as his turn begins in the tick that is its key, from 2.

    Dummy stands from tick 4. `hero` and `dummy` are added to their models, and `before` precedes main().
    """
    steps = "".join(f"\nif (tick == {tick}) {{ {body} }}" for tick, body in scripts.items())
    count = 'int tick = getlocalvar("tick"); tick = tick ? tick + 1 : 2; setlocalvar("tick", tick);'
    kit.hero(f"{hook(kit, 'script', count + steps, before)}; {hero}")
    kit.dummy(f"{hook(kit, 'onspawnscript', NAME_FOE)}; {dummy}", passive=passive)
    return kit.level(level).start(**start)


def logged(world):
    """What its scripts have logged since the last call. Fails on a script error."""
    assert not world.script_errors, world.script_errors
    return [line.text for line in world.read_log() if line.kind in ("log", "print")]


def run(kit, body, **options):
    """What `body` logs when Hero runs it once, with Dummy standing."""
    world = stage(kit, {6: body}, **options)
    world.step(ticks=6)
    return logged(world)


def error_of(kit, body, **options):
    """The one script error that `body` gives."""
    world = stage(kit, {6: body}, **options)
    world.step(ticks=6)
    (message,) = world.script_errors
    return message
