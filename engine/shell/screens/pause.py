"""The pause menu, with the list of moves."""

from engine.shell.font import Ink
from engine.shell.screens import widgets
from engine.shell.screens.base import Screen
from engine.shell.screens.options import ControlsMenu
from engine.shell.sprite import Frame, dim

MOVES = (
    ("Defensive special", "Special"),
    ("Offensive special", "Direction + special"),
    ("Blitz", "Double-tap + attack"),
    ("Back attack", "Attack + jump"),
    ("Throw a weapon", "Attack + jump"),
    ("Charge", "Hold attack, then release"),
    ("Grab", "Walk into an enemy"),
    ("   then strike", "Attack, or forward + attack"),
    ("   throw, or vault", "Back + attack, or jump"),
    ("Land safely", "Up + jump when thrown"),
    ("Pick up", "Attack over an item"),
)
MOVES_TOP, MOVES_WIDTH = 88, 284


class Pause(Screen):
    fades_in = False
    is_still = holds_log = True

    def __init__(self, paused: Screen, title: Screen) -> None:
        super().__init__(paused.cabinet)
        self._paused = paused
        self._title = title
        self._behind = paused.draw()
        dim(self._behind)
        self.menu = widgets.Menu(self.cabinet, ("RESUME", "CONTROLS", "QUIT TO TITLE"))
        self.cabinet.audio.pause()
        self.cabinet.play("pause")

    def update(self) -> Screen | None:
        cabinet = self.cabinet
        self.menu.steer()
        choice = "RESUME" if cabinet.goes_back else self.menu.item if cabinet.presses.confirms else None
        if choice == "RESUME":
            cabinet.audio.resume()
            return self._paused
        if choice == "CONTROLS":
            cabinet.play("menu_select")
            return ControlsMenu(self)
        if choice == "QUIT TO TITLE":
            cabinet.audio.stop_sounds()
            cabinet.play_music(None)
            cabinet.audio.resume()
            cabinet.play("menu_back")
            return self._title
        return None

    def draw(self) -> Frame:
        frame, skin, key = self._behind.copy(), self.skin, self.cabinet.key
        widgets.centred_panel(frame, 10, 148, 74)
        widgets.heading(skin, frame, "PAUSED", 17, Ink.ICE)
        self.menu.draw(frame, 41)
        left = widgets.centred_panel(frame, MOVES_TOP, MOVES_WIDTH, 10 * len(MOVES) + 10)
        for row, (move, buttons) in enumerate(MOVES):
            skin.small.render(move, Ink.GOLD).draw(frame, left + 10, MOVES_TOP + 5 + 10 * row)
            skin.small.render(buttons, Ink.PLAIN).draw(frame, left + 120, MOVES_TOP + 5 + 10 * row)
        waiting = [
            f"{seat + 1}P" for seat, device in sorted(self.cabinet.seating.taken.items()) if not device
        ]
        if waiting:
            widgets.prompts(skin, frame, (" ".join(waiting), "needs a pad or keys: press any button"))
        else:
            widgets.prompts(skin, frame, *((key(action), action) for action in ("attack", "jump", "special")))
        return frame
