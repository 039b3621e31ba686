"""Batches of reads and short scripts, in a running module and on both adapters."""

import pytest
from module_script_kit import error_of, hook, run, stage

from engine._core.openbor.script.declared import sure_reads

from module_kit import ModuleKit


@pytest.fixture(params=["direct", "portable"])
def kit(request, tmp_path, monkeypatch):
    monkeypatch.setenv("BELTLINE_LUA_ADAPTER", request.param)
    return ModuleKit(tmp_path)


def test_a_batch_gives_each_kind_of_value_and_sees_earlier_writes(kit):
    body = """
        changeentityproperty(foe, "position", 140);
        changeentityproperty(foe, "aiflag", "Blink", 1);
        void hero = getplayerproperty(0, "entity");
        void nobody = getplayerproperty(3, "entity");
        log(getentityproperty(hero, "name"));
        log(hero == getlocalvar("self"));
        log(getentityproperty(foe, "x"));
        log(getentityproperty(foe, "aiflag", "blink"));
        log(isempty(getentityproperty(nobody, "x")));
        log(playerkeys(0, 0, "attack"));
        changeentityproperty(foe, "position", 150);
        log(getentityproperty(foe, "x"));
        log(getentityproperty(foe, "path"));
    """
    *values, path = run(kit, body)
    assert values == ["Hero", "1", "140.000000", "1", "1", "0", "150.000000"]
    assert path.lower().endswith("dummy.txt")


def test_an_error_among_batched_reads_names_its_own_line(kit):
    body = 'int x = getentityproperty(foe, "x");\ngetentityproperty(foe, "velocity");\n'
    assert ".c:3: 'velocity' cannot be read" in error_of(kit, body + 'x = openborvariant("xpos");')


def test_no_sure_read_fails_or_changes_the_world(tmp_path):
    world = stage(ModuleKit(tmp_path), {})
    world.step(ticks=6)
    port, before = world._script_host()._port, world.checksum()
    subjects = [None, -1, 0, 3, 1e30, b"text", port.handle_type(1 << 40)]
    subjects += [port.handle_type(each._handle) for each in world.entities]
    for each in sure_reads():
        for subject in subjects:
            for extra in (None, -5, 1, 1 << 40, b"text"):
                port.call(0, each.number, (subject, extra, extra))
    assert world.checksum() == before


def test_a_runaway_that_a_short_script_sets_off_is_stopped(kit):
    hurt = "damageentity(foe, self, 1, 0, 0); log(1);"
    world = stage(kit, {6: hurt}, dummy=hook(kit, "takedamagescript", "while (1);"))
    world.step(ticks=7)
    assert "budget" in world.script_errors[0]


def test_short_scripts_that_set_each_other_off_without_end_are_stopped(kit):
    hurt = "damageentity(foe, self, 0, 0, 0);"
    world = stage(kit, {6: hurt}, dummy=hook(kit, "takedamagescript", hurt * 3))
    world.step(ticks=7)
    assert "never ends" in world.script_errors[0]
