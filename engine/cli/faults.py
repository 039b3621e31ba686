"""Shows diagnostics in the terminal, each with the line that it is about."""

from collections import Counter
from collections.abc import Iterator

import click

from engine.cli.output import plain, styled
from engine.content.diagnostics import Diagnostic
from engine.lint import Survey

SCREENFUL = 40
"""With more diagnostics than this, errors come last and repeats are folded."""
MOST_REPEATS = 3
WIDEST_EXCERPT = 110


def _excerpt(text: str, message: str) -> str:
    """Of a long line, the part around the first word that the message quotes."""
    text = " ".join(text.split())
    if len(text) <= WIDEST_EXCERPT:
        return text
    quoted = message.replace("`", "'").split("'")[1:2]
    key = quoted[0].rpartition(".")[2] if quoted else ""
    start = max(0, min(text.find(key) - WIDEST_EXCERPT // 3, len(text) - WIDEST_EXCERPT))
    end = start + WIDEST_EXCERPT
    return "..." * (start > 0) + text[start:end] + "..." * (end < len(text))


def _shown(fault: Diagnostic, found: Survey) -> Iterator[str]:
    yield styled(fault)
    text = _excerpt(found.sources.line_of(fault), fault.message)
    if text.strip("{["):
        yield f"{click.style(f'{fault.line:>6} |', dim=True)} {click.style(plain(text), fg='cyan')}"


def _lines(found: Survey, folds: bool) -> Iterator[str]:
    faults = found.diagnostics
    if len(faults) <= SCREENFUL:
        yield from (line for fault in faults for line in _shown(fault, found))
        return
    totals, seen = Counter(fault.message for fault in faults), Counter[str]()
    for fault in sorted(faults, key=lambda fault: fault.severity == "error"):
        seen[fault.message] += 1
        rest = totals[fault.message] - MOST_REPEATS if folds and fault.severity == "warning" else 0
        if rest <= 1 or seen[fault.message] <= MOST_REPEATS:
            yield from _shown(fault, found)
        if rest > 1 and seen[fault.message] == MOST_REPEATS:
            yield click.style(f"{'':>8} and the same on {rest} more lines, which --all lists", dim=True)


def show_faults(found: Survey, folds: bool = True) -> None:
    """In colour on a terminal."""
    if found.diagnostics:
        click.echo("\n".join(_lines(found, folds)))
