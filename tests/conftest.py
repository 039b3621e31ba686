import gc
from functools import cache

import pytest
from pack_kit import little_classic  # noqa: F401 - a fixture

import engine
from engine.formats.pack.packs import Pack
from scripting import ADAPTER_VARIABLE, direct

from module_kit import ModuleKit
from workshop import WarmWorkshop, Workshop


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be searched for cycles again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def home_apart(tmp_path_factory):
    """No test may touch the settings or the cache of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BELTLINE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def classic():
    return engine.load()


@pytest.fixture
def small_classic(monkeypatch):
    """For tests that load many packs: most of a load goes on Classic's characters, so this hides most."""
    hidden = {"Abadede", "Barbon", "Blaze", "Bruiser", "Dodger", "Electra", "Max", "Shiva", "Skate", "Zamza"}
    every_name = Pack.entity_names.func

    @cache
    def names(pack):
        return {key: name for key, name in every_name(pack).items() if name not in hidden}

    monkeypatch.setattr(Pack, "entity_names", property(names))


@pytest.fixture
def pack(request, tmp_path):
    """An empty pack named "Test". Marked `quick_packs`, a test reloads one instead, on a small Classic."""
    if request.node.get_closest_marker("quick_packs"):
        workshop = request.getfixturevalue("warm_workshop").emptied()
        request.getfixturevalue("small_classic")
        workshop.level()  # Classic's own levels need all its characters
        return workshop
    return Workshop(tmp_path / "Test")


@pytest.fixture(scope="session")
def warm_workshop(tmp_path_factory):
    return WarmWorkshop(tmp_path_factory.mktemp("warm") / "Test")


@pytest.fixture
def kit(tmp_path):
    """The stock OpenBOR module."""
    return ModuleKit(tmp_path)


@pytest.fixture(params=["direct", "portable"])
def adapter(request, monkeypatch):
    if request.param == "direct" and not direct.AVAILABLE:
        pytest.skip("this build of lupa does not export the Lua C API")
    monkeypatch.setenv(ADAPTER_VARIABLE, request.param)
    return request.param
