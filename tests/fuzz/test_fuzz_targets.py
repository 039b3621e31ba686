"""What fuzzing has found stays mended, and the targets keep working."""

import pytest
from fuzz_targets import FOUND, TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_seeds_and_past_failures_work_or_are_refused_properly(tmp_path, name):
    target = TARGETS[name](tmp_path)
    inputs = [*target.seeds(), *(file.read_bytes() for file in sorted((FOUND / name).glob("*")))]
    assert inputs
    for data in inputs:
        target(data)
