"""Imports and starts SDL without its chatter."""

import ctypes.util
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path


@contextmanager
def _without_needing_room() -> Iterator[None]:
    """PySDL2 looks for the system's SDL too, and that search fails if it cannot make a temporary file."""
    search = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        try:
            return search(name)
        except OSError:
            return None

    ctypes.util.find_library = find_library
    try:
        yield
    finally:
        ctypes.util.find_library = search


with warnings.catch_warnings(), _without_needing_room():
    warnings.filterwarnings("ignore", "Using SDL2 binaries")
    import sdl2
    from sdl2 import sdlmixer as mixer

__all__ = ["NoDisplayError", "has_display", "last_error", "mixer", "quiet_stderr", "sdl2", "video"]

INVISIBLE_DRIVERS = {"offscreen", "dummy", "evdev"}
HINTS = {
    b"SDL_RENDER_SCALE_QUALITY": b"nearest",
    b"SDL_WINDOWS_DPI_AWARENESS": b"permonitorv2",
    b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": b"0",
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",
    b"SDL_APP_NAME": b"Beltline",
}
"""Environment variables of the same names override these."""
STDERR = 2


class NoDisplayError(Exception):
    """No window can be shown."""


def last_error() -> str:
    return str(sdl2.SDL_GetError().decode(errors="replace"))


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """ALSA and Wayland write straight to the descriptor while SDL probes for devices."""
    if sys.stderr is None:
        yield
        return
    sys.stderr.flush()
    with ExitStack() as stack:
        saved = os.dup(STDERR)
        stack.callback(os.close, saved)
        stack.callback(os.dup2, saved, STDERR)
        os.dup2(stack.enter_context(Path(os.devnull).open("wb")).fileno(), STDERR)
        yield


@contextmanager
def video() -> Iterator[None]:
    """Raises NoDisplayError if SDL falls back to a driver that shows nothing, unless it was asked for."""
    for name, value in HINTS.items():
        sdl2.SDL_SetHint(name, value)
    with quiet_stderr():
        failed = sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_VIDEO)
    if failed:
        raise NoDisplayError(f"there is no display: {last_error()}")
    try:
        driver = sdl2.SDL_GetCurrentVideoDriver().decode()
        if driver in INVISIBLE_DRIVERS - set(os.environ.get("SDL_VIDEODRIVER", "").lower().split(",")):
            raise NoDisplayError("there is no display")
        yield
    finally:
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_VIDEO)


def has_display() -> bool:
    try:
        with video():
            return True
    except NoDisplayError:
        return False
