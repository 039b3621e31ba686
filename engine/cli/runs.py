"""`beltline run --runs`: plays the batch, and reads and writes its JSON."""

import json
import math
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from engine import ContentError, World
from engine.cli.output import FAILURE
from engine.cli.runs_report import show_report
from engine.content.diagnostics import Place
from engine.content.files import decode_text
from engine.trials import Estimate, Findings, Trial, play_trials


def _read_baseline(path: Path) -> Findings:
    from pydantic import TypeAdapter, ValidationError

    try:
        findings = TypeAdapter(Findings).validate_json(decode_text(path.read_bytes()))
    except ValidationError:
        findings = None
    if findings is None or not findings.trials or findings.tick_rate <= 0:
        raise ContentError.at(
            Place(str(path)), "this is no report; make one with `beltline run --runs N --json`"
        )
    return findings


def _play(world: World, count: int, last_tick: int, jobs: int | None) -> Findings:
    seeds = range(world.setup.seed, world.setup.seed + count)
    columns = TextColumn("Playing"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    terminal = Console(stderr=True)
    with (
        play_trials(world.game, world.setup, seeds, last_tick, jobs) as playing,
        Progress(*columns, console=terminal, transient=True, disable=not terminal.is_terminal) as progress,
    ):
        trials: list[Trial] = list(progress.track(playing, count))
    return Findings(world.game.tick_rate, tuple(sorted(trials, key=lambda trial: trial.seed)))


def _plain_estimate(estimate: Estimate | None) -> dict[str, float | None] | None:
    """JSON has no infinity."""
    if estimate is None:
        return None
    return {name: value if math.isfinite(value) else None for name, value in estimate._asdict().items()}


def _as_json(world: World, findings: Findings) -> str:
    report = {
        "game": world.game.name,
        "level": world.setup.level,
        "runs": len(findings.trials),
        "clear_rate": _plain_estimate(findings.clear_rate),
        "seconds_to_clear": _plain_estimate(findings.seconds_to_clear),
        "lives_lost": _plain_estimate(findings.lives_lost),
        "damage": _plain_estimate(findings.damage()),
        "sources": [{**each._asdict(), "damage": _plain_estimate(each.damage)} for each in findings.sources],
        "scripts": [asdict(each) for each in findings.scripts],
        "script_errors": list(findings.script_errors),
        **asdict(findings),
    }
    return json.dumps(report)


def run_many(
    world: World, count: int, last_tick: int, jobs: int | None, baseline: Path | None, as_json: bool
) -> None:
    """Plays worlds that are set up as `world` is, from its seed upward."""
    earlier = _read_baseline(baseline) if baseline else None
    findings = _play(world, count, last_tick, jobs)
    if as_json:
        click.echo(_as_json(world, findings))
    else:
        show_report(world, findings, earlier)
    click.get_current_context().exit(FAILURE if findings.script_errors else 0)
