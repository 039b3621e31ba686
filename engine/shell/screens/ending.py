"""How a game ends: game over, or the epilogue and the cast."""

from engine.shell.campaign import Campaign
from engine.shell.font import Ink
from engine.shell.screens import widgets
from engine.shell.screens.base import Screen
from engine.shell.screens.high_scores import after_game
from engine.shell.sprite import Frame, dim, fill

DEAF_SECONDS = 0.7
"""Presses left over from the screen before skip nothing."""
GAME_OVER_SECONDS = 4
LETTERS_A_SECOND = 30
READING_SECONDS = 3
TEXT_WIDTH = 280
LINES_A_PAGE = 4
PARADE_SPEED = 60
"""Pixels a second."""
PARADE_PITCH = 96
PARADE_FLOOR = 188
THE_END_SECONDS = 4


class _Closing(Screen):
    def __init__(self, title: Screen, campaign: Campaign) -> None:
        super().__init__(title.cabinet)
        self._title = title
        self._campaign = campaign

    @property
    def _is_hurried(self) -> bool:
        return self.cabinet.is_escaping or (self.cabinet.presses.confirms and self.seconds > DEAF_SECONDS)


class GameOver(_Closing):
    fades_in = False

    def __init__(self, title: Screen, campaign: Campaign) -> None:
        super().__init__(title, campaign)
        campaign.note_scores()
        self.cabinet.play("game_over")

    def update(self) -> Screen | None:
        if self._is_hurried or self.seconds >= GAME_OVER_SECONDS:
            self.cabinet.audio.stop_sounds()
            return after_game(self._title, self._campaign.best)
        return None

    def draw(self) -> Frame:
        frame = self._campaign.world.render().copy()
        dim(frame)
        self.skin.large.render("GAME OVER", Ink.ALARM).doubled().draw_centred(frame, 92)
        return frame


class Epilogue(_Closing):
    """Types out a page at a time. A press finishes the page, or turns it."""

    def __init__(self, title: Screen, campaign: Campaign) -> None:
        super().__init__(title, campaign)
        paragraphs = [
            list(self.skin.small.wrap(each, TEXT_WIDTH)) for each in self.cabinet.gallery.epilogue()
        ]
        self.pages = [
            lines[first : first + LINES_A_PAGE]
            for lines in paragraphs
            for first in range(0, len(lines), LINES_A_PAGE)
        ]
        self._letters = 0.0
        self.cabinet.play_music("ending")

    def update(self) -> Screen | None:
        if self.pages:
            length = sum(map(len, self.pages[0]))
            self._letters += LETTERS_A_SECOND / self.cabinet.game.tick_rate
            if self._is_hurried and self._letters < length:
                self._letters = length
            elif self._is_hurried or self._letters >= length + READING_SECONDS * LETTERS_A_SECOND:
                self.pages, self._letters = self.pages[1:], 0
        return Cast(self._title, self._campaign) if self.cabinet.is_escaping or not self.pages else None

    def draw(self) -> Frame:
        frame = self.backdrop("ending", is_dim=False)
        lines, letters = self.pages[0] if self.pages else [], int(self._letters)
        left = widgets.centred_panel(frame, 162, TEXT_WIDTH + 20, 56)
        for row, line in enumerate(lines):
            y = 185 + 11 * row - 11 * (len(lines) - 1) // 2
            self.skin.small.render(line[: max(letters, 0)], Ink.PLAIN).draw(frame, left + 10, y)
            letters -= len(line)
        return frame


class Cast(_Closing):
    """The enemies file past, and then the fighters."""

    fades_in = False

    def __init__(self, title: Screen, campaign: Campaign) -> None:
        super().__init__(title, campaign)
        game = self.cabinet.game
        self._cast = [game.profile(name) for name in (*game.enemies, *game.players)]
        self._parade_seconds = (campaign.world.setup.width + PARADE_PITCH * len(self._cast)) / PARADE_SPEED

    def update(self) -> Screen | None:
        if self._is_hurried and self.seconds < self._parade_seconds:
            self._parade_seconds = self.seconds
        elif self._is_hurried or self.seconds >= self._parade_seconds + THE_END_SECONDS:
            return after_game(self._title, self._campaign.best)
        return None

    def draw(self) -> Frame:
        frame, skin = self.backdrop("ending", is_dim=False), self.skin
        if self.seconds >= self._parade_seconds:
            skin.large.render("THE END", Ink.GOLD).doubled().draw_centred(frame, 40)
            return frame
        widgets.heading(skin, frame, "THE CAST", 28)
        fill(frame, 0, PARADE_FLOOR - 14, frame.shape[1], len(frame), widgets.PANEL)
        fill(frame, 0, PARADE_FLOOR - 14, frame.shape[1], 20, widgets.HIGHLIGHT)
        fill(frame, 0, PARADE_FLOOR - 15, frame.shape[1], 1, widgets.OUTLINE)
        fill(frame, 0, PARADE_FLOOR + 6, frame.shape[1], 1, widgets.RIM)
        for place, member in enumerate(self._cast):
            x = frame.shape[1] + PARADE_PITCH * place + PARADE_PITCH // 2 - round(self.seconds * PARADE_SPEED)
            if -PARADE_PITCH < x < frame.shape[1] + PARADE_PITCH:
                figure = self.cabinet.gallery.figure(member.name)
                ink = Ink.GOLD if member.name in self.cabinet.game.players else Ink.ICE
                widgets.centre(figure, frame, x, PARADE_FLOOR - figure.height)
                name = skin.bold.render(member.display_name.upper(), ink, PARADE_PITCH - 4)
                widgets.centre(name, frame, x, PARADE_FLOOR + 16)
        return frame
