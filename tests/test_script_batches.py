"""What the translator does for speed alone: batches of reads, and finding the scripts that are short."""

import random
from dataclasses import replace

import pytest

from script_bench import CATALOGUE, Bench

PLAIN = replace(CATALOGUE, functions={*CATALOGUE.functions, "peek", "poke"})
BATCHING = replace(PLAIN, sure_reads={"peek"}, harmless={"log", "same"})
CELLS = "void fill() { int i; for (i = 0; i < 6; i++) poke(i, (i * 5 + 2) % 6); }"


@pytest.fixture(scope="module")
def bench():
    return Bench({"short.c": "void f() { log(1); }", "long.c": "void f() { while (1); }"}, BATCHING)


def expression(dice, names, depth=0):
    def inner():
        return expression(dice, names, depth + 1)

    if depth > 2:
        return dice.choice([*names, str(dice.randrange(6))])
    return dice.choices(
        [
            lambda: f"peek({dice.choice(names)})",
            lambda: f"peek({dice.randrange(6)})",
            lambda: f"peek({inner()})",
            lambda: f"({inner()} + {inner()}) % 6",
            lambda: f"({inner()} {dice.choice(['&&', '||', '<'])} {inner()})",
            lambda: f"({inner()} ? {inner()} : {inner()})",
            lambda: f"({dice.choice(names)} = {inner()})",
            lambda: f"swap({inner()}, {inner()})",
            lambda: f"same({inner()}, {inner()})",
            lambda: str(dice.randrange(6)),
        ],
        [12, 4, 3, 3, 1, 1, 1, 1, 1, 2],
    )[0]()


def block(dice, names, depth=0):
    names, lines = list(names), []
    for _ in range(dice.randrange(2, 7)):
        kind, value = dice.randrange(9 if depth < 2 else 6), expression(dice, names)
        if kind < 2:
            names.append(dice.choice("abcde"))
            lines.append(f"int {names[-1]} = {value};")
        elif kind < 6:
            name = dice.choice(names)
            lines.append([f"{name} = {value};", f"log({value});", f"poke({name}, {value});"][kind % 3])
        else:
            first, second = block(dice, names, depth + 1), block(dice, names, depth + 1)
            lines.append(
                [
                    f"if ({value}) {{ {first} }} else if (peek(a)) {{ {second} }}",
                    f"switch ({value}) {{ case 1: {first} case 2: {second} }}",
                    f"do {{ {first} if ({value}) continue; {second} }} while (0);",
                ][kind % 3]
            )
    return "\n".join([*lines, f"log({', '.join(names)});"])


def test_random_scripts_do_the_same_with_and_without_batches(bench):
    plain, batched = Bench(catalogue=PLAIN), 0
    for seed in range(20):
        source = f"""{CELLS} int shared = 3;
            int swap(int cell, int value) {{ shared = peek(cell); poke(cell, value); return shared; }}
            void main() {{ fill(); int a = 1; {block(random.Random(seed), ["a", "shared"])} }}"""
        batched += "runtime.batch" in bench.translate(source).source
        assert bench.run(source) == plain.run(source), source
    assert batched > 15


@pytest.mark.parametrize(
    ("body", "batches", "single_reads"),
    [
        ("int a = peek(1); int b = peek(a); log(a); log(peek(b));", 1, 0),
        ("int a = peek(1); poke(1, 2); int b = peek(1);", 0, 2),
        ("poke(peek(1), peek(2)); poke(peek(1), peek(2) + 1);", 1, 0),
        ("int a = peek(1) && peek(2);", 0, 2),
        ("if (peek(1)) return; log(peek(2));", 0, 2),
        ("int a = peek(1) + 1; log(peek(a), peek(2));", 1, 1),
    ],
)
def test_reads_are_gathered_until_the_world_may_change(bench, body, batches, single_reads):
    source = bench.translate(f"void main() {{ {body} }}").source
    assert (source.count("runtime.batch("), source.count("peek(")) == (batches, single_reads)


def test_batches_stay_within_the_locals_of_lua(bench):
    declarations = "".join(f"int v{each} = peek(0);" for each in range(115))
    assert bench.run(f"{CELLS} void main() {{ fill(); {declarations} {'log(peek(1));' * 300} }}") == [1] * 300


@pytest.mark.parametrize(
    ("source", "is_short"),
    [
        ("void f() { log(1); } void main() { f(); if (peek(1)) f(); }", True),
        ("void unused() { while (1); } void main() {}", True),
        ('#import "short.c"\nvoid main() { f(); }', True),
        ('#import "long.c"\nvoid main() { f(); }', False),
        ("void main() { do {} while (0); }", False),
        ("void main() {} void ondestroy() { for (;;); }", False),
        ("void f() { g(); } void g() { f(); } void main() { f(); }", False),
        ("int f() { while (1); } int x = f(); void main() {}", False),
        (
            "void f0() {}"
            + "".join(f"void f{n + 1}() {{ {f'f{n}();' * 9} }}" for n in range(9))
            + "void main() { f9(); }",
            False,
        ),
    ],
)
def test_a_script_is_short_only_if_it_must_end_soon(bench, source, is_short):
    assert bench.translate(source).is_short == is_short
