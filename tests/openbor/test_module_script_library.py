"""OpenBOR Script's variables, arrays, strings, arithmetic and files."""

import json

import pytest
from module_script_kit import error_of, hook, logged, run, stage

NULL = "<VT_EMPTY>   Unitialized"


def values(kit, expressions, before=""):
    return run(kit, before + "".join(f"log({each});" for each in expressions))


RESULTS = {
    'strlength("four")': "4",
    'strleft("beltline", 4)': "belt",
    'strleft("belt", 40)': "belt",
    'strright("beltline", 4)': "line",
    'strright("", 1)': "-1",
    'strinfirst("a.b.c", ".")': ".b.c",
    'strinlast("a.b.c", ".")': ".c",
    'strinfirst("abc", "x")': "-1",
    'string_to_int(" -12 px")': "-12",
    'string_to_int("px")': "0",
    'string_to_float("1.5e1x")': "15.000000",
    "sin(30)": "0.500000",
    "sin(30.9)": "0.500000",
    "sin(-180)": "0.000000",
    "cos(60)": "0.500000",
    "ssin(0.5)": "0.008727",
    "scos(180)": "-1.000000",
    "asin(0.5)": "30.000000",
    "acos(0.5)": "60.000000",
    "atan(1)": "45.000000",
    "sqrt(9)": "3.000000",
    "pow(2, 10)": "1024.000000",
    "trunc(-2.7)": "-2",
    "round(2.5)": "3.000000",
    "round(-2.5)": "-3.000000",
    "isempty(NULL())": "1",
    "isempty(0)": "0",
    'typeof(NULL()) == openborconstant("VT_EMPTY")': "1",
    'typeof(1) == openborconstant("VT_INTEGER")': "1",
    'typeof(1.0) == openborconstant("VT_DECIMAL")': "1",
    'typeof("") == openborconstant("VT_STR")': "1",
    'typeof(self) == openborconstant("VT_PTR")': "1",
    'typeof(array(0)) == openborconstant("VT_PTR")': "1",
    'openborconstant("ANI_IDLE") ? "true" : "false"': "true",
    'openborconstant("PLAYER_MIN_Z")': "160",
    'openborconstant("FRONTPANEL_Z")': "282",
    'openborconstant("ANI_" + "idle") == openborconstant("ANI_IDLE")': "1",
}


def test_functions_of_plain_values(kit, adapter):
    assert dict(zip(RESULTS, values(kit, RESULTS), strict=True)) == RESULTS


def test_rand_is_signed_and_follows_the_worlds_seed(kit):
    def draws(seed, first=""):
        return [int(each) for each in run(kit, first + "log(rand());" * 20, seed=seed)]

    assert draws(1) == draws(1) != draws(2)
    assert -(2**31) <= min(draws(1)) < 0 < max(draws(1)) < 2**31
    assert draws(1, "srand(7);") == draws(2, "srand(7);") != draws(2, "srand(8);")


def test_numbered_items_grow_shift_and_shrink(kit):
    code = 'void a = array(2); set(a, 4, "e"); log(size(a)); add(a, 0, "z"); log(get(a, 5)); log(get(a, 0));'
    code += "delete(a, 0); log(get(a, 4)); log(size(a)); log(get(a, 9)); log(isarray(a)); log(isarray(self));"
    assert run(kit, code) == ["5", "e", "z", "e", "5", NULL, "1", "0"]


def test_named_items_are_walked_in_the_order_of_their_making(kit):
    code = 'void a = array(0); set(a, "x", 1); set(a, "y", NULL()); set(a, "z", 3);'
    code += 'set(a, "x", 9); log(size(a));'
    code += 'delete(a, "y"); reset(a); log(isfirst(a)); do { log(key(a) + value(a)); } while (next(a));'
    code += "log(islast(a)); previous(a); log(key(a));"
    assert run(kit, code) == ["3", "1", "x9", "z3", "1", "x"]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("void a = array(1); free(a); get(a, 0);", "get() needs an array that has not been freed"),
        ("size(self);", "size() needs an array"),
        ("array(-1);", "array() needs a size"),
        ("set(array(0), 2000000000, 1);", "below 2^24"),
        ("add(array(16000000), 0, 1);", "budget"),
        ("sqrt(NULL());", "sqrt() needs a number"),
        ("strlength(3);", "strlength() needs a string"),
        ("getfilestreamline(3);", "needs a file stream that is open"),
        ("while (1) createfilestream();", "256 file streams"),
        ('char n = "NOPE"; openborconstant(n);', "has no constant 'NOPE'"),
        ("hallfame();", "hallfame() is not supported"),
    ],
)
def test_misuse_is_an_error_on_the_authors_line(kit, code, message):
    error = error_of(kit, f"\n\n{code}")
    assert ".c:4: " in error
    assert message in error


def test_setting_a_level_up_may_take_longer_than_a_tick_may(kit, adapter):
    work = "int i; for (i = 0; i < 200000; i++) {} log(i);"
    world = kit.level(hook(kit, "levelscript", work)).start()
    world.step()
    assert logged(world) == ["200000"]
    assert "budget of 200000 " in error_of(kit, work)
    world = kit.level(hook(kit, "levelscript", "while (1) {}")).start()
    world.step()
    assert "budget of 5000000 " in world.script_errors[0]


def test_locals_belong_to_an_instance_and_entity_variables_to_an_entity(kit):
    count = (
        'int n = getlocalvar("n"); setlocalvar("n", n ? n + 1 : 1); setentityvar(self, 0, getlocalvar("n"));'
    )
    scripts = {
        10: 'log(getlocalvar("n")); log(getentityvar(self, 0)); log(getentityvar(foe, 0));'
        'setscriptvar(0, 5); setindexedvar(0, 6); setglobalvar("g", 7);',
        11: 'log(getscriptvar(0)); log(getindexedvar(0)); clearglobalvar(); log(getglobalvar("g"));',
    }
    two = "spawn Dummy; coords 200 190; at 0; " * 2
    world = stage(kit, scripts, dummy=hook(kit, "script", count), level=two)
    world.step(ticks=11)
    assert logged(world) == [NULL, NULL, "8", "5", "6", NULL]


def test_a_rewind_takes_back_variables_arrays_and_saved_files(kit, adapter):
    save = 'void s = createfilestream(); savefilestream(s, "a");'
    scripts = {
        4: 'setglobalvar("a", array(0));',
        8: f'void a = getglobalvar("a"); add(a, 0, rand()); log(size(a) + " " + get(a, 0)); free(a); {save}',
    }
    world = stage(kit, scripts)
    world.step(ticks=6)
    saved = world.snapshot()
    world.step(ticks=4)
    first = logged(world)
    world.restore(saved)
    assert world.carry["scripts"]["files"] == {}
    world.step(ticks=4)
    assert logged(world) == first
    assert first[0].startswith("1 ")


def test_globals_and_their_arrays_go_on_to_the_next_level(kit):
    fill = (
        'void a = array(3); set(a, 1, 2.5); set(a, "me", a); setglobalvar("a", a); setglobalvar("who", self);'
    )
    world = stage(kit, {4: fill + 'setglobalvar("text", "caf\xe9"); setindexedvar(3, 4);'})
    world.step(ticks=4)
    carry = json.loads(json.dumps(world.carry))
    show = 'void a = getglobalvar("a"); log(get(get(a, "me"), 1)); log(getglobalvar("who"));'
    show += 'log(getglobalvar("text") == "caf\xe9"); log(getindexedvar(3)); delete(a, "me"); log(size(a));'
    later = kit.hero().level(hook(kit, "levelscript", show)).load().start(carry=carry)
    later.step()
    assert logged(later) == ["2.500000", NULL, "1", "4", "3"]


@pytest.mark.parametrize(
    "variables", [3, [[1]], [[3, -1, "value", 1]], [[3, 0, "size", 2**40]], [[1, "a", "value", []]]]
)
def test_damaged_variables_are_refused(kit, variables):
    with pytest.raises(ValueError, match="damaged"):
        kit.load().start(
            players=["Hero"], carry={"players": [], "scripts": {"variables": variables, "files": {}}}
        )


def test_a_stream_reads_the_modules_file_by_lines_and_words(kit):
    kit.write("data/names.txt", "Ann 12 1.5 # no more\r\n\r\nBob\n")
    code = 'int s = openfilestream("DATA/Names.txt"); log(getfilestreamline(s));'
    for index, kind in enumerate(("string", "int", "float", "string")):
        code += f'log(getfilestreamargument(s, {index}, "{kind}"));'
    code += "filestreamnextline(s); log(getfilestreamposition(s)); log(getfilestreamline(s));"
    code += 'setfilestreamposition(s, 1); log(getfilestreamargument(s, 0, "byte"));'
    assert run(kit, code) == ["Ann 12 1.5 # no more", "Ann", "12", "1.500000", "", "24", "Bob", "110"]


def test_a_stream_reads_nothing_outside_the_module(kit, tmp_path):
    (tmp_path / "beside.txt").write_text("private")
    paths = ["../beside.txt", "data/../../beside.txt", str(tmp_path / "beside.txt")]
    calls = [f'openfilestream("{path}", {is_saved})' for path in paths[:2] for is_saved in (0, 1)]
    assert values(kit, [*calls, f'openfilestream("{paths[2]}")']) == ["-1"] * 5


def test_saved_files_are_carried_and_touch_no_disk(kit, tmp_path):
    code = 'int s = createfilestream(); filestreamappend(s, "best", 1); filestreamappend(s, 40, 2);'
    code += 'filestreamappend(s, "next", 0); savefilestream(s, "../Record.txt", "data/");'
    world = stage(
        kit, {4: code + 'log(getfilestreamargument(openfilestream("../record.txt", 1), 1, "int"));'}
    )
    before = sorted(tmp_path.rglob("*"))
    world.step(ticks=4)
    assert logged(world) == ["40"]
    assert world.carry["scripts"]["files"] == {"../record.txt": "best 40\r\nnext \r\n"}
    assert sorted(tmp_path.rglob("*")) == before


def test_a_game_may_save_only_so_many_files(kit):
    code = 'int i; for (i = 0; i < 70; i++) savefilestream(createfilestream(), "f" + i);'
    assert "may save 64 files" in error_of(kit, code)
