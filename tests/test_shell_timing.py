"""The pacer under a fake clock, and the latch that carries taps to the next tick."""

import math
import random
from collections import Counter

import pytest

from engine import Button
from engine.shell.latch import Latch
from engine.shell.pacer import Pacer, briefly


def run(refresh, seconds, *, tick_rate=60, phase=0.0, work=0.002):
    """The ticks of each frame. Showing a frame waits for the next refresh, if there is a rate."""
    jitter = random.Random(1)
    now, frames = 0.0, []
    pacer = Pacer(tick_rate, now)
    while now < seconds:
        now += pacer.wait(now) + jitter.uniform(0, 0.001)
        frames.append(pacer.take(now))
        now += work
        if refresh:
            now = (math.floor(now * refresh - phase) + 1 + phase) / refresh
    return frames


@pytest.mark.parametrize("refresh", [None, 30, 50, 59.94, 60, 75, 144])
@pytest.mark.parametrize("tick_rate", [60, 200])
def test_speed_is_the_same_at_any_refresh_rate(refresh, tick_rate):
    frames = run(refresh, 60, tick_rate=tick_rate)
    assert sum(frames) == pytest.approx(60 * tick_rate, abs=tick_rate / 20)
    assert 0 not in frames, "the loop wakes only when a tick is due"


@pytest.mark.parametrize(("refresh", "stride"), [(30, 2), (60, 1), (144, 1)])
def test_there_is_no_judder_wherever_the_refresh_falls(refresh, stride):
    for phase in range(100):
        assert set(run(refresh, 3, phase=phase / 100)[10:]) == {stride}, phase


def test_a_slightly_slow_display_skips_no_more_than_it_must():
    strides = Counter(run(59.94, 100))
    assert set(strides) == {1, 2}
    assert strides[2] <= (60 - 59.94) * 100 + 1


def test_a_stall_is_forgotten():
    pacer = Pacer(60, 0)
    assert pacer.take(0) == 1
    assert pacer.take(10) <= 6
    assert pacer.take(10.001) == 0
    assert pacer.take(10.017) == 1


def test_slow_ticks_do_not_spiral():
    pacer, now = Pacer(60, 0), 0
    for _ in range(100):
        ticks = pacer.take(now)
        assert 1 <= ticks <= 6
        now += ticks * 0.05


def tap(latch):
    latch.hold("key", Button.ATTACK)
    latch.hold("key", Button.NONE)


def test_a_tap_between_ticks_lasts_one_tick():
    latch = Latch()
    tap(latch)
    assert [latch.take(), latch.take()] == [Button.ATTACK, Button.NONE]


def test_taps_in_neighbouring_ticks_stay_two_presses():
    latch = Latch()
    tap(latch)
    assert latch.take() == Button.ATTACK
    tap(latch)
    assert [latch.take() for _ in range(3)] == [Button.NONE, Button.ATTACK, Button.NONE]


def test_a_button_stays_down_while_any_of_its_keys_is():
    latch = Latch()
    latch.hold("arrow", Button.LEFT)
    assert latch.take() == Button.LEFT
    latch.hold("pad", Button.LEFT)
    latch.hold("arrow", Button.NONE)
    assert latch.take() == Button.LEFT


@pytest.mark.parametrize(("cost", "count"), [(0.001, 20), (0.06, 2), (5, 1)])
def test_slow_ticks_give_way_to_the_next_frame(cost, count):
    times = (1 + cost * ticks for ticks in range(99))
    assert len(list(briefly(20, lambda: next(times)))) == count
