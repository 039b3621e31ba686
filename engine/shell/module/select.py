"""The select screen, where each player's fighter stands and moves."""

from engine import Asset
from engine.screen_world import Pose
from engine.shell.devices import DIRECTIONS
from engine.shell.module.art import PLAIN
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.figure import Figure
from engine.shell.module.playthrough import Playthrough
from engine.shell.module.screen import ModuleScreen
from engine.shell.screens.base import Screen
from engine.shell.sprite import Frame

POSE_SECONDS = 2
"""For a `select` animation that never ends, or for none."""
LEAVING_SECONDS = 1


class PlayerSelect(ModuleScreen):
    variants = ("in_selectscreen",)

    def __init__(self, cabinet: ModuleCabinet, playthrough: Playthrough, background: Asset | None) -> None:
        super().__init__(cabinet)
        self._playthrough = playthrough
        self._background = background
        self.is_abandoned = False
        self.figures: dict[int, Figure] = {}
        self._chosen_at: dict[int, float] = {}
        self._ready_at: dict[int, float] = {}
        playthrough.refund_joiners()
        seats = list(playthrough.survivors)
        cabinet.seating.keep(seats)
        for count, seat in enumerate(seats):
            playthrough.recast(seat, playthrough.roster.first(list(map(playthrough.choice, seats[:count]))))
            self._present(seat)

    def _present(self, seat: int) -> None:
        self.figures[seat] = Figure(self.cabinet, self.art.models[self._playthrough.choice(seat).name])

    def _admit(self) -> None:
        playthrough, seating = self._playthrough, self.cabinet.seating
        for seat in seating.admit(playthrough.set.max_players):
            if playthrough.credits(seat):
                playthrough.enter(seat, playthrough.roster.first(playthrough.others(seat)))
                self._present(seat)
                self.cabinet.play("menu_move")
            else:
                seating.leave(seat)

    def _choose(self, seat: int, figure: Figure) -> None:
        playthrough, presses = self._playthrough, self.cabinet.seating.presses(seat)
        if figure.animation in ("selectin", "selectout"):
            if figure.will_stop:
                return
            if figure.animation == "selectin":
                figure.wait()
            else:
                self._present(seat)
        elif presses.buttons & ~DIRECTIONS:
            self.cabinet.play("menu_select")
            self._chosen_at[seat] = self.seconds
            figure.play("select")
        elif presses.buttons:
            choice = playthrough.roster.steer(playthrough.choice(seat), presses, playthrough.others(seat))
            playthrough.recast(seat, choice)
            if presses.across:
                self.cabinet.play("menu_move")
                if not figure.play("selectout"):
                    self._present(seat)

    def _has_posed(self, seat: int, figure: Figure) -> bool:
        if figure.animation == "select" and figure.will_stop:
            return False
        return not figure.is_moving or self.seconds > self._chosen_at[seat] + POSE_SECONDS

    def update(self) -> Screen | None:
        self._admit()
        for seat, figure in self.figures.items():
            figure.tick()
            if seat not in self._chosen_at:
                self._choose(seat, figure)
            elif self._has_posed(seat, figure):
                self._ready_at.setdefault(seat, self.seconds)
        self.is_abandoned = self.cabinet.is_escaping
        are_ready = len(self._ready_at) == len(self.figures)
        if self.is_abandoned or (are_ready and self.seconds > max(self._ready_at.values()) + LEAVING_SECONDS):
            return self.finish()
        return None

    @property
    def poses(self) -> dict[int, Pose]:
        return {seat: self._pose(seat, figure) for seat, figure in self.figures.items() if figure.animation}

    def _pose(self, seat: int, figure: Figure) -> Pose:
        (name, palette), (x, y) = self._playthrough.choice(seat), self.art.layout.seats[seat].select[0]
        faces_right, model = bool(self.cabinet.module.rules.spdirection[seat]), figure.model.name
        return Pose(model, x, y, faces_right, figure.animation, palette * (name == model))

    def draw(self) -> Frame:
        page, seats = self.page(self._background), self.art.layout.seats
        if not self.backstage:
            for seat, pose in sorted(self.poses.items(), key=lambda item: item[1].y):
                self.figures[seat].draw(page.frame, seats[seat].select[0], pose.palette, pose.faces_right)
        for seat in self._ready_at:
            page.write(*seats[seat].select[1], PLAIN, self.art.say("Ready!"))
        return page.frame
