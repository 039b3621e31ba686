"""Faults in OpenBOR Script are reported at the file and line that the author wrote."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from script_bench import Bench

FILES = {
    "broken.h": "\n\nint f() { return 1 +; }",
    "self.h": '#include "self.h"',
    "a.c": '#import "b.c"',
    "b.c": '\n#import "a.c"',
    "fails.h": "void f() {\n\n  playwebm();\n}",
}
BOMB = f"#define A0{' x' * 4000}\n" + "".join(f"#define A{n + 1} A{n} A{n} A{n} A{n}\n" for n in range(20))

ERRORS = [
    ("void main() {\n  log(1)\n  log(2);\n}", "main.c", 2, "expected ';' before 'log'"),
    ("void main() {\n  log(1;\n}", "main.c", 2, "expected ')' before ';'"),
    ("void main() {\n  if (1) {\n}", "main.c", 1, "'{' is never closed"),
    ("void main() {\n}\n}", "main.c", 3, "unexpected '}'"),
    ('void main() {\n  log("a);\n  log("b");\n}', "main.c", 2, "no closing quote"),
    ("void main() {\r\n\r  log(1 @ 2);\n}", "main.c", 3, "unexpected '@'"),
    ("void main() {\n  int a[3];\n}", "main.c", 2, "use array()"),
    ("void main() {\n  void f() {}\n}", "main.c", 2, "cannot be defined inside"),
    ("void main() {\n  break;\n}", "main.c", 2, "outside any loop or switch"),
    ("void main() { switch (1) {\n case 1: continue; } }", "main.c", 2, "outside any loop"),
    ("void main() { switch (1) { default:\n default: } }", "main.c", 2, "already has"),
    ("void main() { int a = 1; switch (1) {\n case a: } }", "main.c", 2, "needs a constant"),
    ("void main() {\n ++1; }", "main.c", 2, "needs a variable"),
    ("void main() {\n log(" + "9" * 5000 + "); }", "main.c", 2, "too large"),
    ("\nvoid main() { log(" + "-same(" * 3000 + "1" + ")" * 3001 + "; }", "main.c", 2, "nested too deeply"),
    ("\nvoid main() { log(" + "same(" * 205 + "1" + ")" * 206 + "; }", "main.c", 2, "to translate"),
    ("void main() {\n log(" + "1, " * 300 + "1); }", "main.c", 2, "too complex"),
    ('#include "broken.h"', "broken.h", 3, "expected a value before ';'"),
    ('#import "broken.h"', "broken.h", 3, "expected a value before ';'"),
    ('#include "self.h"', "self.h", 1, "include itself"),
    ('#import "a.c"', "b.c", 2, "a.c -> b.c -> a.c"),
    ("#include <a.h>", "main.c", 1, "double quotes"),
    ("#define BAD 1 +\nvoid main() {\n  log(BAD);\n}", "main.c", 3, "expected a value"),
    ("#define F(a) a\n\nint x = F(1, 2);", "main.c", 3, "takes 1 argument(s), not 2"),
    ("#define F(a b) a", "main.c", 1, "parameters"),
    (BOMB + "A20", "main.c", 22, "longer than"),
    ("\n#endif", "main.c", 2, "has no #if"),
    ("\n#if 1 / 0\n#endif", "main.c", 2, "divide by zero"),
    ("\n#error too old", "main.c", 2, "#error too old"),
    ("\n#inclued", "main.c", 2, "unknown directive"),
]


@pytest.mark.parametrize(("source", "file", "line", "words"), ERRORS, ids=[each[3] for each in ERRORS])
def test_errors(source, file, line, words):
    bench = Bench(FILES)
    assert bench.translate(source) is None
    [(severity, *place, message)] = bench.reports
    assert (severity, *place) == ("error", file, line)
    assert words in message


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ('openborconstant("ANI_IDEL")', "unknown constant 'ANI_IDEL'; did you mean 'ANI_IDLE'?"),
        ('getproperty(0, "helth")', "getproperty() has no property 'helth'; did you mean 'health'?"),
        ('getproperty(0, openborconstant("ANI_IDLE"))', "getproperty() has no property 'ANI_IDLE'"),
        ("playwebm()", "the built-in function playwebm() is not supported"),
        ("nothign()", "unknown function 'nothign'; did you mean 'nothing'?"),
        ("sped", "'sped' is not declared; did you mean 'speed'?"),
    ],
)
def test_an_unknown_name_is_a_warning_and_fails_only_when_reached(expression, message):
    bench = Bench()
    translation = bench.translate(
        f'void main() {{\n int speed = 1;\n if (getlocalvar("go")) log(speed,\n {expression});\n log(2); }}'
    )
    assert bench.reports == [("warning", "main.c", 4, message)]
    main = bench.load(translation)[0][b"main"]
    assert bench.call(main, go=0) == [2]
    bench.lua.host("locals.go = 1")
    assert bench.failure(translation, main) == ("main.c", 4, message)


def test_a_fault_in_an_included_file_is_placed_there_and_reported_once():
    bench = Bench(FILES)
    bench.translate('#include "fails.h"')
    translation = bench.translate('#include "fails.h"\nvoid main() { return f(); }')
    assert [report[:3] for report in bench.reports] == [("warning", "fails.h", 3)]
    assert bench.failure(translation, bench.load(translation)[0][b"main"])[:2] == ("fails.h", 3)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "int f() { return 1; }\nint f() { return 2; } void main() { log(f()); }",
            "already defined at main.c:1",
        ),
        ("#define A 2\n#define A 1\nvoid main() { log(A); }", "already defined"),
        ("\n#warning mind this\nvoid main() { log(1); }", "#warning mind this"),
        ("\n#if 1\nvoid main() { log(1); }", "no #endif"),
        ("void main() {\n log(1), }", "',' is read as ';'"),
    ],
)
def test_what_openbor_lets_pass_is_a_warning(source, words):
    bench = Bench()
    assert bench.run(source) == [1]
    [(*start, message)] = bench.reports
    assert start == ["warning", "main.c", 2]
    assert words in message


SOUND = """
#define F( p , q ) p ## q + #p \n #if defined F \n int g = 1 ; \n #endif \n
void main ( ) { int a = 1 , b ; for ( b = 0 ; b < 3 ; b ++ ) { switch ( a ) { case 1 : a += F ( 1 , 2 ) ;
default : continue ; } } do { a = a ? - g : ! b ; } while ( a -- && 0 ) ;
if ( a ) return "s" ; else log ( a ) ; }
"""
WORDS = SOUND.split(" ")


@settings(max_examples=100, deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(0, len(WORDS) - 1), st.sampled_from(["", *WORDS]) | st.text(max_size=3)),
        max_size=3,
    )
)
def test_damaged_source_gives_a_chunk_or_an_error_of_its_own(edits):
    words = list(WORDS)
    for index, word in edits:
        words[index] = word
    bench = Bench()
    translation = bench.translate(" ".join(words))
    errors = [message for severity, _, _, message in bench.reports if severity == "error"]
    assert len(errors) == (translation is None)
    assert not any("to translate" in message for message in errors)
    assert translation is None or len(translation.origins) == translation.source.count("\n")
