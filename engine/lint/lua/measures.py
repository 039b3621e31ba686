"""Pixels where Lua wants units, and heights that forget that negative is up."""

from functools import cached_property

from engine._core.table import Property
from engine.content.diagnostics import Report
from engine.lint.lua.flow import Flow
from engine.lint.lua.members import handle_in
from engine.lint.lua.surface import Surface
from engine.lint.lua.values import (
    Access,
    Call,
    Comparison,
    Method,
    Reading,
    Site,
    Use,
    Values,
    numbers_in,
    solid,
)
from engine.lint.traps import Trap
from engine.lint.units import UNITS, figure, in_pixels

HEIGHT = "position_offset_y"
MOST_SPEED = 8
MOST_DEPTH = 60
MOST_DISTANCE = 200
MOST_PLACE = 1000
"""Up to these a constant is taken for pixels: in units it would be too little to matter."""
LEAST_NUDGE = 10

_ARGUMENTS = {
    "try_grab": {1: MOST_DISTANCE},
    "try_spawn_item": {1: MOST_DISTANCE, 2: MOST_DISTANCE, 3: MOST_SPEED, 4: MOST_SPEED},
    "spawn": {1: MOST_PLACE, 2: MOST_PLACE},
    "floor_at": {0: MOST_PLACE, 1: MOST_PLACE},
}
"""By position: the most that looks like pixels."""
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def _is_speed(member: Property) -> bool:
    return member.unit == "units a tick" or member.name.startswith("velocity_")


def _limit(member: Property) -> int:
    if _is_speed(member):
        return MOST_SPEED
    return 0 if member.unit != "units" else MOST_DEPTH if member.name == "position_y" else MOST_DISTANCE


def _pixels_in(numbers: list[float], limit: float, least: float = 2) -> float | None:
    """The largest, if all could be pixels and it is no rounding of a whole number of them."""
    if not numbers or not least <= abs(numbers[-1]) <= limit:
        return None
    whole = round(abs(numbers[-1]) / UNITS)
    return None if whole and abs(abs(numbers[-1]) - whole * UNITS) < 0.6 * whole else numbers[-1]


def _readings(values: Values) -> list[Reading]:
    """Empty unless each is one."""
    found = [each for each in values if isinstance(each, Reading)]
    return found if len(found) == len(solid(values)) else []


def _nudge_in(values: Values) -> float | None:
    found = (_pixels_in([each.nudge], _limit(each.member), LEAST_NUDGE) for each in _readings(values))
    return max(filter(None, found), default=None)


class Measures:
    def __init__(self, flow: Flow, surface: Surface, report: Report) -> None:
        self._facts = flow.facts
        self._surface = surface
        self._report = report

    def check(self) -> None:
        for comparison in self._facts.comparisons:
            site, left, sign, right = comparison
            self._compared(comparison)
            self._compared(Comparison(site, right, _MIRRORED.get(sign, sign), left))
        for call in self._facts.calls:
            self._passed(call)
        for access in self._facts.accesses:
            handle = handle_in(access) if access.use is Use.WRITE else None
            member = handle and self._surface.members[handle.owner].get(access.name)
            if member and member.writable:
                self._written(access, member)

    def _warn_of_pixels(self, site: Site, amount: float | None) -> None:
        if amount is not None:
            Trap.WRONG_UNIT.warn(
                self._report,
                site.place,
                f"{site.quote}: Lua counts in units, so {figure(amount)} is {in_pixels(amount, UNITS)} px; "
                f"for {figure(amount)} px write {figure(amount)} * {UNITS}",
            )

    def _compared(self, comparison: Comparison) -> None:
        site, left, sign, right = comparison
        readings, numbers = _readings(left), numbers_in(right)
        if not readings:
            return
        is_height = all(each.member.name == HEIGHT and each.is_exact for each in readings)
        if is_height and self._surface.kind == "pack" and numbers and sign[0] == ">" and min(numbers) > 0:
            message = f"negative is up, so this is never true; write `< -{figure(numbers[-1])}`"
            Trap.WRONG_SIGN.warn(self._report, site.place, f"{site.quote}: {message}")
        self._warn_of_pixels(site, _pixels_in(numbers, min(_limit(each.member) for each in readings)))
        if _readings(right):
            self._warn_of_pixels(site, _nudge_in(left))

    def _passed(self, call: Call) -> None:
        for callee in call.callees if len(solid(call.callees)) == 1 else ():
            limits = _ARGUMENTS.get(callee.member.name, {}) if isinstance(callee, Method) else {}
            amounts = (
                _pixels_in(numbers_in(given), limits[position]) or _nudge_in(given)
                for position, given in enumerate(call.arguments)
                if position in limits
            )
            self._warn_of_pixels(call.site, next(filter(None, amounts), None))

    def _written(self, access: Access, member: Property) -> None:
        site, numbers = access.site, numbers_in(access.written)
        limit = MOST_PLACE if member.name in ("position_x", "position_y") else _limit(member)
        self._warn_of_pixels(site, _pixels_in(numbers, limit, least=0.25))
        is_downward = bool(numbers) and min(numbers) > 0
        if is_downward and (member.name == HEIGHT or (member.name == "impulse_y" and not self._minds_height)):
            amount = figure(numbers[-1])
            message = f"negative is up, so {amount} goes into the floor; write -{amount}"
            Trap.WRONG_SIGN.warn(self._report, site.place, f"{site.quote}: {message}")

    @cached_property
    def _minds_height(self) -> bool:
        """A script that leaps, or asks whether it is in the air, may well dive."""
        return any(
            each.name in ("is_airborne", "is_jumping", HEIGHT)
            or (each.name == "impulse_y" and min(numbers_in(each.written), default=-1) < 0)
            for each in self._facts.accesses
        )
