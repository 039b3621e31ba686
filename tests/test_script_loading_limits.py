"""Checking, compiling and translating end soon, whatever the source."""

import pytest

import engine
from engine.content.diagnostics import Report
from engine.lint.lua import Chunk, Surface, review_scripts
from engine.lint.lua import work as checking
from engine.testing.runner import Runner
from scripting import find_syntax_error, syntax
from scripting.openbor import Piece, Section, preprocessor, work

from script_bench import Bench
from workshop import invoke

AWKWARD = "local a\na = a" + " or a" * 200_000


@pytest.fixture
def hasty_compiler(monkeypatch):
    monkeypatch.setattr(syntax, "LEAST_SECONDS", 0.02)
    monkeypatch.setattr(syntax, "SECONDS_A_BYTE", 0)


@pytest.mark.quick_packs
@pytest.mark.usefixtures("hasty_compiler")
def test_lua_that_takes_too_long_to_compile_is_refused(pack):
    pack.write("Tests/a.lua", AWKWARD)
    runner = Runner(pack.load())
    (case,) = runner.cases(runner.suite.files["a"])
    assert (case.fault.message, case.fault.trace[0].line) == (syntax.TOO_SLOW, 2)
    pack.entity("Bot", ai=AWKWARD)
    with pytest.raises(engine.ContentError, match=r"bot.lua:2: .*too long to compile"):
        pack.load()


def test_a_long_plain_script_is_read_whole():
    lines = "".join(f"function f{each}(a) return a + {each} end\n" for each in range(2000))
    assert find_syntax_error(lines) is None
    assert find_syntax_error(f"{lines}x = = 1")[0] == 2001


def given_up(*sources):
    report, scripts = Report(), {Chunk(f"{number}.lua", each): [] for number, each in enumerate(sources)}
    review_scripts(Surface("pack", {}, [], [], {}), scripts, {}, report)
    return [(each.file, each.message) for each in report.diagnostics if each.message.endswith("[unchecked]")]


@pytest.mark.parametrize(
    "source",
    [
        "x = {" + "1," * 5000 + "}",
        "local t\n" + "t = {t} t[t] = t t = t[t]\n" * 100,
        "local f\n" + "f = function(a) return f(f) end\n" * 100,
        "local t\n" + "t = setmetatable({}, {__index = t})\n" * 14 + "print(t.x)",
        "".join(f"name{each} = nome{each}\n" for each in range(100)),
    ],
    ids=["length", "tables", "functions", "metatables", "misspellings"],
)
def test_the_checker_says_when_it_gives_up(monkeypatch, source):
    monkeypatch.setattr(checking, "MOST_STEPS", 60_000)
    ((file, message),) = given_up(source, "print(1)")
    assert (file, "too long or too tangled" in message) == ("0.lua", True)


def test_the_checker_has_a_budget_for_the_whole_game(monkeypatch):
    monkeypatch.setattr(checking, "MOST_GAME_STEPS", 10_000)
    ((file, message),) = given_up(*["print(1) " * 40] * 2)
    assert (file, "too much other Lua" in message) == ("1.lua", True)


def fault_of(bench, translation):
    assert translation is None
    return bench.reports[-1][3]


def test_a_long_string_counts_as_many_words(monkeypatch):
    monkeypatch.setattr(preprocessor, "MAX_TOKENS", 10_000)
    bench = Bench()
    source = f'#define A "{"x" * 50_000}"\n#define B A A A A\nvoid main() {{ log(B B); }}'
    assert "longer than 10000 words" in fault_of(bench, bench.translate(source))


def test_includes_count_over_the_whole_module(monkeypatch):
    monkeypatch.setattr(work, "MAX_MODULE_WORDS", 1000)
    bench = Bench({"big.h": "void f() {" + "log(1);" * 80 + "}"})
    scripts = [bench.translate(f'#include "big.h"\nvoid main() {{ log({each}); }}') for each in range(3)]
    assert all(scripts[:2])
    assert "scripts have over 1000 words" in fault_of(bench, scripts[2])


def test_helpers_count_again_for_each_model_that_cannot_share_them(monkeypatch):
    monkeypatch.setattr(work, "MAX_MODULE_WORDS", 1000)
    bench, helpers = Bench(), [Piece("int own; void f() {" + "log(1);" * 80 + "}", "moves.c")]
    sections = [Section(0, 0, Piece("@cmd f", "model.txt"), ("f",))]
    assert bench.translator.translate_animation(helpers, sections)
    assert "over 1000 words" in fault_of(bench, bench.translator.translate_animation(helpers, sections))


@pytest.mark.parametrize(("limit", "words"), [("SCRIPT", "this script takes"), ("MODULE", "scripts take")])
def test_translating_has_a_clock(monkeypatch, limit, words):
    monkeypatch.setattr(work, f"MAX_{limit}_SECONDS", 0.02)
    bench = Bench()
    assert words in fault_of(bench, bench.translate("void main() {" + "log(1);" * 10_000 + "}"))


@pytest.mark.quick_packs
def test_an_interrupted_run_of_tests_leaves_the_last_report_alone(pack, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    pack.write("Tests/a.lua", 'test("it", function() end)')
    monkeypatch.setattr(Runner, "run", interrupt)
    old, new = tmp_path / "old.xml", tmp_path / "new.xml"
    old.write_bytes(b"<testsuites/>")
    assert all(invoke("test", pack.root, "--junit", each).exit_code for each in (old, new))
    assert (old.read_bytes(), new.exists()) == (b"<testsuites/>", False)
