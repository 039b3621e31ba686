"""A level in play, and the two ways out of it: the tally and the continue."""

from engine import World
from engine.shell.campaign import Campaign
from engine.shell.font import Ink
from engine.shell.hud import SEAT_INKS
from engine.shell.screens import widgets
from engine.shell.screens.base import Bookmark, Bout, Screen
from engine.shell.screens.corners import Corners
from engine.shell.screens.ending import Epilogue, GameOver
from engine.shell.screens.pause import Pause
from engine.shell.screens.widgets import align_right
from engine.shell.seating import SEATS
from engine.shell.sprite import Frame, dim, fill

HINT_SECONDS = 6
BANNER_SECONDS = 1.5
COUNT_SECONDS = 0.8
"""For each line of the tally."""
LINGER_SECONDS = 2
BONUS_NAMES = ("CLEAR", "TIME", "HEALTH")
COUNTED_AT = BANNER_SECONDS + COUNT_SECONDS * len(BONUS_NAMES)


class Fight(Bout):
    def __init__(self, title: Screen, campaign: Campaign) -> None:
        super().__init__(title.cabinet)
        self.title = title
        self.campaign = campaign
        self.corners = Corners(self.cabinet, campaign)

    @property
    def world(self) -> World:
        return self.campaign.world

    def bookmark(self) -> Bookmark:
        campaign = self.campaign
        fighters, credits = dict(campaign.fighters), dict(campaign.credits)

        def go_back() -> None:
            campaign.fighters, campaign.credits = dict(fighters), dict(credits)

        return go_back

    def take_up(self, world: World) -> None:
        self.campaign.world = world
        self.corners = Corners(self.cabinet, self.campaign)

    def update(self) -> Screen | None:
        cabinet, campaign, seating = self.cabinet, self.campaign, self.cabinet.seating
        asks_to_pause = any(seating.presses(seat.number).starts for seat in campaign.survivors)
        if asks_to_pause or cabinet.is_escaping or cabinet.is_interrupted:
            return Pause(self, self.title)
        self.corners.update()
        if not campaign.world.outcome:
            campaign.step([seating.held(seat) for seat in range(SEATS)])
            cabinet.follow(campaign.world)
        if cabinet.lingers:
            return None
        if campaign.world.outcome == "cleared":
            self.corners.withdraw()
            return Tally(self.title, campaign)
        if campaign.world.outcome == "game_over":
            self.corners.offer_to_all()
            return Continue(self) if self.corners.offers else GameOver(self.title, campaign)
        return None

    def draw(self) -> Frame:
        world = self.campaign.world
        frame = self.cabinet.presenter.frame(world, self.corners.notices(self.seconds))
        is_beginning = self.campaign.is_on_first_level and self.seconds < HINT_SECONDS and not world.hits
        if is_beginning and len(self.cabinet.seating.taken) <= 2:  # with more, the clock may be down there
            seat = min(self.corners.playing, default=None)
            keys = [(self.cabinet.key(action, seat), action) for action in ("attack", "jump", "special")]
            widgets.prompts(self.skin, frame, *keys, (self.cabinet.key("start", seat), "all moves"))
        return frame

    def close(self) -> None:
        self.cabinet.drain_log(self.campaign.world)


class Continue(Screen):
    """Everyone is out of lives. The world stands still until one of them spends a credit."""

    fades_in = False

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight.cabinet)
        self._fight = fight

    def update(self) -> Screen | None:
        fight = self._fight
        if self.cabinet.is_interrupted:
            return Pause(self, fight.title)
        fight.corners.update()
        if fight.corners.playing:
            return fight
        if self.cabinet.is_escaping or not fight.corners.offers:
            fight.corners.withdraw()
            return GameOver(fight.title, fight.campaign)
        return None

    def draw(self) -> Frame:
        skin, campaign, corners = self.skin, self._fight.campaign, self._fight.corners
        frame = self.cabinet.presenter.frame(campaign.world, corners.notices(self.seconds))
        count = max((offer.count for offer in corners.offers.values()), default=0)
        widgets.centred_panel(frame, 66, 220, 104)
        widgets.heading(skin, frame, "CONTINUE?", 75, Ink.ICE)
        digit = skin.large.render(str(count), Ink.ALARM if count <= 3 else Ink.FIRE)
        digit.doubled().draw_centred(frame, 98)
        credits = sorted(campaign.credits.items())
        text = "   ".join(f"{seat + 1}P: {left}" if len(credits) > 1 else str(left) for seat, left in credits)
        skin.small.render(f"CREDITS   {text}", Ink.PLAIN).draw_centred(frame, 153)
        key = self.cabinet.key("start", min(corners.offers, default=None))
        skin.bold.render(f"PRESS {key}", Ink.GOLD).draw_centred(frame, 140)
        return frame


class Tally(Screen):
    """Counts the bonuses up, while the world goes on behind with no buttons."""

    fades_in = False

    def __init__(self, title: Screen, campaign: Campaign) -> None:
        super().__init__(title.cabinet)
        self._title = title
        self._campaign = campaign
        self.bonuses = campaign.bonuses()
        self.cabinet.play("stage_clear")

    def update(self) -> Screen | None:
        cabinet, campaign = self.cabinet, self._campaign
        if cabinet.is_interrupted:
            return Pause(self, self._title)
        hurries = self.seconds > BANNER_SECONDS and (cabinet.presses.confirms or cabinet.is_escaping)
        if self.seconds >= COUNTED_AT + LINGER_SECONDS or (hurries and self.seconds >= COUNTED_AT):
            cabinet.audio.stop_sounds()
            return (Fight if campaign.advance(self.bonuses) else Epilogue)(self._title, campaign)
        if hurries:
            self.ticks = round(COUNTED_AT * cabinet.game.tick_rate) + 1
        if BANNER_SECONDS < self.seconds < COUNTED_AT and self.every(0.07):
            cabinet.play("tally")
        campaign.step()
        cabinet.follow(campaign.world)
        return None

    def draw(self) -> Frame:
        skin, world = self.skin, self._campaign.world
        frame = world.render().copy()
        is_counting = self.seconds >= BANNER_SECONDS / 2
        dim(frame if is_counting else frame[34:62])
        widgets.heading(skin, frame, "STAGE CLEAR", 40)
        if not is_counting:
            return frame
        seats = [seat for seat in world.seats if seat.number in self.bonuses]
        pitch, top = 58 if len(seats) > 2 else 76, 70
        width = 76 + pitch * len(seats)
        left = widgets.centred_panel(frame, top, width, 98)
        rows = [top + 33, top + 46, top + 59, top + 80]
        fill(frame, left + 8, top + 74, width - 16, 1, widgets.RIM)
        for name, y in zip((*BONUS_NAMES, "SCORE"), rows, strict=True):
            skin.bold.render(name, Ink.ICE).draw(frame, left + 10, y)
        progress = (self.seconds - BANNER_SECONDS) / COUNT_SECONDS
        for column, seat in enumerate(seats):
            right = left + width - 10 - pitch * (len(seats) - 1 - column)
            align_right(skin.portrait(seat.portrait), frame, right, top + 8)
            align_right(
                skin.bold.render(f"{seat.number + 1}P", SEAT_INKS[seat.number]), frame, right - 22, top + 14
            )
            counted = [
                int(bonus * min(max(progress - line, 0), 1)) // 10 * 10
                for line, bonus in enumerate(self.bonuses[seat.number])
            ]
            for amount, y in zip(counted, rows, strict=False):
                align_right(skin.bold.render(str(amount), Ink.PLAIN), frame, right, y)
            align_right(skin.bold.render(f"{seat.score + sum(counted):06}", Ink.GOLD), frame, right, rows[-1])
        return frame
