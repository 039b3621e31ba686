"""The console's panel: faults from the top, and the newest of the log in the room that they leave."""

from pathlib import Path

from engine import Game
from engine.shell.dev.console import Console, Entry, Fault
from engine.shell.dev.sketch import DIM, GOLD, GREEN, INK, RED, SMALL, Rect, Sketch, faded, shorten, wrap

ROW = 18
TICK_WIDTH = 46
LONGEST_ENTRY = 3
"""Rows."""
INKS = {"print": INK, "note": GREEN, "warning": GOLD, "error": RED}


def _short_name(file: str, game: Game) -> str:
    """Within the game, or else from the folder that holds it and its neighbours."""
    path = Path(file).resolve()
    for root in (game.overlay, game.path, game.path.parent):
        if root and root in path.parents:
            return path.relative_to(root).as_posix()
    return file


def _place(fault: Fault) -> tuple[str, int]:
    return fault.diagnostic.file, fault.diagnostic.line


def _draw_fault(sketch: Sketch, area: Rect, fault: Fault, file: str, remark: str) -> float:
    """Returns its bottom edge."""
    colour = RED if fault.diagnostic.severity == "error" else GOLD
    lines = wrap(fault.diagnostic.message.replace("`", "'"), area.width - 22)[:LONGEST_ENTRY]
    card = area._replace(height=ROW * (1 + len(lines) + bool(fault.source)) + 8)
    sketch.fill(card, faded(colour, 34))
    sketch.fill(card._replace(width=3), colour)
    x, y = card.x + 12, card.y + 4
    left = sketch.write_before(card.right - 8, y + 2, remark, DIM, SMALL)
    sketch.write(x, y, shorten(f"{file}:{fault.diagnostic.line}", left - x - 8), colour)
    for row, line in enumerate(lines, 1):
        sketch.write(x, y + ROW * row, line)
    sketch.write(
        x + 16, y + ROW * (len(lines) + 1), shorten(wrap(fault.source, 1e4)[0], area.width - 38), DIM
    )
    return card.bottom


def _draw_log(sketch: Sketch, area: Rect, entries: list[Entry]) -> None:
    room = int(area.height // ROW)
    rows: list[tuple[Entry, bool, str]] = []
    for entry in entries[-room:] if room > 0 else ():
        lines = wrap(entry.text, area.width - TICK_WIDTH - 60)[:LONGEST_ENTRY]
        rows += [(entry, number == 0, line) for number, line in enumerate(lines)]
    for number, (entry, is_first, line) in enumerate(rows[-room:]):
        y = area.y + ROW * number
        sketch.write(area.x + TICK_WIDTH + 10, y, line, INKS.get(entry.kind, DIM))
        if is_first and entry.tick is not None:
            sketch.write_before(area.x + TICK_WIDTH, y + 2, str(entry.tick), DIM, SMALL)
        if is_first and entry.count > 1:
            sketch.write_before(area.right, y + 2, f"x{entry.count}", DIM, SMALL)


def draw_console(sketch: Sketch, area: Rect, console: Console) -> None:
    game = console.game
    sketch.panel(area)
    area = area.inset(10, 8)
    failing = set(map(_place, console.errors))
    faults = [
        *((fault, "the last good version plays on") for fault in console.refusals),
        *((fault, "this script is switched off") for fault in console.script_errors.values()),
        *((fault, "warning") for fault in console.warnings if _place(fault) not in failing),
    ]
    y = area.y
    for number, (fault, remark) in enumerate(faults):
        # Warnings leave half of the room to the log.
        if number and area.bottom - y < (3 * ROW + 8 if number < len(console.errors) else 6 * ROW):
            break
        count = f"{number + 1} of {len(faults)}: " if len(faults) > 1 else ""
        file = _short_name(fault.diagnostic.file, game)
        y = _draw_fault(sketch, area._replace(y=y), fault, file, count + remark) + 4
    if not (faults or console.entries):
        sketch.write(area.x + 4, y, f"Watching the files of {game.name}. Errors and print() show here.", DIM)
    _draw_log(sketch, Rect(area.x, y, area.width, area.bottom + 4 - y), list(console.entries))
