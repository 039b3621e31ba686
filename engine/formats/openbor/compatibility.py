"""Writes the manual's compatibility page from the loader's own tables: `make compatibility`."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from engine.formats.openbor import (
    campaigns,
    events,
    hooks,
    levels,
    looks,
    models,
    rules,
    scenery,
    scenes,
    scripts,
    video,
)
from engine.formats.openbor.commands import Command, CommandTable, Support

PAGE = Path("docs/openbor-compatibility.md")
WIDTH = 120
LARGE_FAMILY = 10

SECTIONS: dict[str, list[CommandTable[Any]]] = {
    "video.txt": [video.COMMANDS],
    "models.txt": [rules.COMMANDS],
    "Models": [models.COMMANDS],
    "levels.txt": [campaigns.COMMANDS],
    "Levels": [levels.COMMANDS, events.COMMANDS, scenery.COMMANDS],
    "Scenes": [scenes.SCENE_COMMANDS],
    "Select screens": [scenes.SELECT_COMMANDS],
    "lifebar.txt": [looks.LIFEBAR_COMMANDS],
    "menu.txt": [looks.MENU_COMMANDS],
    "script.txt": [hooks.COMMANDS],
}

# Where Beltline departs on purpose from OpenBOR or its manual, beyond the notes on single commands:
# the subject, what they do, and what Beltline does.
DIFFERENCES = [
    ("A missing picture", "Stops the game", "A warning, and a chequered placeholder"),
    ("A missing font or menu backdrop", "Shows no text, or stops the game", "Beltline's font, or black"),
    ("The special button in a menu", "Chooses", "Goes back"),
    ("The options and pause menus", "Its own settings", "Beltline's, which the pause menu also offers"),
    (
        "Writing a pointer with `set_entity_property`",
        "May leave two entities sharing one block of memory",
        "Copies what it leads to",
    ),
    ("`copy_drawmethod` on to the default drawmethod", "Does nothing", "Copies the other way"),
    ("Writing `link` or `grab_target`", "Changes one party to a hold", "Links or parts both"),
    (
        "Writing `get_state`, `turn_state`, `walk_state` or `rise_state`",
        "Sets a flag",
        "Starts or ends that action",
    ),
    ("Waypoints", "Native AI makes them to pass an obstacle", "Only scripts do; native AI takes a detour"),
    ("`TIME OVER`", "Is taken down on the next tick", "Shows for two seconds"),
    (
        "A fighter on the select screen",
        "Is drawn as in a level",
        "Has its frames, colours and sounds, but an oval shadow, and no `alpha`, `drawmethod` or movement",
    ),
    (
        "A broken level, or a broken `know` model that it uses",
        "Stops the game when the level is reached",
        "A warning at the start, and the window skips it; an error from `check` and `--level`",
    ),
    ("A broken `know` model that nothing uses", "Is never read", "A warning; the model is left out"),
    ("A path with a doubled slash", "Opens only as a loose file in the right letter case", "Always opens"),
    ("A true-colour frame, panel or layer", "Stops the game", "Is drawn in its own colours"),
    ("A `shadow` whose picture is missing", "Crashes", "No shadow"),
    (
        "A scaled or leaning picture that the screen's right or bottom edge cuts",
        "May slip by a pixel",
        "Is drawn as if it were whole",
    ),
    ("`drawspriteq` and `clearspriteq`", "Take in the HUD too", "Leave the HUD as it is"),
    ("What `drawspriteq` puts on a screen", "Stays until it is cleared", "Lasts for one picture"),
    ("A sprite that is `NULL()`", "Stops the game", "Is not drawn"),
    (
        "A quake",
        "Shows a tick after its cause, and the start of any animation ends it",
        "Shows at once, and dies away",
    ),
    ("A layer's negative spacing", "Any overlap", "Tiles are at least a sixteenth of their size apart"),
    ("`drawmethod xrepeat` and `yrepeat`", "Any number", "256 at most"),
    ("A number beyond 32 bits", "Depends on the platform", "Counts as the largest that fits"),
    ("A player who walks backward without `backwalk`", "Plays `walk` forward", "Plays it in reverse"),
    (
        "Dashes",
        "Any `run` that does not loop ends the run, and releasing the button ends a fixed dash",
        "Only the `dash` flags end a run with its animation, and a fixed dash plays out",
    ),
    ("Running down", "`z_down_initial` does not start a run", "It does"),
    (
        "AI that runs",
        "A chaser needs only a `run` animation",
        "It also needs a run speed, and obeys the x flags of `run_config`; it never starts a run in depth",
    ),
    (
        "AI that jumps over terrain",
        "Climbs only walls, and always with the height and reach of a running jump",
        "Climbs platforms too, and `jump` has the height and reach of a plain jump",
    ),
    (
        "Steps of types other than player, enemy, npc, projectile and none",
        "Nothing stops them, whatever their constraints",
        "Constraints stop an item, and any model that writes `move_constraints`",
    ),
    (
        "The default AI, and `aimove wander`",
        "Both circle their target without regard to its back",
        "The default closes in more readily from behind, and a wanderer ignores where its target is",
    ),
    ("`aimove notargetidle`", "Walks off to the left while its target is idle", "Stands still"),
    ("A fallen foe whose body box has been closed", "The AI may go on attacking it", "The AI lets it rise"),
    ("A platform that rises 2 px or more at once", "May drop its riders", "Carries them"),
    ("Positions and speeds", "Floats", "16.16 fixed point, so a level ends at 32,767 px at most"),
    ("Random draws", "The C library's, seeded by the clock", "The world's own, seeded by `--seed`"),
    ("Order of entities in a tick", "Oldest first", "By slot, and a new one takes the lowest free"),
    ("Knockdown count", "Falls below 0", "Falls at 0, as the manual works it"),
    ("A smart bomb", "Hits the intangible too", "Spares them, as the manual says of all attacks"),
    ("`thold`", "Blocks only hits of that force or more", "Hits of that force or more break the block"),
    ("`attack.counter`", "Does nothing", "Meets the victim's attack boxes too, as the manual says"),
    ("An enemy's `jump` over terrain", "Always flies as a running jump", "Only `runjump` does"),
    ("A looping `block` or `walkoff`, or death with no animation", "Never ends", "Ends"),
    ("A taken item", "Waits out of sight for 3 s", "Leaves at once; the HUD names it for 3 s"),
    ("`victory`", "Never starts", "Plays after the last boss"),
    ("`checkwallindex()`", "Gives a hole's index", "Gives the wall's"),
    ("`checkbase()`", "Looks for holes and basemaps under `self`", "Looks at the point that it is given"),
    ("`killentity()` on a player", "Leaves the seat empty", "The player comes back, at no cost"),
    ("`shutdown()`", "Quits the program", "Logs its message and returns to the title"),
    ("`changelevelproperty()` with a whole wall", "Stops the game", "Sets it, as before OpenBOR 4"),
    ("Walls and holes that scripts change", "Any number", "In a level with at most 64 of that kind"),
    ("`nojoin`, `nopause`, `slowmotion` or `disablekeys` from a script", "Stays set", "Lasts for the level"),
    ("A player's `joining`", "Is 1 while choosing a fighter", "Is 0: scripts see a player once in play"),
    ("A `FLAG_` button as a bare number", "Has OpenBOR's bit", "Has Beltline's; use `openborconstant()`"),
]

INTRODUCTION = """\
# OpenBOR compatibility

<!-- Generated by `make compatibility`. Its sources are in engine/formats/openbor. -->

Beltline plays modules as OpenBOR of May 2025 does.
`beltline check MODULE` names each command, function and property that should act and does not. In a name,
`#` stands for a number.

| Mark | Meaning | `check` |
|---|---|---|
| Works | Acts in play, picture or sound. A note says where it differs. | Silent |
| Ignored | Rightly changes nothing | Silent |
| Unsupported | Is read and has no effect | Warns |
"""

MARKS = {
    Support.WORKS: "Works",
    Support.INERT: "Ignored",
    Support.MISSING: "Unsupported",
}


def commands_of(section: str) -> dict[str, Command[Any]]:
    return {name: command for table in SECTIONS[section] for name, command in table.commands.items()}


def _row(*cells: object) -> str:
    return "| " + " | ".join(str(cell).replace("|", "\\|") for cell in cells) + " |"


def _table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    headings = list(headings)
    yield _row(*headings)
    yield "|---" * len(headings) + "|"
    yield from (_row(*row) for row in rows)
    yield ""


def _names(names: Iterable[str]) -> str:
    return " ".join(f"`{name}`" for name in sorted(names))


def _working(names: list[str]) -> Iterator[str]:
    """One paragraph, and one more for each large family of dotted names."""
    sizes = Counter(name.partition(".")[0] for name in names)
    families: dict[str, list[str]] = {}
    for name in names:
        stem, dot, _ = name.partition(".")
        label = f"Works, of `{stem}.*`" if dot and sizes[stem] >= LARGE_FAMILY else "Works"
        families.setdefault(label, []).append(name)
    for label, members in sorted(families.items()):
        yield from textwrap.wrap(f"{label}: {_names(members)}", WIDTH, break_on_hyphens=False)
        yield ""


def _section(title: str) -> Iterator[str]:
    groups: dict[tuple[Support, str], list[str]] = {}
    for name, command in commands_of(title).items():
        groups.setdefault((command.support, command.note), []).append(name)
    yield from (f"## {title}", "")
    yield from _working(groups.pop((Support.WORKS, ""), []))
    rows = [
        (_names(names), mark, note)
        for support, mark in MARKS.items()
        for (kind, note), names in groups.items()
        if kind is support
    ]
    if rows:
        yield from _table(("Commands", "Mark", "Note"), rows)


def _script_functions() -> Iterator[str]:
    offered = scripts.offer()
    paragraphs = [f"Works: {_names(offered.functions)}", f"Unsupported: {_names(offered.unsupported)}"]
    readers = sorted(name for name in offered.selectors if not name.startswith(("set", "change")))
    for reader in readers:
        names = [name for name in offered.selectors[reader].names if isinstance(name, str)]
        paragraphs.append(f"`{reader}` knows: {_names(names)}")
    yield "## Script functions"
    for paragraph in paragraphs:
        yield from ("", *textwrap.wrap(paragraph, WIDTH, break_on_hyphens=False))


def render() -> str:
    lines = [INTRODUCTION, "## Differences on purpose", ""]
    lines += _table(("Subject", "OpenBOR or its manual", "Beltline"), DIFFERENCES)
    for title in SECTIONS:
        lines += _section(title)
    stems = dict.fromkeys(
        name.rstrip("1234") + ("#" if name[-1].isdigit() else "") for name in hooks.GLOBAL_HOOKS
    )
    lines += ["## Hook scripts", ""]
    lines += textwrap.wrap(
        f"These files of `data/scripts` run: {_names(f'{stem}.c' for stem in stems)}", WIDTH
    )
    lines += ["", *_script_functions()]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")
