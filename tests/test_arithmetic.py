"""The core's 16.16 arithmetic and its conversions of scripts' numbers, against exact fractions."""

import math
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine._core import arithmetic

ONE = 65536
LEAST, MOST = -(2**31), 2**31 - 1
THOUSANDTHS = 1000
HALF = Fraction(1, 2)

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


class Numbers:
    """The signed integers of so many bits. `edges` lie around 0, whole pixels and the ends of each width."""

    def __init__(self, bits):
        low, high = -(2 ** (bits - 1)), 2 ** (bits - 1) - 1
        powers = [0, *(2**power for power in (15, 16, 31, 32, 47, 53, bits - 1))]
        near = {sign * power + step for power in powers for sign in (1, -1) for step in (-1, 0, 1)}
        self.edges = sorted(number for number in near if low <= number <= high)
        self.any = st.integers(low, high)


# What the rules hand over: a field, a sum of positions, a product of two fields, or anything.
FIELDS, SUMS, PRODUCTS, WIDEST = Numbers(32), Numbers(48), Numbers(63), Numbers(64)


def saturated(number):
    return sorted([LEAST, number, MOST])[1]


def real(raw):
    return Fraction(raw, ONE)


def nearest(number):
    """Halves go away from zero."""
    return math.floor(abs(number) + HALF) * (1 if number > 0 else -1)


EXACT = {
    "saturate": (saturated, WIDEST),
    "add": (lambda value, change: saturated((real(value) + real(change)) * ONE), FIELDS, PRODUCTS),
    "widen": (lambda pixels: pixels / real(1), SUMS),
    "from_pixels": (lambda pixels: saturated(pixels / real(1)), SUMS),
    "to_pixels": (lambda raw: math.floor(real(raw)), SUMS),
    "whole": (lambda raw: math.trunc(real(raw)), SUMS),
    "magnitude": (abs, PRODUCTS),
    "sign": (lambda value: value and Fraction(value, abs(value)), WIDEST),
    "times": (lambda value, factor: saturated(math.trunc(real(value) * real(factor) * ONE)), FIELDS, FIELDS),
    "to_whole": (saturated, WIDEST),
}


@pytest.mark.parametrize("name", EXACT)
def test_an_operation_is_exact_at_every_edge(name):
    exact, *ranges = EXACT[name]
    for arguments in product(*(each.edges for each in ranges)):
        assert getattr(arithmetic, name)(*arguments) == exact(*arguments), arguments


@pytest.mark.parametrize("name", EXACT)
@seeded
@given(data=st.data())
def test_an_operation_is_exact_anywhere(name, data):
    exact, *ranges = EXACT[name]
    arguments = [data.draw(each.any) for each in ranges]
    assert getattr(arithmetic, name)(*arguments) == exact(*arguments)


@seeded
@given(WIDEST.any | st.sampled_from(WIDEST.edges), st.tuples(WIDEST.any, WIDEST.any).map(sorted))
def test_clamp_gives_the_middle_one(value, limits):
    assert arithmetic.clamp(value, *limits) == sorted([value, *limits])[1]


def test_hundredths_are_the_nearest_raw_value():
    for count in range(1000):
        assert arithmetic.hundredths(count) == nearest(Fraction(count, 100) * ONE)


@seeded
@given(amount=st.integers(-300, 300), adjust=st.integers(-1000, 1000))
def test_scaling_by_a_percentage_is_as_in_decimals(amount, adjust):
    """0.7 is a little less in 16.16, yet 70% of 10 must be 7."""
    for percent in range(-200, 201, 5):
        factor = Fraction(percent, 100)
        assert arithmetic.scale(amount, nearest(factor * ONE), adjust) == math.trunc(amount * factor) + adjust


def test_scaling_saturates_and_is_never_more_than_one_out():
    for amount, factor, adjust in product(FIELDS.edges, FIELDS.edges, (LEAST, 0, MOST)):
        exact = saturated(math.trunc(amount * real(factor)) + adjust)
        assert abs(arithmetic.scale(amount, factor, adjust) - exact) <= 1, (amount, factor, adjust)


every_unit = pytest.mark.parametrize("unit", [1, THOUSANDTHS, ONE])
EXACT_IN_A_DOUBLE = 2**53
FLOAT_EDGES = [0.0, 5e-324, 0.49999999999999994, 0.5, 2**31 - 0.5, 2.0**31, 2.0**53, 2.0**63, 1.7e308]
floats = st.floats(allow_nan=False, allow_infinity=False) | st.floats(-40000, 40000)


@every_unit
def test_a_whole_number_from_a_script_is_exact_until_a_double_could_not_be(unit):
    for number in WIDEST.edges:
        if abs(number * unit) <= EXACT_IN_A_DOUBLE:
            assert arithmetic.to_integer(number, unit) == number * unit
        else:
            reached = arithmetic.to_integer(number, unit) * (1 if number > 0 else -1)
            assert EXACT_IN_A_DOUBLE - unit < reached <= EXACT_IN_A_DOUBLE


def check_rounding(number, unit):
    """A product with 1,000 is itself rounded to a double, which may tip what is all but a half."""
    exact = sorted([-EXACT_IN_A_DOUBLE, Fraction(number) * unit, EXACT_IN_A_DOUBLE])[1]
    slack = abs(exact) / EXACT_IN_A_DOUBLE if unit == THOUSANDTHS else 0
    assert nearest(exact - slack) <= arithmetic.to_integer(number, unit) <= nearest(exact + slack), number


@every_unit
@seeded
@given(number=floats)
def test_a_decimal_from_a_script_is_rounded_to_the_nearest(unit, number):
    check_rounding(number, unit)


@every_unit
def test_decimals_at_the_edges(unit):
    for number, sign in product(FLOAT_EDGES, (1, -1)):
        check_rounding(number * sign, unit)
        assert arithmetic.to_whole(number * sign) == saturated(math.trunc(Fraction(number * sign)))


@pytest.mark.parametrize(("unit", "step"), [(1, 0.5), (THOUSANDTHS, 1 / 16), (ONE, 0.5 / ONE)])
def test_halves_go_away_from_zero(unit, step):
    for odd in range(-99, 100, 2):
        exact = Fraction(odd * step) * unit
        assert arithmetic.to_integer(odd * step, unit) == exact + (HALF if odd > 0 else -HALF)


@seeded
@given(floats)
def test_openbor_script_cuts_a_decimal_toward_zero(number):
    assert arithmetic.to_whole(number) == saturated(math.trunc(Fraction(number)))


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf])
def test_only_finite_numbers_are_converted(number):
    with pytest.raises(ValueError, match="finite"):
        arithmetic.to_integer(number, THOUSANDTHS)
    with pytest.raises(ValueError, match="finite"):
        arithmetic.to_whole(number)


@seeded
@given(st.lists(FIELDS.any, min_size=3, max_size=3))
def test_what_a_script_reads_is_the_nearest_double_and_writes_back_unchanged(raws):
    for raw in (*raws, *FIELDS.edges):
        for give, unit in ((arithmetic.give_thousandths, THOUSANDTHS), (arithmetic.give_decimal, ONE)):
            assert give(raw) == float(Fraction(raw, unit))
            assert arithmetic.to_integer(give(raw), unit) == raw


@pytest.fixture(scope="module")
def entity(classic):
    return classic.arena().spawn("Galsia", x=200, depth=190)


@seeded
@given(st.integers(-(2**28), 2**28).map(lambda number: number / 64) | st.sampled_from(WIDEST.edges))
def test_a_field_holds_the_nearest_raw_value_and_saturates(entity, units):
    entity.set("position_x", units)
    entity.set("position_offset_y", units)
    raw = nearest(Fraction(units) * THOUSANDTHS)
    assert (Fraction(entity.x), Fraction(entity.height)) == (real(saturated(raw)), real(saturated(-raw)))
