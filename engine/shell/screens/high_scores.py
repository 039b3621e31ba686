"""The table of high scores, and signing it."""

from collections.abc import Sequence
from dataclasses import field, replace
from string import ascii_uppercase, digits

from engine.content.structs import struct
from engine.shell.font import Ink
from engine.shell.hud import SEAT_INKS
from engine.shell.scores import PLACES, Score
from engine.shell.screens import widgets
from engine.shell.screens.base import Screen
from engine.shell.screens.widgets import align_right, centre
from engine.shell.sprite import Frame, fill

ALPHABET = ascii_uppercase + digits + ".-"
INITIALS = 3
SIGNING_SECONDS = 30
DEAF_SECONDS = 0.5
PASSING_SECONDS = 8


def after_game(title: Screen, scores: dict[int, Score]) -> Screen:
    placed = title.cabinet.scores.placed(scores)
    return Initials(title, placed) if placed else title


class ScoreTable(Screen):
    """One that is passing leaves by itself."""

    is_still = True

    def __init__(self, title: Screen, fresh: Sequence[Score] = (), *, is_passing: bool = False) -> None:
        super().__init__(title.cabinet)
        self._title = title
        self._table = self.cabinet.scores.table
        self._fresh = fresh
        self._is_passing = is_passing
        self.cabinet.play_music("title")

    def update(self) -> Screen | None:
        if self.cabinet.presses.confirms or self.cabinet.goes_back:
            self.cabinet.play("menu_back")
            return self._title
        return self._title if self._is_passing and self.seconds >= PASSING_SECONDS else None

    def draw(self) -> Frame:
        frame, skin, game = self.backdrop(), self.skin, self.cabinet.game
        widgets.heading(skin, frame, "HIGH SCORES")
        left = widgets.centred_panel(frame, 32, 292, 21 * PLACES + 7)
        for place in range(PLACES):
            y = 42 + 21 * place
            entry = self._table[place] if place < len(self._table) else None
            if entry in self._fresh:
                fill(frame, left + 4, y - 6, 284, 21, widgets.HIGHLIGHT)
            align_right(skin.bold.render(f"{place + 1}.", Ink.ICE), frame, left + 24, y)
            if entry is None:
                for x in range(left + 34, left + 280, 4):
                    fill(frame, x, y + 4, 2, 1, widgets.HIGHLIGHT)
                continue
            skin.bold.render(entry.initials[:INITIALS], Ink.PLAIN).draw(frame, left + 33, y)
            align_right(skin.bold.render(f"{entry.score:06}", Ink.GOLD), frame, left + 124, y)
            fighter = game.profile(entry.fighter) if entry.fighter in game.players else None
            skin.portrait(fighter.portrait if fighter else None).draw(frame, left + 136, y - 6)
            name = fighter.display_name if fighter else entry.fighter
            skin.small.render(name.upper(), Ink.ICE, 66).draw(frame, left + 160, y)
            reached = ("ALL CLEAR", Ink.ROSE) if entry.finished else (f"STAGE {entry.stage}", Ink.PLAIN)
            align_right(skin.small.render(*reached), frame, left + 282, y)
        widgets.prompts(skin, frame, (self.cabinet.key("attack"), "back"))
        return frame


@struct
class _Signature:
    score: Score
    letters: list[int] = field(default_factory=lambda: [0] * INITIALS)
    place: int = 0
    """Past the last letter once it is done."""


class Initials(Screen):
    """All who placed sign at once. However the screen is left, the scores are saved."""

    def __init__(self, title: Screen, scores: dict[int, Score]) -> None:
        super().__init__(title.cabinet)
        self._title = title
        self._signatures = {seat: _Signature(score) for seat, score in sorted(scores.items())}

    def update(self) -> Screen | None:
        for seat, signature in self._signatures.items():
            if signature.place < INITIALS and self.seconds > DEAF_SECONDS:
                self._steer(seat, signature)
        is_done = all(each.place == INITIALS for each in self._signatures.values())
        if is_done or self.cabinet.is_escaping or self.seconds >= SIGNING_SECONDS:
            return ScoreTable(self._title, self._save(), is_passing=True)
        return None

    def _steer(self, seat: int, signature: _Signature) -> None:
        presses = self.cabinet.seating.presses(seat)
        if presses.confirms:
            signature.place += 1
            self.cabinet.play("menu_select")
        elif presses.down:
            signature.letters[signature.place] = (signature.letters[signature.place] - presses.down) % len(
                ALPHABET
            )
            self.cabinet.play("menu_move")
        elif step := presses.across or -presses.cancels:
            signature.place = min(max(signature.place + step, 0), INITIALS - 1)
            self.cabinet.play("menu_move")

    def _save(self) -> list[Score]:
        signed = [
            replace(each.score, initials="".join(ALPHABET[letter] for letter in each.letters))
            for each in self._signatures.values()
        ]
        for score in signed:
            self.cabinet.scores.add(score)
        return signed

    def close(self) -> None:
        self._save()

    def draw(self) -> Frame:
        frame, skin, width = self.backdrop(), self.skin, 76
        widgets.heading(skin, frame, "NEW HIGH SCORE", 22)
        skin.bold.render("ENTER YOUR INITIALS", Ink.ICE).draw_centred(frame, 48)
        for column, (seat, signature) in enumerate(self._signatures.items()):
            middle = frame.shape[1] // 2 + (width + 2) * (2 * column + 1 - len(self._signatures)) // 2
            widgets.panel(frame, middle - width // 2, 70, width, 98, widgets.SEAT_COLOURS[seat])
            skin.portrait(self.cabinet.game.profile(signature.score.fighter).portrait).draw(frame, middle, 78)
            align_right(skin.bold.render(f"{seat + 1}P", SEAT_INKS[seat]), frame, middle - 3, 84)
            centre(skin.bold.render(f"{signature.score.score:06}", Ink.GOLD), frame, middle, 104)
            for place, letter in enumerate(signature.letters):
                x, is_current = middle + 20 * (place - 1), place == signature.place
                centre(
                    skin.large.render(ALPHABET[letter], Ink.GOLD if is_current else Ink.ICE), frame, x, 130
                )
                if is_current:
                    centre(skin.up, frame, x, 120)
                    centre(skin.down, frame, x, 148)
        skin.large.render(str(int(SIGNING_SECONDS - self.seconds)), Ink.FIRE).draw_centred(frame, 180)
        key = self.cabinet.key
        widgets.prompts(
            skin, frame, ("UP / DOWN", "letter"), (key("attack"), "next"), (key("special"), "back")
        )
        return frame
