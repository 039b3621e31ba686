"""Random crowds for the tests of box scanning, and the plain check that they are compared with."""

from typing import NamedTuple

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

ONE = 65536
FARTHEST = 32767

seeded = settings(
    # A crowd comes from one seed, so there is little to shrink.
    phases=[Phase.generate],
    derandomize=True,
    max_examples=30,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


class Box(NamedTuple):
    """The least and the greatest pixel on each axis, from the feet of one that faces right."""

    x: tuple
    height: tuple
    depth: tuple
    legacy: bool = False


class Member(NamedTuple):
    """Its place is in pixels, exactly as 16.16 holds them."""

    kind: object
    x: float
    height: float
    depth: float
    facing_right: bool


def random_boxes(dice):
    """Mostly a few of a fighter's size; sometimes none, dozens, or one that lies or reaches far away."""

    def span(reach, may_be_far):
        if may_be_far and dice.random() < 0.1:
            reach = dice.choice([300, 5000, 16000])
        return tuple(sorted(dice.randint(-reach, reach) for _ in range(2)))

    count = dice.choice([0, 1, 1, 1, 2, 3, 5, 64])
    few = count < 64
    return [
        Box(span(60, few), span(50, few), span(20, few), dice.random() < 0.4)
        if few
        else Box(*((low, low + dice.randrange(1, 9)) for low in dice.choices(range(-30, 30), k=3)))
        for _ in range(count)
    ]


@st.composite
def crowds(draw, kinds, xs, depths):
    """Knots of people around places drawn from `xs` and `depths`, most on or just off a whole pixel."""
    knots = draw(st.lists(st.tuples(xs, depths), min_size=1, max_size=3))
    dice = draw(st.randoms(use_true_random=True))
    cast = draw(st.lists(st.sampled_from(kinds), min_size=6, max_size=12, unique_by=id))

    def near(middle, reach):
        nudge = dice.choice([0, 0, 0, 1, -1, dice.randrange(ONE)]) / ONE
        return max(-FARTHEST - 1, min(middle + dice.randint(-reach, reach) + nudge, FARTHEST + 1 - 1 / ONE))

    return [
        Member(dice.choice(cast), near(x, 90), near(20, 20), near(depth, 30), dice.random() < 0.5)
        for x, depth in dice.choices(knots, k=draw(st.integers(20, 70)))
    ]


def placed(box, member):
    sign = 1 if member.facing_right else -1
    return Box(
        sorted(member.x + sign * edge for edge in box.x),
        [member.height + edge for edge in box.height],
        [member.depth + edge for edge in box.depth],
        box.legacy,
    )


def overlap(one, other):
    """On all three axes, edges included."""
    return all(one[axis][0] <= other[axis][1] and other[axis][0] <= one[axis][1] for axis in range(3))


def move(entity, member):
    entity.set("position_x", member.x * ONE / 1000)
    entity.set("position_y", member.depth * ONE / 1000)
    entity.set("position_offset_y", -member.height * ONE / 1000)
    entity.set("is_facing_right", member.facing_right)
    assert (entity.x, entity.height, entity.depth) == member[1:4]
