"""Keeps the garbage collector out of the way of starting and of play, and memory flat over the levels."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_is_settled = False


@contextmanager
def starting() -> Iterator[None]:
    """Starting makes many objects and little garbage, so none is collected until `settle`."""
    global _is_settled
    gc.disable()
    try:
        yield
    finally:
        _is_settled = False
        gc.unfreeze()
        gc.enable()


def settle() -> None:
    """What there is by the first frame is there to stay, so no collection need stall play over it."""
    global _is_settled
    _is_settled = True
    gc.freeze()
    gc.enable()


def tidy() -> None:
    """Lets go of past worlds, which are cycles, and of the holes that past tunes leave in glibc's heap.

    It is quick only after `settle`, and so does nothing without.
    """
    if _is_settled:
        gc.collect()
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(ctypes.c_size_t(0))
