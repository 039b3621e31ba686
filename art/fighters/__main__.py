import click

from art.fighters import build
from art.fighters.characters import UnknownCharacterError


@click.command(help="Export the entity folders NAMES, or every fighter and spark.")
@click.argument("names", nargs=-1)
def main(names: tuple[str, ...]) -> None:
    try:
        build(names)
    except UnknownCharacterError as error:
        raise click.UsageError(str(error)) from error


main()
