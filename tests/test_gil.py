"""The tick never takes the GIL, so worlds on separate threads run side by side.

Cython refuses Python in a `nogil` function unless the GIL is taken first, in the open or for an exception
check, and it always takes it through one function of the C API. So a compiled module that does not import
that function has no way from a tick into Python.
"""

import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import engine._core

CORE = Path(engine._core.__file__).parent


@pytest.mark.skipif(
    "BELTLINE_SANITIZED" in os.environ, reason="unoptimised code keeps calls that can never be reached"
)
def test_only_the_way_into_scripts_takes_the_gil():
    takers = {
        source.relative_to(CORE).as_posix()
        for source in CORE.rglob("*.pyx")
        if b"PyGILState_Ensure" in compiled(source).read_bytes()
    }
    assert takers == {"simulation.pyx"}
    assert (CORE / "simulation.pyx").read_text().count("with gil") == 1


def test_the_core_declares_no_function_of_python_as_nogil():
    for source in (*CORE.rglob("*.pyx"), *CORE.rglob("*.pxd")):
        assert "Python.h" not in source.read_text(), source


def compiled(source):
    candidates = (source.with_suffix(suffix) for suffix in EXTENSION_SUFFIXES)
    return next(each for each in candidates if each.exists())
