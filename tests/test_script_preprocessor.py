"""Directives, macros and imports of OpenBOR Script."""

import pytest

from script_bench import Bench


@pytest.mark.parametrize(
    ("directives", "arguments", "expected"),
    [
        ("#define A 1 + 2 // three", "A * 2", [5]),
        ("#define A (x)\n#define x 4", "A", [4]),
        ("#define TWICE(x) ((x) * 2)", "TWICE(TWICE(same(1) + 1))", [8]),
        ("#define SECOND(a, b) b", "SECOND(getproperty(1, 2),\n 3)", [3]),
        ("#define F() 1\n#define G F", "G()", [1]),
        ("#define A 1 + \\\r\n 2", "A", [3]),
        ("#define same(x) same(x + 1)", "same(1)", [2]),
        ("#define TEXT(x) #x", 'TEXT(a + "b")', ['a + "b"']),
        ("#define GLUE(a, b) a ## b\n#define N 2", "GLUE(sa, me)(GLUE(1, N)), GLUE(, 3)", [12, 3]),
        ("#define A 1\n#undef A\n#define A 2", 'A, "A /* A */"', [2, "A /* A */"]),
        ("/* one\ntwo */", "__LINE__, __FILE__", [3, "main.c"]),
        ("#if 0\ndon't\n#error no\n#elif 7 / 2 == 3\n#define A 1\n#else\n#define A 2\n#endif", "A", [1]),
        ("#define B\n#if defined(B) && !defined C && !D\n#define A 1\n#endif", "A", [1]),
        ("#ifdef B\n#if 1\n#else\n#error no\n#endif\n#else\n#define A 2\n#endif", "A", [2]),
    ],
)
def test_macros_and_conditionals(directives, arguments, expected):
    bench = Bench()
    assert bench.run(f"{directives}\nvoid main() {{ log({arguments}); }}") == expected
    assert bench.reports == []


def test_a_file_is_read_once_and_its_guard_works():
    bench = Bench({"a.h": "#ifndef A\n#define A 4\nint four() { return A; }\n#endif"})
    for number in (1, 2):
        source = f'#include "a.h"\n#include "a.h"\nvoid main() {{ log(four() + {number}); }}'
        assert bench.run(source) == [4 + number]
    assert bench.reads.count("a.h") == 1
    assert bench.reports == []


def test_every_script_starts_with_the_modules_prelude():
    assert Bench({"data/scripts/openbor.h": "#define A 4"}).run("void main() { log(A); }") == [4]


def test_own_functions_come_before_imported_ones_and_later_imports_before_earlier():
    bench = Bench(
        {
            "a.c": "int one() { return 1; } int two() { return 1; } int three() { return 1; }",
            "b.c": "int base = 2; int two() { return base; } int three() { return 2; }",
        }
    )
    source = (
        '#import "a.c"\n#import "b.c"\nint three() { return 3; } void main() { log(one(), two(), three()); }'
    )
    assert bench.run(source) == [1, 2, 3]


def test_importers_share_one_copy_of_a_file():
    bench = Bench({"count.c": "int n; int count() { n = n ? n + 1 : 1; return n; }"})
    assert bench.run('#import "count.c"\nvoid main() { log(count()); }') == [1]
    assert bench.run('#import "count.c"\nvoid main() { log(count(), 0); }') == [2, 0]


@pytest.mark.parametrize("directive", ["include", "import"])
def test_the_rest_of_a_script_works_without_a_missing_file(directive):
    bench = Bench()
    assert bench.run(f'\n#{directive} "gone.h"\nvoid main() {{ log(1); if (0) gone(GONE); }}') == [1]
    assert bench.reports[0] == ("warning", "main.c", 2, f"cannot find gone.h to {directive}")
    assert {report[0] for report in bench.reports} == {"warning"}
