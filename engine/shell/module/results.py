"""After a stage or a game: the tally, game over and the hall of fame."""

from collections.abc import Mapping, Sequence

from engine.formats.openbor.layout import Point
from engine.shell.module.art import CHOSEN, LARGE, PLAIN
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.page import NAME_COLUMN, VALUE_COLUMN, Page
from engine.shell.module.playthrough import Playthrough
from engine.shell.module.screen import ModuleScreen
from engine.shell.scores import Score
from engine.shell.screens.base import Screen
from engine.shell.sprite import Frame

POINTS_A_TICK = 10
TICKS_A_BEEP = 16
BEEP_LEVELS = (127, 127)
TALLY_LINGER_SECONDS = 4
LINGER_SECONDS = 8
ROW_NAMES = {
    "clearbonus": "Clear Bonus",
    "lifebonus": "Life bonus",
    "rushbonus": "Rush Bonus",
    "totalscore": "Total Score",
}
HALL_TOP, HALL_BOTTOM_MARGIN = 56, 32


class StageTally(ModuleScreen):
    """Moves each survivor's bonuses into their score."""

    variants = ("in_showcomplete",)

    def __init__(self, cabinet: ModuleCabinet, playthrough: Playthrough) -> None:
        super().__init__(cabinet)
        self._playthrough = playthrough
        self._last_count = 0.0
        self._background = self.art.optional_background("complete", "completebg")
        rates, players = self.art.layout.bonuses, playthrough.survivors
        clear = rates.clear * (playthrough.stage if rates.grows_by_stage == 1 else 1)
        self.bonuses = {
            "clearbonus": dict.fromkeys(players, clear),
            "lifebonus": {seat: rates.life * player["lives"] for seat, player in players.items()},
        }
        """What is still to be counted, by row and seat."""
        if self.art.layout.has_rush_bonus:
            best = playthrough.longest_rushes
            self.bonuses["rushbonus"] = {seat: rates.rush * best.get(seat, 0) for seat in players}
        cabinet.audio.play_music(self.art.music("complete"), loops=False)

    def _count(self, most: int | None) -> bool:
        """Pays each seat up to `most` points, or all that is left. Returns whether there was anything."""
        paid: set[int] = set()
        for row in self.bonuses.values():
            for seat, left in row.items():
                if left > 0 and not (most and seat in paid):
                    points = min(left, most or left)
                    row[seat] -= points
                    paid.add(seat)
                    if self._playthrough.add_score(seat, points):
                        self.cabinet.play("1up")
        return bool(paid)

    def update(self) -> Screen | None:
        if self._count(None if self.is_skipped else POINTS_A_TICK):
            self._last_count = self.seconds
            if self.ticks % TICKS_A_BEEP == 1:
                self.cabinet.audio.play(self.art.sound("beep"), BEEP_LEVELS)
        is_over = self.is_skipped or self.seconds > self._last_count + TALLY_LINGER_SECONDS
        return self.finish() if is_over else None

    def _write(self, page: Page, point: Point, font: int, text: str) -> None:
        page.write(point.x + self.art.video.shift_x, point.y + self.art.video.shift_y, font, text)

    def draw(self) -> Frame:
        page, say, layout = self.page(self._background), self.art.say, self.art.layout
        stage = self._playthrough.stage
        words: Sequence[str] = say("Stage"), str(stage), say("Complete")
        if len(layout.tally_title) == 1:
            words = [say("Stage %i Complete!", stage)]
        for point, word in zip(layout.tally_title, words, strict=True):
            self._write(page, point, LARGE, word)
        scores = {seat: player["score"] for seat, player in self._playthrough.survivors.items()}
        for row, figures in (self.bonuses | {"totalscore": scores}).items():
            heading, *places = layout.tally_rows[row]
            self._write(page, heading, PLAIN, say(ROW_NAMES[row]))
            for seat, figure in figures.items():
                self._write(page, places[seat], PLAIN, self.art.score(figure))
        return page.frame


class GameOverScreen(ModuleScreen):
    """For a module with no scene of its own."""

    variants: tuple[str, ...] = ("in_gameoverscreen",)
    is_still = True

    def update(self) -> Screen | None:
        has_lingered = self.seconds > LINGER_SECONDS and not self.cabinet.audio.has_music
        return self.finish() if has_lingered or self.is_skipped else None

    def draw(self) -> Frame:
        page = self.page()
        page.centre_at(110 + self.art.video.shift_y, LARGE, self.art.say("GAME OVER"))
        return page.frame


class HallOfFame(ModuleScreen):
    """Enters those of `scores` that are good enough, and shows them highlighted."""

    variants = ("in_halloffamescreen",)
    is_still = True

    def __init__(self, cabinet: ModuleCabinet, scores: Mapping[int, Score] | None = None) -> None:
        super().__init__(cabinet)
        entered = list(cabinet.scores.placed(dict(scores or {})).values())
        for score in entered:
            cabinet.scores.add(score)
        self.table = cabinet.scores.table
        # Of equal scores, the later is the new one.
        self._new_rows = {row for score in entered for row in self._rows_of(score)[-entered.count(score) :]}

    def _rows_of(self, score: Score) -> list[int]:
        return [row for row, each in enumerate(self.table) if each == score]

    def update(self) -> Screen | None:
        return self.finish() if self.is_skipped or self.seconds > LINGER_SECONDS else None

    def draw(self) -> Frame:
        art, places = self.art, self.cabinet.score_places
        page, top = self.page(art.optional_background("hiscore", "hiscorebg")), HALL_TOP + art.video.shift_y
        if "hiscorebg" not in art.layout.backdrops:
            page.centre_at(top - art.font(LARGE).height - 10, LARGE, art.say("Hall Of Fame"))
        pitch = (art.video.height - top - HALL_BOTTOM_MARGIN) // places
        vacant = [Score(score=0, fighter="None")] * (places - len(self.table))
        for row, score in enumerate(self.table + vacant):
            font, y = CHOSEN if row in self._new_rows else PLAIN, top + row * pitch
            page.write(page.column_x(font, NAME_COLUMN), y, font, f"{row + 1:2}.  {score.fighter}")
            page.write(page.column_x(font, VALUE_COLUMN), y, font, art.score(score.score))
        return page.frame
