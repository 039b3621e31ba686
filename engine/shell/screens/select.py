"""Character select: a card for each seat, under a strip of all the fighters."""

from collections.abc import Sequence

from engine.shell.bindings import KEYBOARD_2, label
from engine.shell.font import Ink
from engine.shell.hud import SEAT_INKS
from engine.shell.screens import widgets
from engine.shell.screens.base import Screen
from engine.shell.screens.fight import Fight
from engine.shell.screens.widgets import SEAT_COLOURS, centre
from engine.shell.seating import SEATS
from engine.shell.sprite import Frame, Sprite, fill

READY_SECONDS = 0.6
RATINGS = {"POWER": ("power", 0.3), "SPEED": ("walk_speed", 0.3), "JUMP": ("jump_speed", 0.05)}
"""A profile's field, and the least share of the roster's mean that is worth two stars."""
STARS = 5

# Pixels.
STRIP_TOP, STRIP_PITCH = 35, 26
CARD_TOP, CARD_HEIGHT = 59, 149
STAGE_HEIGHT = 98
STAGE_SHADES = ((42, 28, 68), (50, 34, 78), (56, 40, 88), (68, 48, 104), (80, 56, 120))


def stars(values: Sequence[float], least_share: float) -> list[int]:
    """3 for a roster's mean. Whoever is farthest from it gets 1 or 5, unless all are much alike."""
    mean = sum(values) / max(len(values), 1)
    reach = max([abs(each - mean) for each in values] + [abs(mean) * least_share]) or 1
    return [3 + round(2 * (each - mean) / reach) for each in values]


class Select(Screen):
    def __init__(self, title: Screen) -> None:
        super().__init__(title.cabinet)
        self._title = title
        game = self.cabinet.game
        self._roster = [game.profile(name) for name in game.players]
        self._ratings = {
            word: stars([abs(getattr(each, field)) for each in self._roster], least_share)
            for word, (field, least_share) in RATINGS.items()
        }
        self.cursors: dict[int, int] = {}
        self.ready: set[int] = set()
        self._changed_at = 0.0
        self._strip_length = min(len(self._roster), (self.cabinet.settings.options.width - 40) // STRIP_PITCH)
        self._first_shown = 0
        self._admit()

    def _admit(self) -> None:
        for seat in self.cabinet.seating.admit():
            self._point(seat, seat)
            if len(self.cursors) > 1:
                self.cabinet.play("join")

    def _point(self, seat: int, index: int) -> None:
        """The strip scrolls to whoever moved last."""
        index = self.cursors[seat] = index % len(self._roster)
        self._first_shown = min(max(self._first_shown, index - self._strip_length + 1), index)

    def update(self) -> Screen | None:
        cabinet = self.cabinet
        for seat in list(self.cursors):
            self._steer(seat)
        self._admit()
        if cabinet.is_escaping or not self.cursors:
            cabinet.play("menu_back")
            return self._title
        if self.ready != set(self.cursors):
            self._changed_at = self.seconds
        elif self.seconds - self._changed_at >= READY_SECONDS:
            fighters = {seat: self._roster[index].name for seat, index in self.cursors.items()}
            return Fight(self._title, cabinet.begin(fighters))
        return None

    def _steer(self, seat: int) -> None:
        cabinet, presses = self.cabinet, self.cabinet.seating.presses(seat)
        if seat in self.ready:
            if presses.cancels:
                self.ready.remove(seat)
                cabinet.play("menu_back")
        elif presses.cancels or (cabinet.seating.taken[seat] is None and len(self.cursors) > 1):
            del self.cursors[seat]
            cabinet.seating.leave(seat)
            cabinet.play("menu_back")
        elif presses.confirms:
            self.ready.add(seat)
            cabinet.play("menu_select")
        elif presses.across:
            self._point(seat, self.cursors[seat] + presses.across)
            cabinet.play("menu_move")

    def draw(self) -> Frame:
        frame, key = self.backdrop(), self.cabinet.key
        widgets.heading(self.skin, frame, "SELECT FIGHTER", 4)
        self._draw_strip(frame)
        pitch = (frame.shape[1] - 4) // SEATS
        gap = 1 if pitch < 90 else 5
        for seat in range(SEATS):
            self._draw_card(frame, seat, 2 + pitch * seat + gap // 2, pitch - gap)
        prompts = [(key("attack"), "choose"), (key("special"), "back")]
        seated = [device.layout for device in self.cabinet.seating.taken.values() if device]
        if KEYBOARD_2 not in seated and len(self.cursors) < SEATS:
            names = self.cabinet.settings.layouts[KEYBOARD_2]["start"]
            prompts += [(label(name).upper(), "join on the second keys") for name in names[:1]]
        widgets.prompts(self.skin, frame, *prompts)
        return frame

    def _draw_strip(self, frame: Frame) -> None:
        skin, first, length = self.skin, self._first_shown, self._strip_length
        left = (frame.shape[1] - length * STRIP_PITCH) // 2
        for index in range(first, first + length):
            middle = left + STRIP_PITCH * (index - first) + STRIP_PITCH // 2
            seats = [seat for seat, cursor in sorted(self.cursors.items()) if cursor == index]
            if seats:
                widgets.panel(frame, middle - 12, STRIP_TOP - 2, 24, 24, SEAT_COLOURS[seats[0]])
            centre(skin.portrait(self._roster[index].portrait), frame, middle, STRIP_TOP)
            if len(seats) == 1:
                centre(
                    skin.small.render(f"{seats[0] + 1}P", SEAT_INKS[seats[0]]), frame, middle, STRIP_TOP - 11
                )
            for place, seat in enumerate(seats if len(seats) > 1 else ()):
                widgets.pips(
                    frame, middle + 6 * place - 3 * len(seats), STRIP_TOP - 10, 1, 1, SEAT_COLOURS[seat]
                )
        if first:
            widgets.align_right(skin.left, frame, left - 2, STRIP_TOP + 5)
        if first + length < len(self._roster):
            skin.right.draw(frame, left + length * STRIP_PITCH + 2, STRIP_TOP + 5)

    def _draw_card(self, frame: Frame, seat: int, left: int, width: int) -> None:
        skin, is_taken = self.skin, seat in self.cursors
        index = self.cursors.get(seat, seat % len(self._roster))
        fighter, middle, below = self._roster[index], left + width // 2, CARD_TOP + 3 + STAGE_HEIGHT
        widgets.panel(
            frame, left, CARD_TOP, width, CARD_HEIGHT, SEAT_COLOURS[seat] if is_taken else widgets.HIGHLIGHT
        )
        stage = frame[CARD_TOP + 3 : below, left + 3 : left + width - 3]
        _draw_stage(stage, self.cabinet.gallery.figure(fighter.name, not is_taken), is_taken)
        if not is_taken:
            centre(skin.bold.render(f"{seat + 1}P", SEAT_INKS[seat]), frame, middle, below + 5)
            for row, word in enumerate(("PRESS", "START") if widgets.blinks(self.seconds) else ()):
                centre(skin.small.render(word, Ink.PLAIN), frame, middle, below + 18 + 10 * row)
            return
        name = skin.bold.render(fighter.display_name.upper(), SEAT_INKS[seat], width - 22)
        centre(name, frame, middle, below + 2)
        if seat in self.ready:
            fill(frame, left + 3, below - 14, width - 6, 13, widgets.OUTLINE)
            centre(skin.bold.render("READY!", Ink.PLAIN), frame, middle, below - 12)
        elif len(self._roster) > 1:
            skin.left.draw(frame, left + 3, below + 2)
            widgets.align_right(skin.right, frame, left + width - 3, below + 2)
        for row, (word, ratings) in enumerate(self._ratings.items()):
            y, spread = below + 14 + 10 * row, min(width // 2 - 5, 37)
            skin.small.render(word, Ink.PLAIN).draw(frame, middle - spread - 1, y)
            widgets.pips(frame, middle + spread - 6 * STARS + 1, y, ratings[index], STARS, SEAT_COLOURS[seat])


def _draw_stage(stage: Frame, figure: Sprite, is_lit: bool) -> None:
    height, width = stage.shape[:2]
    for band, shade in enumerate(STAGE_SHADES if is_lit else STAGE_SHADES[:1]):
        top = band * height // len(STAGE_SHADES)
        fill(stage, 0, top, width, height, shade)
        for row in (1, 2) if band else ():
            stage[top - row, row % 2 :: 2] = shade
    centre(figure, stage, width // 2, height - figure.height - 2)
