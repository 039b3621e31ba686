"""The main() that is generated from a model's @script blocks and @cmd lines."""

from scripting.openbor import Piece, Section

from script_bench import Bench


def block(animation, text, line=1):
    return Section(animation, None, Piece(text, "hero.txt", line))


def command(animation, frame, text, line=1):
    return Section(animation, frame, Piece(text, "hero.txt", line), tuple(text.split()))


def translate(bench, sections, helper=None, lua_helpers=False, stop_after_cmd=False):
    helpers = [Piece(helper, "helper.c", 1)] if helper else []
    return bench.translator.translate_animation(helpers, sections, lua_helpers, stop_after_cmd)


def player(sections, helper=None, **options):
    bench = Bench()
    main = bench.load(translate(bench, sections, helper, **options))[0][b"main"]
    assert bench.reports == []
    return lambda animation, frame: bench.call(main, animhandle=animation, frame=frame)


MIXED = [
    command(4, 0, "log 1"),
    command(4, 0, 'log -2.5 "a" NULL()'),
    command(4, 1, "log 3"),
    block(4, "log(frame + 10 * animhandle);"),
    command(4, 2, "log 1"),
    command(5, 0, "log 5"),
]


def test_sections_run_in_source_order_and_commands_only_on_their_frame():
    enter = player(MIXED)
    assert enter(4, 0) == [1, -2.5, "a", None, 40]
    assert enter(4, 1) == [3, 41]
    assert enter(4, 2) == [42, 1]
    assert enter(5, 0) == [5]
    assert enter(6, 0) == []


def test_nocmdcompatible_ends_the_script_after_a_frames_commands():
    enter = player(MIXED, stop_after_cmd=True)
    assert enter(4, 0) == [1, -2.5, "a", None]
    assert enter(4, 3) == [43]


def test_return_ends_the_script():
    enter = player([block(0, "if (frame) return;"), block(0, "log(1); return;"), command(0, 0, "log 2")])
    assert (enter(0, 0), enter(0, 1)) == ([1], [])


def test_an_animations_sections_share_their_variables():
    enter = player([block(0, "int a = 1, b = 2;"), block(0, "int a = 3;"), command(0, 0, "log a b")])
    assert enter(0, 0) == [3, 2]


def test_a_variable_without_an_initial_value_lasts_from_frame_to_frame():
    enter = player([block(0, "int speed; if (frame == 0) speed = 6; else log(speed);")])
    assert (enter(0, 0), enter(0, 1)) == ([], [6])


def test_sections_see_the_helpers_functions_and_macros():
    enter = player([command(0, 0, "twice SPEED")], "#define SPEED 4\nvoid twice(int n) { log(2 * n); }")
    assert enter(0, 0) == [8]


def test_the_helpers_main_runs_first_and_then_a_block_from_the_header():
    helper = "void main() { int a = frame + 1; log(a); if (frame == 9) return; }"
    enter = player([block(-1, "int b = a + 1;"), command(0, 0, "log a b"), command(0, 9, "log 0")], helper)
    assert (enter(0, 0), enter(1, 4), enter(0, 9)) == ([1, 1, 2], [5], [10])


def test_models_share_helpers_that_hold_no_state():
    bench = Bench()
    helper = "void oncreate() { log(1); } void f() {}"
    first, second = (translate(bench, [command(number, 0, "f")], helper) for number in (0, 1))
    assert first.imports == second.imports != ()
    assert bench.call(bench.load(second)[0][b"oncreate"]) == [1]


def test_each_model_has_its_own_file_level_variables():
    bench = Bench()
    helper = "int n; void count() { n = n ? n + 1 : 1; log(n); }"
    first, second = (bench.load(translate(bench, [command(0, 0, "count")], helper))[0][b"main"] for _ in "ab")
    assert [bench.call(main, animhandle=0, frame=0) for main in (first, first, second)] == [[1], [2], [1]]


def test_helpers_alone_need_no_main():
    assert translate(Bench(), [], "void ondestroy() {}").functions == {"ondestroy"}


def test_lua_helpers_are_looked_up_when_called():
    bench = Bench()
    sections = [block(0, "log(big(5) + 1, big(0));"), command(1, 0, "absent", line=30)]
    translation = translate(bench, sections, lua_helpers=True)
    helpers = bench.lua.runtime.table()
    main = bench.load(translation, helpers)[0][b"main"]
    helpers[b"big"] = bench.lua.run("return function(n) return n > 3 end")
    assert bench.call(main, animhandle=0, frame=0) == [2, 0]
    bench.lua.host("locals.animhandle = 1")
    file, line, message = bench.failure(translation, main)
    assert (file, line, bench.reports) == ("hero.txt", 30, [])
    assert "'absent'" in message


def test_faults_are_placed_in_the_model_file():
    bench = Bench()
    assert translate(bench, [command(0, 0, "gone", line=7), command(0, 1, "gone", line=9)])
    assert translate(bench, [block(0, "\n\nlog(1 2);", line=20)]) is None
    places = [report[:3] for report in bench.reports]
    assert places == [("warning", "hero.txt", 7), ("warning", "hero.txt", 9), ("error", "hero.txt", 22)]
