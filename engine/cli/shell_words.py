"""Writes arguments so that a suggested command can be pasted into a shell."""

import os
import shlex
import subprocess
from pathlib import Path

from engine.cli import COMMANDS


def typed(word: str) -> str:
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)


def typed_game(path: Path) -> str:
    """A game called `run` must not be taken for the command."""
    word = str(path)
    return typed(f".{os.sep}{word}" if word in COMMANDS or word.startswith("-") else word)
