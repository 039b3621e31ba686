"""`beltline view`"""

import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

import engine
from engine.cli.finding import game_or_classic
from engine.cli.options import OUTPUT_FILE, json_option, overlay_option, show_warnings
from engine.cli.output import complain, plain
from engine.content.writing import writing
from engine.viewer import Subject, locate, study
from engine.viewer.framedata import as_json as json_of
from engine.viewer.framedata import describe, notation, units

if TYPE_CHECKING:
    from engine.shell.viewer.stage import Look

MOST_SCALE = 8
WIDTH_IN_A_FILE = 400
"""Columns. No row is wrapped where the table is not going to a terminal."""
ROOMY_WIDTH = 120
NUMBER_COLUMNS = ("Total", "Start-up", "Recovery")


def _print_table(subject: Subject) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = [{"Slot": str(clip.slot), "Name": clip.name, **describe(clip)} for clip in subject.clips]
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    console = Console()
    if not console.is_terminal:
        console.width = WIDTH_IN_A_FILE
    table = Table(box=None, padding=(0, 2 if console.width >= ROOMY_WIDTH else 1, 0, 0), pad_edge=False)
    for heading in headings:
        is_number = heading in NUMBER_COLUMNS
        table.add_column(
            heading,
            justify="right" if is_number else "left",
            no_wrap=is_number or heading == "Slot",
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(Text(plain(row[heading])) for heading in headings))
    with console.capture() as capture:
        console.print(table)
    click.echo(
        plain(f"{subject.title}, of {subject.game}\n{units(subject)}\n{notation(subject)}".strip()) + "\n"
    )
    click.echo("\n".join(line.rstrip() for line in capture.get().splitlines()))


def _write_pictures(
    subject: Subject, look: "Look", scale: int | None, sheet: Path | None, gif: Path | None
) -> None:
    from PIL import Image

    from engine.shell.viewer.film import write_gif
    from engine.shell.viewer.sheet import contact_sheet

    if sheet:
        try:
            picture = Image.fromarray(contact_sheet(subject, look, scale))
        except ValueError as error:
            raise click.UsageError(str(error)) from error
        with writing(sheet) as file:
            picture.save(file, "PNG")
        complain(f"Wrote {sheet}, {picture.width} by {picture.height} pixels.")
    if gif:
        try:
            with writing(gif) as file:
                write_gif(file, subject, look, scale)
        except ValueError as error:
            raise click.UsageError(str(error)) from error
        complain(f"Wrote {gif}.")


def _open_window(
    game: engine.Game,
    subject: Subject,
    restudy: Callable[[engine.Game], Subject],
    look: "Look",
    scale: int | None,
) -> None:
    from engine.shell.sdl import NoDisplayError, has_display

    if not has_display():
        complain("There is no display to open the viewer on; --sheet and --gif draw pictures without one.")
        return
    from engine.shell.viewer.desk import Desk
    from engine.shell.viewer.live import Refresher
    from engine.shell.viewer.panels import fitting_zoom
    from engine.shell.viewer.window import browse

    desk = Desk(subject, look._replace(zoom=scale or fitting_zoom(subject)))
    with closing(Refresher(game, desk, restudy, complain)) as refresher:
        try:
            browse(desk, refresher.refresh)
        except NoDisplayError as error:
            raise click.ClickException(str(error)) from error


@click.command()
@click.argument("entity")
@click.option("--game", metavar="GAME", help="The default is the one that you are in, else Classic.")
@overlay_option
@click.option(
    "--animation", "animations", metavar="A", multiple=True, help="Only this slot or name; may be repeated."
)
@click.option("--palette", type=click.IntRange(0), metavar="N", default=0, help="Its colours; 0 is as drawn.")
@click.option(
    "--scale", type=click.IntRange(1, MOST_SCALE), metavar="N", help="Enlarge the pictures N times."
)
@click.option("--flip", is_flag=True, help="Face left.")
@click.option("--no-boxes", is_flag=True, help="Leave out the boxes, the pivot and the weapon point.")
@click.option("--sheet", type=OUTPUT_FILE, metavar="FILE.png", help="Save a contact sheet of every frame.")
@click.option("--gif", type=OUTPUT_FILE, metavar="FILE.gif", help="Save the animations, playing in turn.")
@click.option("--headless", is_flag=True, help="Only print; open no window.")
@json_option
def view(
    entity: str,
    game: str | None,
    overlay: Path | None,
    animations: tuple[str, ...],
    palette: int,
    scale: int | None,
    flip: bool,
    no_boxes: bool,
    sheet: Path | None,
    gif: Path | None,
    headless: bool,
    as_json: bool,
) -> None:
    """Show an entity's animations, boxes and frame data.

    ENTITY is its name, or the path of its folder or model file. It opens a window, unless a file or JSON is
    asked for.
    """
    try:
        home, wanted = locate(entity)
        loaded = engine.load(game_or_classic(home if game is None else game), overlay=overlay)
        subject = study(loaded, wanted).narrowed(animations)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    if palette >= subject.palette_count:
        choice = f"use 0 to {subject.palette_count - 1}" if subject.palette_count > 1 else "it has only 0"
        raise click.UsageError(f"{subject.name} has no palette {palette}; {choice}")

    show_warnings(subject.warnings)
    if as_json:
        click.echo(json.dumps(json_of(subject)))
    else:
        _print_table(subject)
    if not (sheet or gif) and (headless or as_json):
        return
    from engine.shell.viewer.stage import Look

    look = Look(palette, -1 if flip else 1, shows_boxes=not no_boxes)
    if sheet or gif:
        _write_pictures(subject, look, scale, sheet, gif)
    else:
        _open_window(loaded, subject, lambda newer: study(newer, wanted).narrowed(animations), look, scale)
