"""What a module's scripts may ask about its sets, and about their level's place among them."""

from collections.abc import Callable

from engine._core.simulation import SEATS
from engine.formats.openbor.campaigns import LevelSet
from engine.formats.openbor.module import Module
from engine.records import Carry, Setup

LARGEST = 2**31 - 1
SET_FACTS: dict[bytes, Callable[[LevelSet], int | str]] = {
    b"complete_flag": lambda each: each.completions_needed,
    b"complete_skip": lambda each: each.hides_tally,
    b"continue_score_type": lambda each: each.continue_score,
    b"credits": lambda each: each.credits,
    b"game_over_skip": lambda each: each.hides_game_over,
    b"hof_disable": lambda each: each.hides_hall_of_fame,
    b"levelset_count": lambda each: len(each.entries),
    b"lives": lambda each: each.lives,
    b"mp_recover_type": lambda each: each.mp_recovery,
    b"music_fade_time": lambda each: each.fade_speed,
    b"music_overlap": lambda each: each.music_overlaps,
    b"name": lambda each: each.name,
    b"player_max": lambda each: each.max_players,
    b"save_type": lambda each: each.saves,
}


def _count(number: int) -> int:
    return max(0, min(number, LARGEST))


class CampaignFacts:
    """`level` counts from 0 across all sets. The arena, which comes last, opens the first set."""

    def __init__(self, module: Module, level: int) -> None:
        self._module = module
        self._sets = module.campaigns.sets or [LevelSet("", SEATS)]
        self._level = module.levels[level] if level < len(module.levels) else None
        self._set_index = self._position = 0
        for set_index, owner in enumerate(self._sets):
            for position, entry in enumerate(owner.entries):
                if entry.number == level + 1:
                    self._set_index, self._position = set_index, position
        self._set = self._sets[self._set_index]

    @property
    def services(self) -> dict[str, Callable[..., int | bytes | None]]:
        return {
            "set_fact": self._set_fact,
            "level_text": self._level_text,
            "variable_count": self._variable_count,
        }

    def billing(self, carry: Carry | None) -> dict[str, int]:
        level = self._level
        stage = self._set.stage_at(self._position)
        stage = level.stagenumber if level and level.stagenumber is not None else stage
        return {
            "set": self._set_index,
            "set_count": len(self._sets),
            "entry": self._position,
            "stage": _count(carry.get("stage", stage) if carry else stage),
            "max_players": self._set.max_players,
            "shares_credits": self._module.campaigns.rules.shares_credits,
            "forbids_pause": bool(level and level.nopause),
            "skips_fade": bool(level and level.nofadeout),
        }

    def credits(self, setup: Setup) -> list[int]:
        """By seat. Unless they are carried, each player has just spent one of the set's."""
        if setup.carry and "credits" in setup.carry:
            return [_count(credits) for credits in setup.carry["credits"][:SEATS]]
        spent = [seat < len(setup.players) and setup.players[seat] is not None for seat in range(SEATS)]
        if self._module.campaigns.rules.shares_credits:
            return [_count(self._set.credits - sum(spent))]
        return [_count(self._set.credits - each) for each in spent]

    def _set_fact(self, index: int, name: bytes) -> int | bytes:
        fact = SET_FACTS[name](self._sets[index])
        return fact.encode() if isinstance(fact, str) else fact

    def _variable_count(self, command: bytes) -> int:
        return _count(self._module.scripts.variable_counts.get(command.decode(), 0))

    def _level_text(self, name: bytes) -> bytes | None:
        entries = self._set.entries
        texts = {
            b"name": self._level and self._level.path,
            b"current_branch": self._level and entries[self._position].branch,
        }
        return text.encode() if (text := texts[name]) else None
