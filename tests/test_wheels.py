"""A wheel holds every file that Beltline reads, and can be built on every system."""

import re
import tomllib
from pathlib import Path

import pytest

import smoke

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
NOT_SHIPPED = (".pyx", ".pxd", ".h", ".pyc", ".pyd", ".so")


def files_under(*folders):
    found = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return [path for path in found if path.is_file() and path.name != ".DS_Store"]


def folder_of(package):
    return ROOT / "mods" if package == "engine.mods" else ROOT.joinpath(*package.split("."))


def test_every_source_and_data_file_is_shipped():
    settings = PROJECT["tool"]["setuptools"]
    data = settings["package-data"]
    shipped = {
        path
        for package in settings["packages"]
        for pattern in ("*.py", *data["*"], *data.get(package, ()))
        for path in folder_of(package).glob(pattern)
        if not re.search(r"(^|/)\.", path.relative_to(ROOT).as_posix())  # setuptools skips hidden files
    }
    needed = {
        path for path in files_under("engine", "scripting", "mods") if not path.name.endswith(NOT_SHIPPED)
    }
    assert len(needed) > 1000
    assert needed - shipped == set()


def test_every_path_can_be_checked_out_on_windows_and_macos():
    files = files_under("engine", "scripting", "mods", "docs", "tests")
    paths = [path.relative_to(ROOT).as_posix() for path in files if path.suffix != ".pyc"]
    refused = re.compile(r'[<>:"|?*\\]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)', re.IGNORECASE)
    assert [path for path in paths if refused.search(path) or len(path) > 110] == []
    assert len({path.casefold() for path in paths}) == len(paths)


def test_the_cython_has_nothing_that_differs_on_windows():
    """There `long` has 32 bits, which is enough for a thread's number, and there are no POSIX headers."""
    differs = re.compile(r"\bposix\.|(cdef|ctypedef|<|unsigned|const)(?<! long) ?long\b(?! long)|__int128")
    for path in files_under("engine", "scripting"):
        if path.suffix in (".pyx", ".pxd", ".h"):
            lines = path.read_text(encoding="utf-8").splitlines()
            found = [line for line in lines if differs.search(line) and "thread" not in line.lower()]
            assert found == [], path


def test_wheels_are_built_for_the_pythons_that_are_listed():
    listed = re.findall(r"Python :: 3\.(\d+)", " ".join(PROJECT["project"]["classifiers"]))
    assert PROJECT["tool"]["cibuildwheel"]["build"] == [f"cp3{minor}-*" for minor in listed]
    assert PROJECT["project"]["requires-python"] == f">=3.{listed[0]}"


@pytest.mark.parametrize("check", [smoke.check_pictures, smoke.check_devices])
def test_the_smoke_test_keeps_up_with_the_engine(check, tmp_path, monkeypatch):
    """Its other checks use only commands, which have tests of their own."""
    monkeypatch.chdir(tmp_path)
    for driver in "SDL_VIDEODRIVER", "SDL_AUDIODRIVER":
        monkeypatch.setenv(driver, "dummy")
    assert list(check())
