"""The OpenBOR Script that a module has outside its models and levels."""

from engine.content.diagnostics import Place
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.source import Source

GLOBAL_HOOKS = (
    *("update", "updated", "level", "endlevel", "inputall", "keyall", "timetick", "loading"),
    *(f"{event}{seat}" for event in ("score", "key", "join", "respawn", "die") for seat in range(1, 5)),
)

COMMANDS = CommandTable[None]("script.txt")
COMMANDS.inert(
    "maxscriptvars maxentityvars maxindexedvars maxglobalvars keyscriptrate alwaysupdate nocmdcompatible "
    "nonestedscript",
    "They are settings for OpenBOR Script, and each script has a warning of its own.",
)


def read_global_hooks(source: Source) -> dict[str, str]:
    """The text of each that the module has, by its name."""
    if settings := source.find("data/script.txt"):
        for line in source.lines(settings, affects_play=False):
            COMMANDS.run(None, line)
    hooks = {}
    for name in GLOBAL_HOOKS:
        if asset := source.find(f"data/scripts/{name}.c"):
            hooks[name] = source.read(asset, affects_play=False).decode("latin-1")
            message = f"'{name}.c' is unsupported: OpenBOR Script does not run, so it has no effect"
            source.report.warning(Place(asset.location), message)
    return hooks
