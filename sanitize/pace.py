"""A pytest plugin. The instrumented core is many times slower, so limits on CPU time are as much longer."""

import time
from collections.abc import Iterator

import pytest

from scripting import host
from scripting.limits import Allowance

SLOWDOWN = 20


def stretched(allowed: Allowance) -> Allowance:
    return allowed._replace(
        call_time=allowed.call_time * SLOWDOWN,
        tick_time=allowed.tick_time * SLOWDOWN,
        loading_time=allowed.loading_time * SLOWDOWN,
    )


@pytest.fixture(scope="session", autouse=True)
def slow_clocks() -> Iterator[None]:
    """For the scripts' watchdog, and for the tests that time themselves."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("IN_PLAY", "IN_SETUP"):
            patch.setattr(host, name, stretched(getattr(host, name)))
        for clock in (time.process_time, time.thread_time):
            patch.setattr(time, clock.__name__, lambda clock=clock: clock() / SLOWDOWN)
        yield
