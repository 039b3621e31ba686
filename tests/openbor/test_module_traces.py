"""Beltline plays each scenario in traces/ as OpenBOR did: within 2 ticks and 2 px, with damage exact."""

import pytest

from module_traces import explain, first_divergence, play_scenario, read_scenarios

SCENARIOS = read_scenarios()


@pytest.mark.parametrize("name", SCENARIOS)
def test_plays_as_openbor_did(name, tmp_path):
    scenario = SCENARIOS[name]
    assert scenario.rows, "this scenario has no trace"
    moments = play_scenario(scenario, tmp_path)
    if divergence := first_divergence(scenario, moments):
        pytest.fail(explain(scenario, moments, divergence), pytrace=False)
