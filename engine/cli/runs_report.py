"""The report of `beltline run --runs`, for people."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from engine import World
from engine.cli.output import plain
from engine.content.wording import listed
from engine.trials import Estimate, Findings

MOST_SEEDS = 8
MOST_MOVES = 3
MOST_SCRIPTS = 12
UNCLEARED = {"game_over": "Game over", None: "Out of ticks"}


def _number(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    margin = estimate.high - estimate.mean
    return f"{estimate.mean:.1f}" + (f" +/- {margin:.1f}" if math.isfinite(margin) else "")


def _rate(estimate: Estimate) -> str:
    return f"{estimate.mean:.0%} ({estimate.low:.0%} to {estimate.high:.0%})"


def _change(now: Estimate | None, then: Estimate | None, form: str = "+.1f", harder: int = 1) -> Text:
    """`harder` is the sign of a change that makes the game so."""
    if now is None or then is None:
        return Text("-")
    change = now.minus(then)
    if not change.excludes_zero:
        return Text(f"{change.mean:{form}}, may be chance" if change.mean else "none", "dim")
    verdict, colour = ("harder", "red") if change.mean * harder > 0 else ("easier", "green")
    return Text(f"{change.mean:{form}}, {verdict}", colour)


def _table(*headings: str, words: str = "") -> Table:
    """The first column and the one headed `words` hold text, and the rest numbers."""
    columns = [
        Column(each, justify="left" if each in (headings[0], words) else "right", overflow="fold")
        for each in headings
    ]
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def _outcomes(now: Findings, then: Findings | None) -> Table:
    table = _table("Result", "Now", "Baseline", "Change") if then else _table("Result", "Mean")
    before = then or now
    rows: list[Sequence[str | Text]] = [
        (
            "Cleared",
            _rate(now.clear_rate),
            _rate(before.clear_rate),
            _change(now.clear_rate, before.clear_rate, "+.0%", harder=-1),
        )
    ]
    for name, new, old in (
        ("Seconds to clear", now.seconds_to_clear, before.seconds_to_clear),
        ("Lives lost", now.lives_lost, before.lives_lost),
        ("Damage taken", now.damage(), before.damage()),
    ):
        rows.append((name, _number(new), _number(old), _change(new, old)))
    for row in rows:
        table.add_row(*row[: len(table.columns)])
    return table


def _sources(now: Findings, then: Findings | None) -> Table:
    last = "Change" if then else "Mostly by"
    table = _table("Damage from", "A run", "Hits", last, words="Mostly by")
    for source in now.sources:
        moves = "\n".join(
            f"{amount:5.1f} {move}" for move, amount in islice(source.moves.items(), MOST_MOVES)
        )
        detail = _change(source.damage, then.damage(source.name)) if then else Text(plain(moves))
        table.add_row(Text(plain(source.name)), _number(source.damage), f"{source.hits:.1f}", detail)
    for source in then.sources if then else ():
        if not (none := now.damage(source.name)).mean:
            table.add_row(Text(plain(source.name)), "0", "0", _change(none, source.damage))
    return table


def _scripts(findings: Findings) -> Table:
    table = _table("Script", "Calls a run", "Microseconds a call", "Of real time")
    scripts = findings.scripts
    for use in scripts[:MOST_SCRIPTS]:
        share = f"{use.seconds / findings.game_seconds:.3%}" if findings.game_seconds else "-"
        calls, each = use.calls / len(findings.trials), use.seconds / use.calls * 1e6
        table.add_row(Text(plain(use.file)), f"{calls:,.0f}", f"{each:.1f}", share)
    if len(scripts) > MOST_SCRIPTS:
        table.add_row(f"{len(scripts) - MOST_SCRIPTS} more in --json")
    return table


def _seeds(seeds: list[int]) -> str:
    return f"seed{'s' * (len(seeds) > 1)} {listed(seeds, MOST_SEEDS)}"


def _notes(findings: Findings) -> Iterator[str]:
    for outcome, name in UNCLEARED.items():
        if seeds := findings.seeds_with(outcome):
            yield f"{name} with {_seeds(seeds)}."
    if seeds := [trial.seed for trial in findings.trials if trial.halted]:
        yield f"Scripts passed a limit with {_seeds(seeds)}."
    for error, seeds in findings.script_errors.items():
        yield f"error: {error} ({_seeds(seeds)})"
    yield "Ranges are of 95% confidence. To watch one run, replace --runs with --bot --seed N --gif FILE."


def show_report(world: World, findings: Findings, baseline: Findings | None) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    players = " and ".join(name for name in world.setup.players if name)
    first, last = findings.trials[0].seed, findings.trials[-1].seed
    heading = f"{world.game.name}, {world.setup.level}: the bot as {players}, seeds {first} to {last}"
    console.print(plain(heading), style="bold", soft_wrap=True)
    for table in (_outcomes(findings, baseline), _sources(findings, baseline), _scripts(findings)):
        if table.rows:
            console.line()
            console.print(table)
    console.line()
    for note in _notes(findings):
        console.print(plain(note), soft_wrap=True)
