"""`python -m engine` is the `beltline` command."""

from engine.cli import main

main(prog_name="beltline")
