"""Joining and continuing, in a seat's corner of the HUD."""

import math

from engine import Button
from engine.content.structs import struct
from engine.shell.cabinet import Cabinet
from engine.shell.campaign import Campaign
from engine.shell.hud import Notice
from engine.shell.screens.widgets import blinks
from engine.shell.seating import SEATS

COUNTDOWN_SECONDS = 10
DEAF_SECONDS = 1
"""A player who has just fallen is still mashing, and must not hurry the count by it."""


@struct
class _Offer:
    fighter: int
    seconds: float = COUNTDOWN_SECONDS

    @property
    def count(self) -> int:
        return max(math.ceil(self.seconds) - 1, 0)


class Corners:
    """Follows one level."""

    def __init__(self, cabinet: Cabinet, campaign: Campaign) -> None:
        self._cabinet = cabinet
        self._campaign = campaign
        self._fighters = cabinet.game.players
        self.offers: dict[int, _Offer] = {}
        self.playing = {seat.number for seat in campaign.survivors}

    def update(self) -> None:
        seating, was_playing = self._cabinet.seating, self.playing
        self.playing = {seat.number for seat in self._campaign.survivors}
        for seat in list(self.offers):
            self._steer(seat)
        newcomers = seating.admit() if self._fighters and not self._campaign.world.outcome else []
        for seat in set(seating.taken) - self.playing - set(self.offers):
            if seat in was_playing or seat in newcomers or seating.presses(seat).starts:
                self._offer(seat)

    def offer_to_all(self) -> None:
        """Each seat with a credit gets a full count."""
        for seat in self._cabinet.seating.taken:
            if seat in self.offers:
                self.offers[seat].seconds = COUNTDOWN_SECONDS
            else:
                self._offer(seat)

    def withdraw(self) -> None:
        for seat in list(self.offers):
            self._decline(seat)

    def _offer(self, seat: int) -> None:
        """A newcomer starts on the fighter that fewest are using."""
        if self._campaign.may_join(seat):
            in_use = list(self._campaign.fighters.values())
            name = self._campaign.fighters.get(seat) or min(self._fighters, key=in_use.count)
            self.offers[seat] = _Offer(self._fighters.index(name))

    def _decline(self, seat: int) -> None:
        """One who has played keeps the seat, and with it their credits and best score."""
        del self.offers[seat]
        if seat not in self._campaign.fighters:
            self._cabinet.seating.leave(seat)

    def _steer(self, seat: int) -> None:
        cabinet, offer = self._cabinet, self.offers[seat]
        presses, is_new, count = (
            cabinet.seating.presses(seat),
            seat not in self._campaign.fighters,
            offer.count,
        )
        if self._campaign.world.outcome and len(cabinet.seating.taken) == 1:
            presses = cabinet.presses  # nobody can be joining, so any device is the lone player's
        if presses.starts or (is_new and presses.confirms):
            del self.offers[seat]
            self._campaign.join(seat, self._fighters[offer.fighter])
            self.playing.add(seat)
            cabinet.play("join")
            if device := cabinet.seating.taken[seat]:
                device.swallow()
            return
        if presses.across:
            offer.fighter = (offer.fighter + presses.across) % len(self._fighters)
            cabinet.play("menu_move")
        offer.seconds -= 1 / cabinet.game.tick_rate
        if Button.ATTACK in presses.buttons and offer.seconds < COUNTDOWN_SECONDS - DEAF_SECONDS:
            offer.seconds -= 1
        if offer.seconds <= 0 or (is_new and presses.cancels):
            self._decline(seat)
        elif offer.count != count and not is_new:
            cabinet.play("countdown")

    def notices(self, seconds: float) -> dict[int, Notice]:
        taken = self._cabinet.seating.taken
        notices = {}
        for seat in range(SEATS if max(taken, default=0) > 1 else 2):
            if offer := self.offers.get(seat):
                fighter = self._cabinet.game.profile(self._fighters[offer.fighter])
                word = "CONTINUE" if seat in self._campaign.fighters else "JOIN?"
                notices[seat] = Notice(
                    fighter.display_name.upper(), f"{word} {offer.count}", True, fighter.portrait
                )
            elif seat in self.playing:
                continue
            elif not self._campaign.may_join(seat):
                notices[seat] = Notice(f"{seat + 1}P", "GAME OVER")
            elif not self._campaign.world.outcome:
                notices[seat] = Notice(f"{seat + 1}P", "PRESS START" if blinks(seconds) else "")
        return notices
